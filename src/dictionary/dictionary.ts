import { itemAt } from '../core/arrays.js';
import type { Entry, Level, Lexicon } from '../core/lexicon.js';
import { ALPHABET_SIZE, firstLetter } from '../core/word.js';
import type { DictionaryNode } from './dictionary-node.js';
import { ListOfNodes } from './list-of-nodes.js';

/** A set of words, each at level 1 or 2, kept as one sorted linked list for each letter. */
export class Dictionary implements Lexicon {
  private readonly data = Array.from({ length: ALPHABET_SIZE }, () => new ListOfNodes());
  private count = 0;

  /** Takes words in any order. A word given twice keeps the lower level. */
  static fromLevels(levelOne: readonly string[], levelTwo: readonly string[]): Dictionary {
    const dictionary = new Dictionary();
    const hardWords = levelTwo.toSorted();
    let nextHard = 0;
    // Merged in order, each word goes straight to a tail; one by one, loading is quadratic.
    for (const word of levelOne.toSorted()) {
      while (nextHard < hardWords.length && itemAt(hardWords, nextHard) < word) {
        dictionary.insert(itemAt(hardWords, nextHard++), 2);
      }
      dictionary.insert(word, 1);
    }
    for (const word of hardWords.slice(nextHard)) dictionary.insert(word, 2);
    return dictionary;
  }

  /** Takes entries in any order. A word given twice keeps the lower level. */
  static fromEntries(entries: readonly Entry[]): Dictionary {
    return Dictionary.fromLevels(wordsAt(entries, 1), wordsAt(entries, 2));
  }

  get size(): number {
    return this.count;
  }

  levelOf(word: string): Level | undefined {
    return this.search(word)?.level;
  }

  /** False, and no change, if the word is there already. */
  insert(word: string, level: Level): boolean {
    const list = this.data[firstLetter(word)];
    if (list === undefined) throw new RangeError(`not a word: ${word}`);
    const inserted = list.insertInOrder(word, level);
    if (inserted) this.count++;
    return inserted;
  }

  /** False if the word is not there. */
  remove(word: string): boolean {
    const removed = this.data[firstLetter(word)]?.remove(word) ?? false;
    if (removed) this.count--;
    return removed;
  }

  /** False if the word is not there. */
  setLevel(word: string, level: Level): boolean {
    const node = this.search(word);
    if (node !== null) node.level = level;
    return node !== null;
  }

  entries(): Entry[] {
    const nodes: DictionaryNode[] = [];
    for (const list of this.data) list.collect(nodes);
    return nodes;
  }

  entriesStartingWith(letter: number): Entry[] {
    return itemAt(this.data, letter).collect();
  }

  /** The words of exactly this level, in order. */
  words(level: Level): string[] {
    return wordsAt(this.entries(), level);
  }

  /** A new dictionary with these entries too. A word given twice keeps the lower level. */
  mergedWith(entries: readonly Entry[]): Dictionary {
    return Dictionary.fromEntries(this.entries().concat(entries));
  }

  /** This dictionary plus the words of `other` that it lacks; this very one if there are none. */
  extendedBy(other: Dictionary): Dictionary {
    const lacking = other.entries().filter(({ word }) => this.search(word) === null);
    return lacking.length === 0 ? this : this.mergedWith(lacking);
  }

  private search(word: string): DictionaryNode | null {
    return this.data[firstLetter(word)]?.search(word) ?? null;
  }
}

function wordsAt(entries: readonly Entry[], level: Level): string[] {
  const words: string[] = [];
  for (const entry of entries) if (entry.level === level) words.push(entry.word);
  return words;
}
