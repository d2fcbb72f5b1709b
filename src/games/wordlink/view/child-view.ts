import { groupBy, highestFirst, itemAt } from '../../../core/arrays.js';
import { Random } from '../../../core/random.js';
import { characters } from '../../../core/word.js';
import type { Player } from '../../../transcript/records.js';
import { isEasy, pictureOf, pictures } from '../../../words/child-words.js';
import { withGap } from '../../../words/written.js';

// What a terminal and the page draw a young child's game from. All of it is plain data.

/** The line that chooses a picture is this, and then its word. */
export const PICK = '/pick ';
const MOST_LETTERS_MARKED = 30;

/** A word, with its picture if it has one. */
export interface Card {
  readonly word: string;
  readonly picture: string | undefined;
}

export interface ChainWord extends Card {
  readonly player: Player;
}

export interface ChildView extends News {
  readonly game: 'wordlink';
  /** Whether the week's words are asked for. In free play the child chooses each word. */
  readonly isSpelling: boolean;
  /** How many moves have been made. */
  readonly moves: number;
  /**
   * Free play goes from `choose` to `clue` and `copy`, a hint at a time. In spelling, `look` shows the word
   * until it is covered, `spell` is the first try, `retry` the second, and `copy` shows the word again.
   */
  readonly step: 'choose' | 'clue' | 'look' | 'spell' | 'retry' | 'copy';
  /** The word that is asked for or hinted at. Only the letters of `shown` may be seen. */
  readonly asked: Card | undefined;
  readonly shown: string;
  /** Whether the asked word has been looked at and covered. */
  readonly isCovered: boolean;
  /** What a voice says to ask for the word: the word, and then any sentence and the word again. Empty with no voice. */
  readonly spoken: readonly string[];
  /** The asked word's sentence, with a gap for the word. */
  readonly sentence: string | undefined;
  /** Those that any word of the week's list has, so that a key for one gives no word away. */
  readonly marks: readonly string[];
  /** The letter that the chain has led to; null at the start of a chain. */
  readonly letter: string | null;
  /** Whether a word of `--focus` can be played now. */
  readonly fitsFocus: boolean;
  /** The last few words of the present chain, oldest first. */
  readonly chain: readonly ChainWord[];
  /** Only in the page's free play, before any hint: words to choose by their pictures. */
  readonly choices: readonly Card[];
  /** Only in a game for two: whose turn it is, or who has won, and the stars of both. */
  readonly who:
    | { readonly player: Player; readonly name: string; readonly stars: readonly [number, number] }
    | undefined;
  readonly stars: number;
  readonly goal: number;
  readonly end: Ending | undefined;
}

/** What came of the child's last move. */
export interface News {
  /** Only before the first move of free play. */
  readonly greeting?: string;
  /** `count` is how many words the child who spelt this one now has. */
  readonly success?: Card & { readonly praise: string; readonly count: number };
  /** The picture that this success has added to the sticker book. */
  readonly newSticker?: string;
  readonly reply?: Card;
  /** A wrong word in free play. */
  readonly slip?: Slip;
  /** A wrong try at an asked word. */
  readonly miss?: readonly MarkedLetter[];
}

/** It does not hold what was typed, since free play never shows a child their own slip again. */
export interface Slip {
  readonly cause: 'wrong-letter' | 'repeated' | 'unknown-word';
  readonly suggestions: readonly Card[];
  /** Only where slips are counted, and the game goes on. */
  readonly triesLeft: number | undefined;
  /** Whether the child seems stuck, and should be reminded that there is help. */
  readonly offersHelp: boolean;
}

export interface Ending {
  readonly isWin: boolean;
  readonly sentences: readonly string[];
  /** The words that the children spelt, in order. In spelling, only those right first time. */
  readonly words: readonly Card[];
  /** The week's words that took more than one try, or in free play those that were not spelt. */
  readonly practise: readonly Card[];
  /** Those that this game has added to the sticker book. */
  readonly stickers: readonly Card[];
}

/** One place in a child's try at a word. A `gap` is where letters are missing, and does not tell which. */
export interface MarkedLetter {
  readonly letter: string;
  readonly mark: 'right' | 'wrong' | 'gap';
}

/** Marks as right the most letters that the try and the word have in the same order. */
export function markLetters(typed: string, word: string): MarkedLetter[] {
  const letters = characters(typed).slice(0, MOST_LETTERS_MARKED);
  // How many letters match between each tail of the try and each tail of the word.
  const table = [...letters, ''].map(() => new Array<number>(word.length + 1).fill(0));
  const common = (at: number, place: number): number => table[at]?.[place] ?? 0;
  for (let at = letters.length - 1; at >= 0; at--) {
    for (let place = word.length - 1; place >= 0; place--) {
      itemAt(table, at)[place] =
        letters[at] === word[place]
          ? 1 + common(at + 1, place + 1)
          : Math.max(common(at + 1, place), common(at, place + 1));
    }
  }
  const marked: MarkedLetter[] = [];
  for (let at = 0, place = 0; at < letters.length || place < word.length;) {
    const letter = letters[at];
    if (letter === word[place]) {
      marked.push({ letter: letter ?? '', mark: 'right' });
      at++;
      place++;
    } else if (letter !== undefined && common(at + 1, place) >= common(at, place + 1)) {
      marked.push({ letter, mark: 'wrong' });
      at++;
    } else {
      // A wrong letter already shows that something else belongs there.
      if ((marked.at(-1)?.mark ?? 'right') === 'right') marked.push({ letter: '', mark: 'gap' });
      place++;
    }
  }
  return marked.filter(({ mark }, at) => mark !== 'gap' || marked[at + 1]?.mark !== 'wrong');
}

/** The asked word may be one of an instruction's own, such as `once`, which would give its spelling away. */
export function withoutAnswer(text: string, { step, asked }: ChildView): string {
  const isHidden = asked !== undefined && (step === 'spell' || step === 'retry');
  return isHidden ? withGap(text, asked.word, '...') : text;
}

export interface StickerBook {
  /** Newest first, each with the first word that the child spelt for it. */
  readonly found: readonly Card[];
  /** A few easy ones that are left to find. */
  readonly gaps: readonly Card[];
}

const GAPS_SHOWN = 4;

/** A sticker for each picture among the words that a player has spelt, which come oldest first. */
export function stickerBook(spelt: readonly string[]): StickerBook {
  const cardsOf = (some: readonly string[]): Card[] =>
    [...groupBy(some, pictureOf)].flatMap(([picture, [word = '']]) =>
      picture ? { word, picture } : [],
    );
  const found = cardsOf(spelt).reverse();
  const easyFirst = highestFirst(new Random('stickers').shuffled([...pictures().keys()]), (word) =>
    Number(isEasy(word)),
  );
  const left = cardsOf(easyFirst).filter(
    ({ picture }) => !found.some((card) => card.picture === picture),
  );
  return { found, gaps: left.slice(0, GAPS_SHOWN) };
}
