import {
  type Command,
  DICT_OPTION,
  DIFFICULTY_OPTION,
  EXIT,
  LISTING_OPTIONS,
} from '../../../cli/command.js';
import { formatJsonLine } from '../../../core/json-lines.js';
import { wrap } from '../../../core/layout.js';
import { countOf, formatNumber } from '../../../core/text.js';
import { WordPool } from '../rules/chain.js';
import { readSolveBudget, solveChain, type WordLinkSolution } from '../rules/for-programs.js';
import { SOLVE_NODES } from '../solver/search.js';

export const wordLinkSolveCommand: Command = {
  name: 'solve',
  summary: 'Say who wins a WordLink position with best play, and how',
  examples: [
    ['The winning first words', 'wordgames wordlink solve --dict classic'],
    ['The winning replies to a chain', 'wordgames wordlink solve grass sunny --json'],
  ],
  operands: { usage: '[WORD...]', most: Infinity },
  options: {
    ...DIFFICULTY_OPTION,
    budget: {
      value: 'NODES',
      help: `Positions to look at, at most (default: ${formatNumber(SOLVE_NODES)})`,
    },
    ...LISTING_OPTIONS,
    ...DICT_OPTION,
  },

  run(context) {
    const { args } = context;
    const { out, notify } = context.io;
    const nodes = readSolveBudget(args);
    const level = context.difficulty();
    const solution = solveChain(args.operands, WordPool.of(context.store().load(), level), nodes);
    if (args.has('json')) {
      out.write(formatJsonLine(solution));
    } else if (args.has('plain')) {
      out.lines(solution.winning);
      const undecided = solution.unknown.length;
      if (undecided > 0) {
        notify(`${countOf(undecided, 'word')} not decided within the budget; see --budget.`);
      }
    } else {
      out.lines(describeAnalysis(solution));
    }
    return EXIT.done;
  },
};

/** The answer of `wordlink solve`, for a person. */
function describeAnalysis({
  player,
  letter,
  verdict,
  winning,
  unknown,
}: WordLinkSolution): string[] {
  const turn = letter === null ? 'who opens' : `who needs a word that starts with "${letter}"`;
  const outlook = {
    win: 'wins with best play',
    loss: 'loses against best play',
    unknown: 'may win or lose: neither is proven',
  };
  return [
    `Player ${player}, ${turn}, ${outlook[verdict]}.`,
    ...section(`${countOf(winning.length, 'winning word')}:`, winning),
    ...section(
      `${countOf(unknown.length, 'word')} unknown within the budget (see --budget):`,
      unknown,
    ),
  ];
}

function section(heading: string, words: readonly string[]): string[] {
  return words.length === 0 ? [] : ['', heading].concat(wrap(words));
}
