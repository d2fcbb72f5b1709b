import { itemAt } from '../core/arrays.js';
import { lazyPerKey } from '../core/lazy.js';
import type { Entry, Lexicon } from '../core/lexicon.js';
import { letterAt } from '../core/word.js';
import { missingLetters } from './board.js';
import { MIN_WORD_LENGTH } from './scoring.js';

/** A text has this many masks: the letters that it holds at least once, twice, and three times. */
const MASKS = 3;
const BLOCK_SIZE = 16;
/** Set in a word's last mask when the masks cannot tell: it has some letter four times or more. */
const NEEDS_COUNTING = 1 << 30;

/**
 * Finds the words that some tiles can spell. Tiles spell a word when each of its masks is within
 * theirs. Neighbours in the alphabet share letters, so whole blocks of words are ruled out at once.
 */
export class WordFinder {
  static readonly of = lazyPerKey((lexicon: Lexicon) => new WordFinder(lexicon.entries()));

  private readonly masks: Int32Array;
  /** For each block, the letters that all of its words have. */
  private readonly sharedLetters: Int32Array;

  constructor(private readonly entries: readonly Entry[]) {
    this.masks = new Int32Array(entries.length * MASKS);
    this.sharedLetters = new Int32Array(Math.ceil(entries.length / BLOCK_SIZE)).fill(-1);
    entries.forEach(({ word }, index) => {
      const block = Math.floor(index / BLOCK_SIZE);
      const letters = writeMasks(word, this.masks, index * MASKS);
      this.sharedLetters[block] = (this.sharedLetters[block] ?? 0) & letters;
    });
  }

  /** The words long enough to play that these letters spell, in the order of the entries. */
  find(letters: string): Entry[] {
    const { masks, sharedLetters, entries } = this;
    const tiles = new Int32Array(MASKS);
    const lacksOne = ~writeMasks(letters, tiles, 0);
    const lacksTwo = ~itemAt(tiles, 1);
    const lacksThree = ~(itemAt(tiles, 2) | NEEDS_COUNTING);
    const found: Entry[] = [];
    for (let block = 0; block < sharedLetters.length; block++) {
      if ((sharedLetters[block] ?? 0) & lacksOne) continue;
      const end = Math.min((block + 1) * BLOCK_SIZE, entries.length);
      for (let index = block * BLOCK_SIZE; index < end; index++) {
        const at = index * MASKS;
        const thrice = masks[at + 2] ?? 0;
        const lacking =
          ((masks[at] ?? 0) & lacksOne) | ((masks[at + 1] ?? 0) & lacksTwo) | (thrice & lacksThree);
        if (lacking !== 0) continue;
        const entry = itemAt(entries, index);
        if (entry.word.length < MIN_WORD_LENGTH) continue;
        if (thrice & NEEDS_COUNTING && missingLetters(entry.word, letters).length > 0) continue;
        found.push(entry);
      }
    }
    return found;
  }
}

/** Returns the first mask. */
function writeMasks(text: string, masks: Int32Array, at: number): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let more = 0;
  for (let position = 0; position < text.length; position++) {
    const bit = 1 << letterAt(text, position);
    more |= thrice & bit;
    thrice |= twice & bit;
    twice |= once & bit;
    once |= bit;
  }
  masks[at] = once;
  masks[at + 1] = twice;
  masks[at + 2] = more === 0 ? thrice : thrice | NEEDS_COUNTING;
  return once;
}
