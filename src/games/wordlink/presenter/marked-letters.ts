import { itemAt } from '../../../core/arrays.js';
import { characters } from '../../../core/word.js';

/** One place in a child's try at a word. A `gap` is where letters are missing, and does not tell which. */
export interface MarkedLetter {
  readonly letter: string;
  readonly mark: 'right' | 'wrong' | 'gap';
}

const MOST_LETTERS_MARKED = 30;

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
