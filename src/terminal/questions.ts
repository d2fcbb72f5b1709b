import { MAX_WORD_LETTERS } from '../core/limits.js';
import { quote } from '../core/text.js';
import { isLetters, type Level, LEVELS } from '../core/word.js';
import type { Output } from '../node/io.js';
import type { Prompter } from './prompter.js';

export const WORD_PROMPT = 'Enter the word: ';
export const LEVEL_PROMPT = 'Difficulty level: ';

/** Asks again after a wrong answer. Undefined at the end of input. */
export async function askLevel(
  prompt: string,
  prompter: Prompter,
  out: Output,
): Promise<Level | undefined> {
  for (;;) {
    const answer = await prompter.askForChoice(prompt);
    const level = LEVELS.find((known) => String(known) === answer);
    if (answer === undefined || level !== undefined) return level;
    out.line(`There is no level ${quote(answer)}. Please type 1 or 2.`);
  }
}

/** Why a dictionary cannot hold this normalised text. */
export function explainNonWord(text: string): string {
  return isLetters(text)
    ? `${quote(text)} is over the limit of ${MAX_WORD_LETTERS} letters for a word.`
    : `${quote(text)} is not a word: a word has only the letters a to z.`;
}
