import { wrap } from '../../../core/layout.js';
import { countOf } from '../../../core/text.js';
import type { WordLinkNext } from '../records.js';
import type { Analysis } from '../solver/adviser.js';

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
