import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatLetter, LETTERS } from '../../../core/word.js';
import { Button, useKeys, useSettling } from '../../../web/page/controls.js';
import { store, teacher, voice } from '../../../web/page/device.js';
import type { ChildView } from '../view/child-view.js';
import { NUDGES, withKey } from '../view/coach.js';

// The page's keyboard, and the word being typed on it. The page keeps the letters, so that a key
// never waits for the computer's word, and sends the game only whole words.

/** Enter sends a word and also covers the next, so a double press would cover that before it was seen. */
const DOUBLE_PRESS_MS = 300;

const MARK_NAMES: Readonly<Record<string, string>> = {
  "'": 'Apostrophe',
  '-': 'Hyphen',
  ' ': 'Space',
};

/** What the voice says for a key. It reads a lone small letter as a word: `a` comes out as "uh". */
function nameOfKey(key: string): string {
  return MARK_NAMES[key] ?? key.toUpperCase();
}

interface KeyboardProps {
  /** Keys are named as a real keyboard's are. */
  readonly glowing: string | null;
  readonly marks: readonly string[];
  readonly press: (key: string) => void;
}

/** The page's own keys, in the order of the alphabet, so that no autocorrect spells for the child. */
export function Keys({ glowing, marks, press }: KeyboardProps): JSX.Element {
  const keyProps = (key: string, kind: string): { class: string; onClick: () => void } => ({
    class: `key ${kind}${key === glowing ? ' glowing beckon' : ''}`,
    onClick: () => press(key),
  });
  return (
    <div class="keyboard">
      {LETTERS.map(formatLetter).map((letter) => (
        <Button {...keyProps(letter, 'aeiou'.includes(letter) ? 'vowel' : '')}>{letter}</Button>
      ))}
      <Button {...keyProps('Backspace', 'erase')} aria-label="Erase" icon="erase" />
      <div class="actions">
        <Button {...keyProps('?', 'help')} aria-label="Help">
          💡
        </Button>
        {marks.map((mark) => (
          <Button
            {...keyProps(mark, 'mark')}
            aria-label={MARK_NAMES[mark]}
            icon={mark === ' ' ? 'space' : undefined}
          >
            {mark.trim()}
          </Button>
        ))}
        <Button {...keyProps('Enter', 'go')} aria-label="Enter" icon="tick" />
      </div>
    </div>
  );
}

export function Cover({ press }: Pick<KeyboardProps, 'press'>): JSX.Element {
  useSettling();
  return (
    <div class="keyboard covering">
      <Button class="big cover go beckon" onClick={() => press('Enter')}>
        <span aria-hidden="true">✋</span> Cover it
      </Button>
    </div>
  );
}

interface Actions {
  readonly act: (line: string) => void;
  readonly sayAgain: () => void;
  readonly help: () => void;
}

interface Typing {
  readonly draft: string;
  readonly setDraft: (text: string) => void;
  /** Takes a key of the page's own. Those of a real keyboard come by themselves. */
  readonly press: (key: string) => void;
}

/** `game` is the game's id. */
export function useTyping(game: string, view: ChildView, { act, sayAgain, help }: Actions): Typing {
  const { step } = view;
  const stored = store.note('draft');
  // The next key may come before this one is drawn, so the letters are not only state.
  const typed = useRef(stored?.game === game ? stored.text : '');
  const [, redraw] = useState('');
  // They are stored, so that a reload keeps them. A class's game does not outlast one.
  const setDraft = (text: string): void => {
    redraw((typed.current = text));
    if (!teacher.isClass) store.setNote('draft', { game, text });
  };
  const sentAt = useRef(-Infinity);
  const doubted = useRef('');
  const enter = (): void => {
    const word = step === 'look' ? '' : typed.current.trim();
    if (word === '' && performance.now() - sentAt.current <= DOUBLE_PRESS_MS) return;
    if (word === '' && step !== 'look') {
      sayAgain();
      return;
    }
    // A slip in copying "goat" may be a word too, and would cost the sticker. So it takes a second tick.
    if (step === 'copy' && !view.isSpelling && word !== view.shown && word !== doubted.current) {
      doubted.current = word;
      voice.say([NUDGES.unlike]);
      return;
    }
    setDraft('');
    if (word !== '') sentAt.current = performance.now();
    // As JSON it is only ever a word. A typed line such as "stop" would end the game.
    act(word && JSON.stringify({ word }));
  };
  const press = (key: string): void => {
    const longer = withKey(typed.current, key, view);
    if (key === 'Enter') enter();
    else if (key === 'Backspace') setDraft(typed.current.slice(0, -1));
    else if (key === '?') help();
    else if (longer !== typed.current) {
      setDraft(longer);
      voice.echo(nameOfKey(longer.slice(-1)));
    }
  };
  // A space before any letter is left to the browser, which presses the focused button with it.
  const isOurs = (key: string): boolean =>
    key === ' ' ? typed.current !== '' : /^(?:.|Enter|Backspace)$/.test(key);
  useKeys((key) => (isOurs(key) ? key : undefined), press);
  return { draft: step === 'look' ? '' : typed.current, setDraft, press };
}
