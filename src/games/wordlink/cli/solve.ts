import { type Command, EXIT } from '../../../cli/command.js';
import {
  DICT_OPTION,
  DIFFICULTY_OPTION,
  LISTING_OPTIONS,
  readDifficulty,
} from '../../../cli/common-options.js';
import { badOption } from '../../../core/errors.js';
import { formatJsonLine } from '../../../core/json.js';
import { wrap } from '../../../core/layout.js';
import { countOf, formatNumber, quote } from '../../../core/text.js';
import { normalise } from '../../../core/word.js';
import { Chain } from '../chain.js';
import type { WordLinkNext } from '../records.js';
import { requireWords } from '../setup.js';
import { Adviser, type Analysis } from '../solver/adviser.js';
import { SOLVE_NODES } from '../solver/solver.js';
import { WordPool } from '../word-pool.js';
import { explainFault } from '../wording.js';

export const solveCommand: Command = {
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

  run(args, context) {
    const { out, notify } = context.io;
    const nodes = args.integer('budget', 1) ?? SOLVE_NODES;
    const level = readDifficulty(args, context);
    const chain = legalChain(args.operands, WordPool.of(context.store().load(), level));
    const analysis = new Adviser(chain).analyse(nodes);
    const next: WordLinkNext = {
      player: chain.words.length % 2 === 0 ? 1 : 2,
      letter: chain.letterText,
    };
    if (args.has('json')) {
      out.write(formatJsonLine({ ...next, ...analysis }));
    } else if (args.has('plain')) {
      out.lines(analysis.winning);
      const undecided = analysis.unknown.length;
      if (undecided > 0) {
        notify(`${countOf(undecided, 'word')} not decided within the budget; see --budget.`);
      }
    } else {
      out.lines(describeAnalysis(next, analysis));
    }
    return EXIT.done;
  },
};

function legalChain(typed: readonly string[], pool: WordPool): Chain {
  requireWords(pool);
  const chain = new Chain(pool);
  for (const word of typed.map(normalise)) {
    const faults = chain.faultsOf(word);
    if (faults.length > 0) {
      const why = faults.map((fault) => explainFault(fault, word, chain)).join(' ');
      throw badOption(
        `Word ${chain.words.length + 1} of the chain, ${quote(word)}, is illegal (${faults.join(', ')}): ${why}`,
      );
    }
    chain.push(word);
  }
  return chain;
}

/** The answer of `wordlink solve`, for a person. */
export function describeAnalysis({ player, letter }: WordLinkNext, analysis: Analysis): string[] {
  const { verdict, winning, unknown } = analysis;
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
