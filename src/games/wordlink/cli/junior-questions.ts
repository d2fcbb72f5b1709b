import type { Context } from '../../../cli/context.js';
import { chunk, itemAt } from '../../../core/arrays.js';
import { LINE_WIDTH, table, textCell, widthOf } from '../../../core/layout.js';
import { normalise } from '../../../core/word.js';
import type { ClassList } from '../../../report/class-list.js';
import type { Prompter } from '../../../terminal/prompter.js';
import { ASKS_FOR_HINT, ASKS_TO_QUIT } from '../computer/moves.js';

// What is asked between a child's games.

const ROWS_IN_A_COLUMN = 12;
const YES = /^(y|ye[sap]|yeah|ya|yup|ok|okay|sure|again|play)\b(?!\p{L})/u;
const NO = /^(n|no+|nope|nah)\b(?!\p{L})/u;

/** With a class list, no answer stops the program: only the end of input gives undefined. */
export async function askWhoIsNext(
  pupils: ClassList | undefined,
  prompter: Prompter,
  context: Context,
): Promise<string | undefined> {
  if (pupils === undefined || prompter.hasEnded) return askForName(prompter, context);
  const { names } = pupils;
  const { out } = context.io;
  const entries = names.map((name, place) => `${String(place + 1).padStart(3)}  ${textCell(name)}`);
  out.lines([...inColumns(entries), '']);
  for (;;) {
    const answer = await prompter.askForWord('Who is playing? Type your number: ');
    if (answer === undefined) return undefined;
    const name =
      pupils.find(answer) ?? (/^\d+\.?$/.test(answer) ? names[Number(answer) - 1] : undefined);
    if (name !== undefined) return name;
    out.line('Find your name, and type the number beside it. (A teacher stops with Ctrl-C.)');
  }
}

/** Down each column first, so that the numbers are easy to follow. */
function inColumns(entries: readonly string[]): string[] {
  const width = Math.max(...entries.map(widthOf)) + 2;
  const columns = Math.min(
    Math.floor(LINE_WIDTH / width) || 1,
    Math.ceil(entries.length / ROWS_IN_A_COLUMN),
  );
  const piles = chunk(entries, Math.ceil(entries.length / columns));
  return table(itemAt(piles, 0).map((_, row) => piles.map((pile) => pile[row] ?? '')));
}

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
