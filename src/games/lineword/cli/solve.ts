import { type Command, DICT_OPTION, EXIT, LISTING_OPTIONS } from '../../../cli/command.js';
import { badOption } from '../../../core/errors.js';
import { formatJsonLine } from '../../../core/json-lines.js';
import { formatOption, INK, type Paint } from '../../../core/layout.js';
import { freshSeed } from '../../../core/random.js';
import { countOf, escapeControls } from '../../../core/text.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { dailySeed, dealBoard } from '../rules/deal.js';
import {
  answer,
  countBoard,
  type LineWordSolution,
  type Question,
  readQuestion,
} from '../solver/solve.js';
import { drawRows, formatBoard, wordsByPoints } from '../view/wording.js';
import { readDay } from './play.js';

export const lineWordSolveCommand: Command = {
  name: 'solve',
  summary: 'List the words on a LineWord board',
  examples: [
    ['What the top two rows spell', 'wordgames lineword solve --seed 42 --rows 2'],
    [
      'Play the best 20 words, and grade the game',
      'wordgames lineword solve --seed 42 --best 20 | wordgames lineword play --seed 42 --json | wordgames grade',
    ],
    ["What you missed on today's board", 'wordgames lineword solve --daily'],
    ['Compare many boards', 'wordgames lineword solve --seeds 1..10 --summary'],
  ],
  options: {
    daily: {
      help: "Today's board, and the words of its game; with --date, that day's",
      conflicts: ['seed', 'board', 'seeds', 'dict'],
    },
    date: { value: 'YYYY-MM-DD', help: 'With --daily, the day (default: today)' },
    seed: {
      value: 'S',
      help: 'The board of this seed (default: a fresh one)',
      conflicts: ['board', 'seeds'],
    },
    board: { value: 'LETTERS', help: 'This board, as 25 letters row by row', conflicts: ['seeds'] },
    seeds: { value: 'A..B', help: 'The board of each whole number from A to B' },
    rows: { value: '1-5', help: 'Use only the first rows (default: 5)' },
    best: {
      value: 'N',
      help: 'The N words that score most when played in order',
      conflicts: ['summary'],
    },
    summary: { help: 'Only the counts', conflicts: ['plain'] },
    ...LISTING_OPTIONS,
    ...DICT_OPTION,
  },

  async run(context) {
    const { args, io, paint } = context;
    const question = readQuestion(args);
    const { rows } = question;
    const { daily, dictionary } = readDay(context);
    if (args.has('date') && daily === undefined) throw badOption('--date needs --daily.');
    const seeds = args.seeds() ?? [
      daily === undefined ? (args.seed() ?? freshSeed()) : dailySeed(daily),
    ];
    const isFresh = !['seed', 'seeds', 'board', 'daily'].some((name) => args.has(name));
    for (const seed of seeds) {
      const solution = (args.has('summary') ? summarise : answer)(question, seed, dictionary);
      if (args.has('json')) {
        io.out.write(formatJsonLine(solution));
      } else if (args.has('plain') || question.best !== undefined) {
        if (isFresh) io.notify(`The board is that of ${formatOption('--seed', seed)}`);
        io.out.lines(solution.words?.map(({ word }) => word) ?? []);
      } else {
        io.out.lines(describeSolution(solution, rows, paint));
      }
      await io.out.flush();
    }
    return EXIT.done;
  },
};

/** A summary leaves the words out. */
type Solution = Omit<LineWordSolution, 'words'> & Partial<LineWordSolution>;

function summarise(question: Question, seed: string, dictionary: Dictionary): Solution {
  const { rows, board = dealBoard(seed, 0) } = question;
  return { seed: question.board ? null : seed, board, ...countBoard(dictionary, board, rows) };
}

function describeSolution(solution: Solution, openRows: number, paint: Paint): string[] {
  const { seed, board, count, total, words } = solution;
  const name = seed === null ? 'Board' : `Seed ${escapeControls(seed)}`;
  const totals = `${countOf(count, 'word')}, ${countOf(total, 'point')}`;
  if (words === undefined) return [`${name}: ${formatBoard(board)}, ${totals}`];
  const groups = board.flatMap((_, index) => {
    const group = words.filter(({ rows }) => rows === index + 1).map(({ word }) => word);
    const heading = `With ${countOf(index + 1, 'row')}: ${countOf(group.length, 'word')}`;
    return group.length === 0 ? [] : [paint(INK.strong, heading)].concat(wordsByPoints(group), '');
  });
  return [`${name}: ${totals}`, '', ...drawRows(board, openRows, paint), ''].concat(groups);
}
