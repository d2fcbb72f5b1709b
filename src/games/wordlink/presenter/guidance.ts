import type { ChainTurn } from './chain-view.js';
import { applyIntent, type JuniorIntent } from './intent.js';

// What guides a child from one key to the next. The page works these out itself, from the view and
// the keys that the worker has not yet answered, so that they never wait for the computer's word.

/** After a silence, this many letters may be a finished word, and fewer mean that the child is stuck. */
const LETTERS_IN_A_SHORT_WORD = 3;

/** The letters that will have been typed once the pending intents are answered. */
export function draftAfter(turn: ChainTurn, pending: readonly JuniorIntent[]): string {
  if (turn.isLooking) return '';
  return pending.reduce((draft, intent) => {
    const after = applyIntent(draft, intent);
    return after.line === undefined ? after.draft : '';
  }, turn.draft);
}

/** Whether a word that is being copied has gone wrong. */
export function isAstray({ guide }: ChainTurn, draft: string): boolean {
  return guide?.startsWith(draft) === false;
}

/** A key glows only for what the screen shows already, so it gives no spelling away. */
export function keyToPress(
  { guide, letter, blanks }: ChainTurn,
  draft: string,
  isStuck: boolean,
): string | null {
  if (guide !== undefined) {
    return guide.startsWith(draft) ? (guide[draft.length] ?? 'submit') : 'erase';
  }
  if (blanks > 0 && draft.length >= blanks) return 'submit';
  if (isStuck) return draft.length >= LETTERS_IN_A_SHORT_WORD ? 'submit' : 'help';
  return draft === '' ? letter : null;
}
