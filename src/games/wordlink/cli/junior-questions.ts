import type { Context } from '../../../cli/context.js';
import { normalise } from '../../../core/word.js';
import type { Prompter } from '../../../terminal/prompter.js';
import { ASKS_FOR_HINT, ASKS_TO_QUIT } from '../junior.js';

// What is asked between a child's games.

const YES = /^(y|ye[sap]|yeah|ya|yup|ok|okay|sure|again|play)\b(?!\p{L})/u;
const NO = /^(n|no+|nope|nah)\b(?!\p{L})/u;

/** Undefined if the answer is to stop. */
export async function askForName(prompter: Prompter, { io }: Context): Promise<string | undefined> {
  for (;;) {
    const name = await prompter.askForWord('Who is playing? ');
    if (name === undefined || asksToStop(name)) return undefined;
    if (isName(name)) return name;
    io.out.line('Type your name, or /quit to stop.');
  }
}

/** Any other answer is asked again: it may be a word too many, or the next pupil's name. */
export async function askToPlayAgain(prompter: Prompter, { io }: Context): Promise<boolean> {
  if (!prompter.hasEnded) io.out.line();
  for (;;) {
    const answer = normalise((await prompter.askForWord('Play again? Type y or n: ')) ?? 'no');
    if (NO.test(answer) || asksToStop(answer)) return false;
    if (YES.test(answer)) break;
  }
  io.out.line();
  return true;
}

function asksToStop(answer: string): boolean {
  return ASKS_TO_QUIT.test(normalise(answer).replace(/^\//, ''));
}

function isName(answer: string): boolean {
  const typed = normalise(answer);
  return /[\p{L}\p{N}]/u.test(typed) && !typed.startsWith('/') && !ASKS_FOR_HINT.test(typed);
}
