import { itemAt } from '../../../core/arrays.js';
import { Random } from '../../../core/random.js';
import { lastLetter } from '../../../core/word.js';
import { linkOf } from '../solver/letter-graph.js';
import { UnusedWords, type WordPool } from './chain.js';

// Seeds depend on every detail here, the limit too. docs/formats.md defines the method.
const MOST_WORDS_TRIED = 1_000_000;

/** The choice of one word of the opening. */
interface OpeningChoice {
  readonly drawn: number;
  readonly count: number;
  tried: number;
  /** Another word with the same first and last letter would fail in the same way. */
  readonly linksTried: Set<number>;
}

/** The first words of a chain, with a word left to play. Undefined if the pool is too small. */
export function dealOpening(pool: WordPool, seed: string, length: number): string[] | undefined {
  const unused = new UnusedWords(pool);
  if (length >= unused.count(null)) return undefined;
  const random = new Random(`opening:${seed}`);
  const words: string[] = [];
  const letter = (): number | null =>
    words.length === 0 ? null : lastLetter(itemAt(words, words.length - 1));
  const takeBack = (): void => {
    const word = words.pop();
    if (word !== undefined) unused.setUsed(word, false);
  };
  const draw = (): OpeningChoice => {
    const count = unused.count(letter());
    return { drawn: random.below(count), count, tried: 0, linksTried: new Set() };
  };
  const choices = [draw()];
  let wordsTried = 0;
  for (let choice = choices[0]; choice !== undefined; choice = choices.at(-1)) {
    if (choice.tried === choice.count) {
      choices.pop();
      takeBack();
      continue;
    }
    if (++wordsTried > MOST_WORDS_TRIED) break;
    const word = unused.at(letter(), (choice.drawn + choice.tried++) % choice.count);
    if (choice.linksTried.has(linkOf(word))) continue;
    choice.linksTried.add(linkOf(word));
    words.push(word);
    unused.setUsed(word, true);
    if (unused.count(letter()) === 0) takeBack();
    else if (words.length === length) return words;
    else choices.push(draw());
  }
  return undefined;
}
