import { UserError } from '../../core/errors.js';
import { countOf, escapeControls, listOf, quote } from '../../core/text.js';
import { isWord, normalise } from '../../core/word.js';
import { explainNonWord } from '../../terminal/questions.js';
import type { Context } from '../context.js';

const MOST_WORDS_NAMED = 8;

/** Refuses them all if one is no word. They come back in order, which is how lists take them fastest. */
export function toWords(typed: readonly string[]): string[] {
  const words = typed.map(normalise);
  const stray = words.find((word) => !isWord(word));
  if (stray !== undefined) throw new UserError(`${explainNonWord(stray)} Nothing was changed.`);
  return [...new Set(words)].sort();
}

export function nameWords(words: readonly string[]): string {
  if (words.length > MOST_WORDS_NAMED) return countOf(words.length, 'word');
  return listOf(
    words.map((word) => quote(word)),
    'and',
  );
}

/** Every change names the file saved. */
export function savedNote({ editor }: Context): string {
  return `Saved ${escapeControls(editor().path)}.`;
}

export function notFoundNote(word: string): string {
  return `${quote(word)} is not in the dictionary.`;
}
