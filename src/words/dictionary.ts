import { ALPHABET_SIZE, firstLetter } from '../core/word.js';
import type { Entry, Level, Lexicon } from './lexicon.js';
import { type DictionaryNode, ListOfNodes } from './list-of-nodes.js';
import type { PackedWords } from './packed-words.js';
import { packWords } from './packing.js';

/** A few games of LineWord need no lists, which saves memory when many dictionaries are open. */
const LOOK_UPS_BEFORE_LINKING = 10_000;

/** A set of words, each at level 1 or 2, kept as one sorted linked list for each letter. */
export class Dictionary implements Lexicon {
  /** A letter's list is linked when it is first needed: most commands need few, or none. */
  private readonly data = new Array<ListOfNodes | undefined>(ALPHABET_SIZE);
  private count: number;
  private lookUps = 0;
  private packedSinceChange: PackedWords | undefined;

  constructor(private readonly loaded: PackedWords) {
    this.count = loaded.size;
    this.packedSinceChange = loaded;
  }

  /** Takes words in any order. A word given twice keeps the lower level. */
  static fromLevels(levelOne: readonly string[], levelTwo: readonly string[]): Dictionary {
    const words = packWords(`${levelOne.join(' ')} 2 ${levelTwo.join(' ')}`, 1);
    if (words === undefined) throw new RangeError('a dictionary holds only words');
    return new Dictionary(words);
  }

  /** Takes entries in any order. A word given twice keeps the lower level. */
  static fromEntries(entries: readonly Entry[]): Dictionary {
    return Dictionary.fromLevels(wordsAt(entries, 1), wordsAt(entries, 2));
  }

  get size(): number {
    return this.count;
  }

  levelOf(word: string): Level | undefined {
    const isWorthLinking =
      this.data[firstLetter(word)] !== undefined || ++this.lookUps > LOOK_UPS_BEFORE_LINKING;
    return isWorthLinking ? this.search(word)?.level : this.loaded.levelOf(word);
  }

  /** False, and no change, if the word is there already. */
  insert(word: string, level: Level): boolean {
    return this.noteChange(this.listOf(firstLetter(word)).insertInOrder(word, level), 1);
  }

  /** False if the word is not there. */
  remove(word: string): boolean {
    return this.noteChange(this.listOf(firstLetter(word)).remove(word), -1);
  }

  /** False if the word is not there. */
  setLevel(word: string, level: Level): boolean {
    const node = this.search(word);
    if (node !== null) node.level = level;
    return this.noteChange(node !== null, 0);
  }

  entries(): Entry[] {
    const nodes: DictionaryNode[] = [];
    for (let letter = 0; letter < ALPHABET_SIZE; letter++) this.listOf(letter).collect(nodes);
    return nodes;
  }

  entriesStartingWith(letter: number): Entry[] {
    return this.listOf(letter).collect();
  }

  packed(): PackedWords {
    return (this.packedSinceChange ??= Dictionary.fromEntries(this.entries()).packed());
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
    const lacking = other.entries().filter(({ word }) => this.levelOf(word) === undefined);
    return lacking.length === 0 ? this : this.mergedWith(lacking);
  }

  /** Takes any text, since players type anything. */
  private search(text: string): DictionaryNode | null {
    const letter = firstLetter(text);
    return letter >= 0 && letter < ALPHABET_SIZE ? this.listOf(letter).search(text) : null;
  }

  private listOf(letter: number): ListOfNodes {
    return (this.data[letter] ??= this.link(letter));
  }

  private link(letter: number): ListOfNodes {
    const { loaded } = this;
    const list = new ListOfNodes();
    const end = loaded.firstIndexOf(letter + 1);
    for (let index = loaded.firstIndexOf(letter); index < end; index++) {
      list.insertInOrder(loaded.wordAt(index), loaded.levelAt(index));
    }
    return list;
  }

  private noteChange(hasChanged: boolean, growth: number): boolean {
    if (hasChanged) {
      this.count += growth;
      this.packedSinceChange = undefined;
    }
    return hasChanged;
  }
}

function wordsAt(entries: readonly Entry[], level: Level): string[] {
  const words: string[] = [];
  for (const entry of entries) if (entry.level === level) words.push(entry.word);
  return words;
}
