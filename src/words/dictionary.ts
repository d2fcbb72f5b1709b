import { chunk } from '../core/arrays.js';
import { cachedOn } from '../core/cache.js';
import {
  ALPHABET_SIZE,
  type Entry,
  firstLetter,
  formatLetter,
  isWord,
  type Level,
  LEVELS,
} from '../core/word.js';
import { type PackedWords, packWords } from './packed-words.js';

/** One word with its level, linked to the next word in the alphabet. */
export class DictionaryNode implements Entry {
  next: DictionaryNode | null = null;

  constructor(
    readonly word: string,
    readonly level: Level,
  ) {}
}

/** The words that start with one letter, of both levels, as a sorted linked list. */
export class ListOfNodes {
  private head: DictionaryNode | null = null;
  /** The node that was inserted last. The next insertion starts from there, so sorted words are linked in one pass. */
  private cursor: DictionaryNode | null = null;
  /** Made for the first search, so that no search walks the list. */
  private byWord: Map<string, DictionaryNode> | undefined;
  private wordsByLevel: Partial<Record<Level, readonly string[]>> | undefined;

  /** The words of this level or a lower one, in order. */
  wordsUpTo(level: Level): readonly string[] {
    this.wordsByLevel ??= {};
    return (this.wordsByLevel[level] ??= this.collect()
      .filter((node) => node.level <= level)
      .map((node) => node.word));
  }

  search(word: string): DictionaryNode | null {
    if (this.byWord === undefined) {
      this.byWord = new Map();
      for (let node = this.head; node !== null; node = node.next) this.byWord.set(node.word, node);
    }
    return this.byWord.get(word) ?? null;
  }

  /** The word must not be in the list yet. */
  insertInOrder(word: string, level: Level): void {
    const node = new DictionaryNode(word, level);
    // Null stands for the place before the head.
    let previous = this.cursor !== null && this.cursor.word < word ? this.cursor : null;
    node.next = previous === null ? this.head : previous.next;
    while (node.next !== null && node.next.word < word) {
      previous = node.next;
      node.next = previous.next;
    }
    if (previous === null) this.head = node;
    else previous.next = node;
    this.cursor = node;
    this.byWord = this.wordsByLevel = undefined;
  }

  /** Adds the nodes, in order, to the end of `nodes`. */
  collect(nodes: DictionaryNode[] = []): DictionaryNode[] {
    for (let node = this.head; node !== null; node = node.next) nodes.push(node);
    return nodes;
  }
}

/** A word with its new level, or with null to remove it. */
export type Change = readonly [word: string, level: Level | null];

/** How a dictionary differs from the one that it was made from. */
export interface Variation {
  readonly base: Dictionary;
  /** In alphabetical order, and only those that make a difference. */
  readonly changes: ReadonlyMap<string, Level | null>;
}

/**
 * A set of words, each at level 1 or 2, kept as one sorted linked list for each letter.
 *
 * It never changes, so no game or cache that holds one can go stale. A change gives a new
 * dictionary, which shares the lists of the letters that it leaves alone.
 */
export class Dictionary {
  readonly size: number;
  /** A letter's list is linked when it is first needed: most commands need few, or none. */
  private readonly data = new Array<ListOfNodes | undefined>(ALPHABET_SIZE);

  constructor(
    private readonly loaded: PackedWords,
    readonly variation?: Variation,
  ) {
    this.size = loaded.size;
    for (const [word, level] of variation?.changes ?? []) {
      if (level === null) this.size--;
      else if (loaded.levelOf(word) === undefined) this.size++;
    }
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

  /** Takes any text, and not only words, since a player may type anything. */
  levelOf(text: string): Level | undefined {
    const { variation } = this;
    if (variation !== undefined) {
      const level = variation.changes.get(text);
      return level === undefined ? variation.base.levelOf(text) : (level ?? undefined);
    }
    const letter = firstLetter(text);
    return letter >= 0 && letter < ALPHABET_SIZE
      ? this.listOf(letter).search(text)?.level
      : undefined;
  }

  /** The words of this level or a lower one that start with the letter, in order. */
  wordsStartingWith(letter: number, level: Level): readonly string[] {
    return this.listOf(letter).wordsUpTo(level);
  }

  entries(): Entry[] {
    const nodes: DictionaryNode[] = [];
    for (let letter = 0; letter < ALPHABET_SIZE; letter++) this.listOf(letter).collect(nodes);
    return nodes;
  }

  /** The words of exactly this level, in order. */
  words(level: Level): string[] {
    return wordsAt(this.entries(), level);
  }

  packed(): PackedWords {
    return this.variation === undefined ? this.loaded : repack(this);
  }

  /** The last change to a word counts. Where nothing differs from the base, the base itself is given. */
  changed(changes: readonly Change[]): Dictionary {
    const stray = changes.find(([word]) => !isWord(word));
    if (stray !== undefined) throw new RangeError(`a dictionary holds only words, not ${stray[0]}`);
    const { base, changes: earlier } = this.variation ?? { base: this, changes: [] };
    const wanted = [...new Map([...earlier, ...changes])]
      .filter(([word, level]) => (this.loaded.levelOf(word) ?? null) !== level)
      .sort(([first], [second]) => (first < second ? -1 : 1));
    if (wanted.length === 0) return base;
    return new Dictionary(this.loaded, { base, changes: new Map(wanted) });
  }

  /** With those of these entries whose words it lacks. */
  adding(entries: readonly Entry[]): Dictionary {
    const own = this.packed();
    const lacking = entries.filter(({ word }) => own.levelOf(word) === undefined);
    return this.changed(lacking.map(({ word, level }) => [word, level]));
  }

  /** With the words of `other` that this one lacks. */
  extendedBy(other: Dictionary): Dictionary {
    return this.adding(other.entries());
  }

  private listOf(letter: number): ListOfNodes {
    return (this.data[letter] ??= this.link(letter));
  }

  private link(letter: number): ListOfNodes {
    const { loaded, variation } = this;
    const changes = [...(variation?.changes ?? [])].filter(
      ([word]) => firstLetter(word) === letter,
    );
    if (variation !== undefined && changes.length === 0) return variation.base.listOf(letter);
    const list = new ListOfNodes();
    const end = loaded.placeOf(formatLetter(letter + 1));
    for (let index = loaded.placeOf(formatLetter(letter)); index < end; index++) {
      const word = loaded.wordAt(index);
      if (!variation?.changes.has(word)) list.insertInOrder(word, loaded.levelAt(index));
    }
    for (const [word, level] of changes) if (level !== null) list.insertInOrder(word, level);
    return list;
  }
}

const repack = cachedOn((dictionary: Dictionary): PackedWords =>
  Dictionary.fromEntries(dictionary.entries()).packed(),
);

function wordsAt(entries: readonly Entry[], level: Level): string[] {
  return entries.filter((entry) => entry.level === level).map(({ word }) => word);
}

const WORDS_PER_LINE = 7;

export function formatWordLines(words: readonly string[]): string[] {
  return chunk(words, WORDS_PER_LINE).map((line) => line.join(' '));
}

/** The layout that we save: a line with a level, then its words. */
export function formatLevelFile(dictionary: Dictionary): string {
  const lines = LEVELS.flatMap((level) => [
    `${level}`,
    ...formatWordLines(dictionary.words(level)),
  ]);
  return `${lines.join('\n')}\n`;
}

/** The sorted `word level` lines: what a transcript hashes, and how a built-in list is stored. */
export function formatCanonical(dictionary: Dictionary): string {
  if (dictionary.variation === undefined) return canonicalLines(dictionary).text;
  // A class may have hundreds of variations of one list, so its lines are made once and spliced.
  const { base, changes } = dictionary.variation;
  const { text, starts } = linesOfBase(base);
  const pieces: string[] = [];
  let next = 0;
  for (const [word, level] of changes) {
    const place = base.packed().placeOf(word);
    pieces.push(
      text.slice(starts[next], starts[place]),
      level === null ? '' : `${word} ${level}\n`,
    );
    next = base.packed().levelOf(word) === undefined ? place : place + 1;
  }
  return pieces.join('') + text.slice(starts[next]);
}

/** `starts` has the place of each line, and then the end of the last. */
function canonicalLines(dictionary: Dictionary): { text: string; starts: Int32Array } {
  const words = dictionary.packed();
  const starts = new Int32Array(words.size + 1);
  const lines = Array.from({ length: words.size }, (_, index) => {
    const line = `${words.wordAt(index)} ${words.levelAt(index)}\n`;
    starts[index + 1] = (starts[index] ?? 0) + line.length;
    return line;
  });
  return { text: lines.join(''), starts };
}

const linesOfBase = cachedOn(canonicalLines);
