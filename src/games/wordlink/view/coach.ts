import { highestFirst } from '../../../core/arrays.js';
import { listOf } from '../../../core/text.js';
import { isWord } from '../../../core/word.js';
import { isTypable, spellingOf } from '../../../words/written.js';
import { type Card, type ChildView, withoutAnswer } from './child-view.js';

// How the page guides a child who cannot read: by a picture, a short text, the voice, and a key that glows.

export interface Instruction {
  readonly icon: string;
  readonly text: string;
  /** Said after the reaction to the last move, and again on request. */
  readonly speech: readonly string[];
}

export const NUDGES = {
  help: 'Stuck? Tap the light bulb for help. Finished? Tap the green tick.',
  copy: 'Tap the glowing keys, one by one. Then tap the green tick.',
  unlike: 'That is not quite the same. Follow the glowing key.',
  chosen: 'Is that your word? Tap the green tick.',
  erase: 'Oops! Tap the glowing key to rub that out.',
};
const SLIP_REASONS = {
  'wrong-letter': 'Check the first letter.',
  repeated: 'We had that word.',
  'unknown-word': 'Not yet!',
};

/** Said once, about what has just happened. */
export function reactionTo(view: ChildView): string[] {
  const { greeting, slip, success, newSticker, reply } = view;
  if (greeting) return [greeting];
  if (slip) return [SLIP_REASONS[slip.cause]];
  // The praise was said while the next word was on show, so covering that does not repeat it.
  if (view.isCovered) return [];
  const answer = reply ? [`My word is ${reply.word}.`] : [];
  if (success === undefined) return answer;
  return [
    view.isSpelling ? success.praise : `${success.praise} ${success.word}!`,
    ...(newSticker ? ['A new sticker!'] : []),
    ...answer,
  ];
}

/** `hasPictures` tells whether the view's choices are on show. */
export function instructionFor(view: ChildView, hasPictures = false): Instruction {
  if (hasPictures) {
    const text = `${view.who ? `${view.who.name}: ` : ''}Tap a picture, or spell your own word.`;
    return view.slip
      ? { icon: '🔁', text: `${SLIP_REASONS[view.slip.cause]} ${text}`, speech: [text] }
      : { icon: '👇', text, speech: [text] };
  }
  const offers = offersIn(view).map(({ word }) => word);
  if (offers.length > 0) {
    const speech = [`Did you mean ${listOf(offers, 'or')}? Tap one to hear it.`];
    return { icon: '👇', text: 'Did you mean…', speech };
  }
  const { text, ...rest } = instructionForStep(view);
  const reason = view.slip ? `${SLIP_REASONS[view.slip.cause]} ` : '';
  return { ...rest, text: reason + withoutAnswer(text, view) };
}

function instructionForStep(view: ChildView): Instruction {
  const { asked, spoken, shown, miss, letter, who } = view;
  switch (view.step) {
    case 'choose': {
      const spell = who ? `${who.name}: Spell` : 'Spell';
      if (letter === null) {
        const speech = [`${spell} any word, and tap the green tick. The light bulb helps you.`];
        return { icon: '✏️', text: `${spell} any word!`, speech };
      }
      // A voice reads a lone small letter as a word: `a` comes out as "uh".
      const speech = [`${spell} a word that starts with the letter ${letter.toUpperCase()}.`];
      return { icon: '✏️', text: `${spell} a word that starts with\u00a0${letter}.`, speech };
    }
    case 'clue': {
      const speech = [`Can you spell ${asked?.word ?? ''}?`, 'Tap the light bulb to see it.'];
      return { icon: '🤔', text: 'Can you spell it?', speech };
    }
    case 'look': {
      const speech = ['Look at this word.', ...spoken, 'Tap the hand to cover it.'];
      return { icon: '👀', text: 'Look, then cover it.', speech };
    }
    case 'spell': {
      const speech = [
        'Spell:',
        ...spoken,
        ...(view.stars === 0 ? ['Then tap the green tick.'] : []),
      ];
      if (spoken.length > 0) return { icon: '👂', text: 'Listen, and spell it.', speech };
      return { icon: '✏️', text: 'Now spell it.', speech };
    }
    case 'retry': {
      const hasGreen = miss?.some(({ mark }) => mark === 'right');
      const again = `Not yet. ${hasGreen ? 'The green letters are right. ' : ''}Try once more:`;
      return { icon: '🔁', text: 'Not yet! Try once more.', speech: [again, ...spoken] };
    }
    case 'copy': {
      if (!view.isSpelling) return { icon: '👇', text: 'Copy it!', speech: [shown, NUDGES.copy] };
      const speech = [...(miss ? ['Good try! Here it is:'] : []), ...spoken, NUDGES.copy];
      return { icon: '👇', text: 'Here it is. Copy it!', speech };
    }
  }
}

/** Said after a silence. */
export function nudgeFor({ step, spoken: [word] }: ChildView): string {
  if (step === 'look') return 'Tap the hand to cover the word.';
  if (step === 'copy') return NUDGES.copy;
  return word === undefined ? NUDGES.help : `The word is: ${word}. ${NUDGES.help}`;
}

/** Spellings to tap. A child who cannot read tells them apart by their pictures. After a hint, the hinted word was meant. */
export function offersIn({ slip, asked }: ChildView): readonly Card[] {
  const suggestions = slip?.suggestions ?? [];
  const hinted = suggestions.filter(({ word }) => word === asked?.word);
  if (hinted.length > 0) return hinted;
  return highestFirst(suggestions, ({ picture }) => Number(picture !== undefined));
}

/** After a silence, this many letters may be a finished word, and fewer mean that the child is stuck. */
const LETTERS_IN_A_SHORT_WORD = 3;

/** In spelling, a real keyboard's marks count even where the list has none, or `it's` would pass for `its`. */
export function withKey(word: string, key: string, { isSpelling }: ChildView): string {
  const longer = word + (key === ' ' ? key : spellingOf(key));
  return (isSpelling ? isTypable(longer) : isWord(longer)) ? longer : word;
}

/** A key glows only for what the screen shows already, so it gives no spelling away. */
export function keyToPress(view: ChildView, draft: string, isStuck: boolean): string | null {
  const { step, asked, letter } = view;
  const shown = spellingOf(view.shown);
  if (step === 'copy' && !shown.startsWith(draft)) return 'Backspace';
  if (step === 'copy') return shown[draft.length] ?? 'Enter';
  if (!view.isSpelling && !draft.startsWith(letter ?? '') && draft !== '') return 'Backspace';
  if (step === 'clue' && asked && draft.length >= asked.word.length) return 'Enter';
  if (isStuck) return draft.length >= LETTERS_IN_A_SHORT_WORD ? 'Enter' : '?';
  // In a test, a first key that glows would look as if it had been pressed already.
  return draft === '' && !view.isSpelling ? shown || letter : null;
}
