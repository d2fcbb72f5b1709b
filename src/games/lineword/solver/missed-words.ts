import { highestFirst } from '../../../core/arrays.js';
import { Random } from '../../../core/random.js';
import { KIDS_1, loadBuiltIn } from '../../../words/built-ins.js';
import { isSayable } from '../../../words/child-words.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { MIN_WORD_LENGTH, pointsFor, worth } from '../rules/board.js';
import { finderOf } from './word-finder.js';

const LONGEST_SHOWN = 2;
const MOST_SHOWN = 8;
/** Words that start with this many of the same letters are taken for forms of one word. */
const STEM_LETTERS = 4;
const BEST_ASKED = 32;

/** Chooses words to show a player who did not find them. None is unkind, and none comes twice. */
export class MissedWords {
  private readonly stems = new Set<string>();
  private readonly random: Random;
  private readonly everydayByLetters = new Map<string, string[]>();

  /** The seed makes the choice the same for the same game. */
  constructor(
    private readonly dictionary: Dictionary,
    private readonly found: ReadonlySet<string>,
    seed: string,
  ) {
    this.random = new Random(`missed:${seed}`);
  }

  /** The longest familiar words of these letters, and then everyday words of each length in turn. */
  selection(letters: string): string[] {
    const entries = finderOf(this.dictionary).find(letters);
    const familiar = highestFirst(
      this.random.shuffled(entries.filter(({ level }) => level === 1)).map(({ word }) => word),
      ({ length }) => length,
    );
    const everyday = this.everyday(letters);
    const lengths = [...new Set(everyday.map(({ length }) => length))].sort((a, b) => a - b);
    const piles = [
      ...new Array<string[]>(LONGEST_SHOWN).fill(familiar),
      ...lengths.map((length) => everyday.filter((word) => word.length === length)),
      ...new Array<string[]>(MOST_SHOWN).fill(everyday.concat(familiar)),
    ];
    const chosen: string[] = [];
    for (const words of piles) {
      const word = chosen.length < MOST_SHOWN ? this.take(words) : undefined;
      if (word !== undefined) chosen.push(word);
    }
    return highestFirst(chosen, ({ length }) => length);
  }

  /** A word of these letters that scores more, and an everyday one if there is one. */
  worthMoreThan(points: number, letters: string): string | undefined {
    if (points === pointsFor(Infinity)) return undefined;
    // The shortest words are left out, since they count only when played quickly.
    const isBetter = ({ length }: string): boolean =>
      length > MIN_WORD_LENGTH && pointsFor(length) > points;
    const familiar = (): string[] =>
      finderOf(this.dictionary)
        .best(letters, BEST_ASKED)
        .flatMap(({ word, level }) => (level === 1 ? word : []));
    return this.take(this.everyday(letters), isBetter) ?? this.take(familiar(), isBetter);
  }

  private take(words: readonly string[], fits?: (word: string) => boolean): string | undefined {
    const word = words.find(
      (candidate) =>
        fits?.(candidate) !== false &&
        !this.found.has(candidate) &&
        !this.stems.has(candidate.slice(0, STEM_LETTERS)) &&
        isSayable(candidate) &&
        this.dictionary.levelOf(candidate) !== undefined,
    );
    if (word !== undefined) this.stems.add(word.slice(0, STEM_LETTERS));
    return word;
  }

  /** The words of `kids` that these letters spell, best first. Equals are shuffled. */
  private everyday(letters: string): string[] {
    const words =
      this.everydayByLetters.get(letters) ??
      highestFirst(this.random.shuffled(finderOf(loadBuiltIn(KIDS_1)).find(letters)), (entry) =>
        worth(entry.word.length, entry.level),
      ).map(({ word }) => word);
    this.everydayByLetters.set(letters, words);
    return words;
  }
}
