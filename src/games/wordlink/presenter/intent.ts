import { isWord, normalise } from '../../../core/word.js';

/** What a child does. A front end with a line editor of its own, as a terminal has, sends whole lines instead. */
export type JuniorIntent =
  | { readonly kind: 'letter'; readonly character: string }
  | { readonly kind: 'choose'; readonly word: string }
  | { readonly kind: 'erase' | 'submit' | 'help' | 'quit' };

/** The letters typed so far after an intent, and the line of input that it sends to the game, if any. */
export function applyIntent(draft: string, intent: JuniorIntent): { draft: string; line?: string } {
  switch (intent.kind) {
    case 'letter': {
      const longer = draft + normalise(intent.character);
      return { draft: isWord(longer) ? longer : draft };
    }
    case 'erase':
      return { draft: draft.slice(0, -1) };
    case 'submit':
      return draft === '' ? { draft } : { draft, line: draft };
    case 'choose':
      return { draft, line: intent.word };
    case 'help':
      return { draft, line: '/hint' };
    case 'quit':
      return { draft, line: '/quit' };
  }
}
