// The library. Whatever is exported here is kept for ever.
import { badOption } from './core/errors.js';
import { Options } from './core/options.js';
import { freshSeed } from './core/random.js';
import { DEFAULT_LEVEL, isWord, LEVELS, normalise } from './core/word.js';
import { lineWordForProgram } from './games/lineword/rules/for-programs.js';
import { readLineWordTerms, setUpLineWord } from './games/lineword/rules/setup.js';
import { answer, type LineWordSolution, readQuestion } from './games/lineword/solver/solve.js';
import { WordPool } from './games/wordlink/rules/chain.js';
import {
  readSolveBudget,
  solveChain,
  wordLinkForProgram,
  type WordLinkSolution,
} from './games/wordlink/rules/for-programs.js';
import { readWordLinkTerms, setUpWordLink } from './games/wordlink/rules/setup.js';
import { gradeGame, gradeRecord, readGradeTerms } from './grade/grade.js';
import { type Picked, Selection } from './grade/selection.js';
import { parseList, readDict } from './library/dictionaries.js';
import type {
  Dictionary,
  DictOption,
  GradeOptions,
  GradeResult,
  LineWordGame,
  LineWordOptions,
  ParseOptions,
  ReplayResult,
  SolveLineWordOptions,
  SolveWordLinkOptions,
  WordLinkGame,
  WordLinkOptions,
} from './library/types.js';
import { absentGame, Replayer, replayRecord } from './transcript/replay.js';
import { openSession } from './transcript/session.js';
import { splitGames, type StoredGame } from './transcript/splitter.js';
import { ENGLISH_1, KIDS_1, loadBuiltIn } from './words/built-ins.js';
import { described } from './words/description.js';

export { type ErrorCode, WordGamesError } from './core/errors.js';
export type { Level } from './core/word.js';
export type { JsonMove } from './transcript/input-line.js';
export type { ReplayRecord } from './transcript/replay.js';
export type { LineWordSolution } from './games/lineword/solver/solve.js';
export type { WordLinkSolution } from './games/wordlink/rules/for-programs.js';
export type * from './library/types.js';

const PLAY_OPTIONS = ['dict', 'seed', 'maxMoves', 'name', 'date'];

/** Starts a game of WordLink, by default on `kids` against `first`. */
export function startWordLink(options: WordLinkOptions = {}): WordLinkGame {
  const given = Options.of(options, [
    ...PLAY_OPTIONS,
    'players',
    'level',
    'opponent',
    'retries',
    'goal',
    'focus',
    'opening',
    'chain',
  ]);
  if (given.has('chain') && given.has('opening')) throw given.conflict('chain', 'opening');
  const settings = {
    ...readWordLinkTerms(given),
    focus: readFocusWords(given),
    chain: given.texts('chain'),
  };
  const recorded = setUpWordLink(settings, described(readDict(given) ?? loadBuiltIn(KIDS_1)));
  return openSession(wordLinkForProgram(recorded));
}

/** Starts a game of LineWord, by default on `english`. Time moves only by the `at` of a move. */
export function startLineWord(options: LineWordOptions = {}): LineWordGame {
  const given = Options.of(options, [...PLAY_OPTIONS, 'board', 'seconds', 'untimed']);
  const settings = { ...readLineWordTerms(given), clock: 'script' } as const;
  const recorded = setUpLineWord(settings, described(readDict(given) ?? loadBuiltIn(ENGLISH_1)));
  return openSession(lineWordForProgram(recorded));
}

/** Says who wins with best play after these words, and with which words. */
export function solveWordLink(
  chain: readonly string[],
  options: SolveWordLinkOptions = {},
): WordLinkSolution {
  const given = Options.of(options, ['dict', 'level', 'budget']);
  const level = given.choice('level', LEVELS) ?? DEFAULT_LEVEL;
  const pool = WordPool.of(readDict(given) ?? loadBuiltIn(KIDS_1), level);
  return solveChain(new Options({ chain }).texts('chain'), pool, readSolveBudget(given));
}

/** Lists the words of a board. */
export function solveLineWord(options: SolveLineWordOptions = {}): LineWordSolution {
  const given = Options.of(options, ['dict', 'seed', 'board', 'rows', 'best']);
  return answer(
    readQuestion(given),
    given.seed() ?? freshSeed(),
    readDict(given) ?? loadBuiltIn(ENGLISH_1),
  );
}

/** Checks each game of a transcript against the rules. With `dict`, each must have used it. */
export function replay(jsonl: string, options: DictOption = {}): ReplayResult[] {
  const replayer = new Replayer({ given: readDict(Options.of(options, ['dict'])) });
  const games = gamesIn(jsonl);
  const verdicts =
    games.length === 0 ? [absentGame('-')] : games.map((game) => replayer.replay(game));
  return verdicts.map((verdict) => copyOf(replayRecord(verdict)) as ReplayResult);
}

/** Replays each game of a transcript, and measures it against best play. */
export function grade(jsonl: string, options: GradeOptions = {}): GradeResult[] {
  const given = Options.of(options, ['dict', 'name', 'where', 'require', 'budget']);
  const terms = readGradeTerms(given);
  const replayer = new Replayer({ given: readDict(given) });
  // There is no exit code to tell of text that belongs to no game, so it stays in, as an invalid game.
  const selection = new Selection(terms, replayer, true);
  const games = gamesIn(jsonl);
  const resultOf = ({ verdict, review }: Picked): GradeResult =>
    copyOf(gradeRecord(gradeGame(verdict(), terms, review))) as GradeResult;
  const results = games.flatMap((game) => {
    const picked = selection.pick(game);
    return picked ? resultOf(picked) : [];
  });
  if (results.length > 0) return results;
  // An empty array would pass `every(({ passed }) => passed)`, even after a typo in a name.
  const why = games.length > 0 ? 'no game fits "name" and "where"' : undefined;
  return [resultOf({ verdict: () => absentGame('-', why) })];
}

/** Reads a word list as `dict import` does. */
export function parseDictionary(
  content: string | Uint8Array | ArrayBuffer,
  options: ParseOptions = {},
): Dictionary {
  return parseList(content, Options.of(options, ['filename', 'column', 'all', 'level']));
}

function gamesIn(jsonl: unknown): StoredGame[] {
  if (typeof jsonl !== 'string') throw badOption('A transcript is text, a record on each line.');
  return splitGames(jsonl);
}

/** Copying through JSON gives exactly the record that the command prints, and shares no object with a game. */
function copyOf(record: object): unknown {
  return JSON.parse(JSON.stringify(record));
}

function readFocusWords(given: Options): string[] | undefined {
  if (!given.has('focus')) return undefined;
  const words = given.texts('focus').map(normalise);
  const stray = words.find((word) => !isWord(word));
  if (stray !== undefined) throw given.refuse('focus', 'words of the letters a to z', stray);
  if (words.length === 0) throw badOption('"focus" has no words. Add some, or leave it out.');
  return words;
}
