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

/** In a class the next pupil may well answer with a name, which is then given. */
export async function askToPlayAgain(
  takesName: boolean,
  prompter: Prompter,
  { io }: Context,
): Promise<boolean | string> {
  if (!prompter.hasEnded) io.out.line();
  const question = `Play again? Type ${takesName ? 'your name, or ' : ''}y or n: `;
  for (;;) {
    const answer = (await prompter.askForWord(question)) ?? 'no';
    if (NO.test(normalise(answer)) || asksToStop(answer)) return false;
    const isYes = YES.test(normalise(answer));
    if (!isYes && !(takesName && isName(answer))) continue;
    io.out.line();
    return isYes || answer;
  }
}

function asksToStop(answer: string): boolean {
  return ASKS_TO_QUIT.test(normalise(answer).replace(/^\//, ''));
}

function isName(answer: string): boolean {
  const typed = normalise(answer);
  return /[\p{L}\p{N}]/u.test(typed) && !typed.startsWith('/') && !ASKS_FOR_HINT.test(typed);
}
