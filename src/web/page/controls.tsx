import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { store, teacher, voice } from './device.js';

// The parts that the screens share. Each button has a picture, so that none needs reading.

/** Outlines on a square of 24. */
const ICONS = {
  tick: 'M4.5 12.5l5 5.5L19.5 6.5',
  erase: 'M9 5.5h12v13H9L2.5 12zM12 9.5l5 5m0-5l-5 5',
  home: 'M3 11.5L12 3.5l9 8M5.5 10v10h4.5v-5.5h4V20h4.5V10',
  play: 'M8 5l11 7-11 7z',
  again: 'M19.5 12a7.5 7.5 0 1 1-2.6-5.7M18 2.5V7h-4.5',
  sound: 'M3 9.5h3.5L11 5.5v13l-4.5-4H3zM14.5 9a4 4 0 0 1 0 6M17.5 6a8.2 8.2 0 0 1 0 12',
  quiet: 'M3 9.5h3.5L11 5.5v13l-4.5-4H3zM15.5 9.5l5 5m0-5l-5 5',
  person: 'M12 4a3.8 3.8 0 1 0 .01 0M4.5 21a7.5 7 0 0 1 15 0',
  space: 'M4 11v5h16v-5',
  cross: 'M6 6l12 12M18 6L6 18',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

type ButtonProps = JSX.IntrinsicElements['button'] & { readonly icon?: IconName };

/** A tap or a click does not give it the focus, so that Enter goes on meaning "that is my word". */
export function Button({ icon, children, ...attributes }: ButtonProps): JSX.Element {
  return (
    <button type="button" onMouseDown={(event) => event.preventDefault()} {...attributes}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface BarProps {
  /** Said when the screen appears, whenever `serial` changes, and at "Hear it again". */
  readonly speech: readonly string[];
  /** Said before that, but not at "Hear it again". */
  readonly reaction?: readonly string[];
  readonly serial?: string;
  readonly children?: ComponentChildren;
}

/** The top of a screen that speaks. With no voice it has no buttons for one. */
export function Bar({ speech, reaction = [], serial, children }: BarProps): JSX.Element {
  useChanges(voice);
  useChanges(voice, 'speech');
  useLayoutEffect(() => {
    voice.say([...reaction, ...speech]);
    return () => voice.say([]);
  }, [serial]);
  const setQuiet = (isQuiet: boolean): void => {
    voice.setQuiet(isQuiet);
    voice.say(speech);
    // In a class it lasts for one pupil.
    if (!teacher.isClass) store.setNote('quiet', isQuiet);
  };
  return (
    <header class="bar beside">
      {children ?? <span />}
      {voice.exists ? (
        <span class="voice">
          <Button
            class="round"
            icon="quiet"
            aria-label="Quiet"
            aria-pressed={voice.isQuiet}
            onClick={() => setQuiet(!voice.isQuiet)}
          />
          <Button
            class={voice.needsTap ? 'round main beckon' : 'round main'}
            icon="sound"
            aria-label="Hear it again"
            onClick={() => setQuiet(false)}
          />
        </span>
      ) : (
        <span />
      )}
    </header>
  );
}

interface CopyableProps {
  readonly text: string;
  readonly label: string;
  readonly mayShare?: boolean;
}

/** Shows a text to pass on, with a button that copies it, or that shares it if that is wanted and the device can. */
export function Copyable({ text, label, mayShare }: CopyableProps): JSX.Element {
  const box = useRef<HTMLParagraphElement>(null);
  const [status, setStatus] = useState('');
  const canShare = mayShare === true && 'share' in navigator;
  const copy = async (): Promise<void> => {
    if (box.current) getSelection()?.selectAllChildren(box.current);
    try {
      await navigator.clipboard.writeText(text);
      setStatus('Copied.');
    } catch {
      // A plain address on a network has no clipboard API. Every browser still has the older command.
      // eslint-disable-next-line @typescript-eslint/no-deprecated
      setStatus(document.execCommand('copy') ? 'Copied.' : 'It is selected. Now copy it.');
    }
  };
  const share = (): Promise<void> =>
    navigator
      .share({ text })
      .catch((error: unknown) =>
        error instanceof Error && error.name === 'AbortError' ? undefined : copy(),
      );
  return (
    <div class="copyable flow">
      <p ref={box}>{text}</p>
      <Button class="plain" onClick={() => void (canShare ? share() : copy())}>
        {canShare ? 'Share' : label}
      </Button>
      <span aria-live="polite">{status}</span>
    </div>
  );
}

/** Draws the component again at each such event of the source. */
export function useChanges(source: EventTarget, type = 'change'): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    source.addEventListener(type, redraw);
    return () => source.removeEventListener(type, redraw);
  }, [source]);
}

/** Acts once, so long after the component comes or an input changes. With no time, it does not act. */
export function useTimer(ms: number | undefined, act: () => void, inputs: unknown[] = []): void {
  useLayoutEffect(() => {
    const timer = ms === undefined ? undefined : setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, [ms, ...inputs]);
}

/** Turns the keys of a real keyboard into intents. A key with no intent is left to the browser. */
export function useKeys<Intent>(
  intentOf: (key: string) => Intent | undefined,
  act: (intent: Intent) => void,
): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      const intent = document.querySelector('dialog') ? undefined : intentOf(event.key);
      if (intent === undefined || (isShortcut && !event.getModifierState('AltGraph'))) return;
      const button = document.activeElement?.closest('button');
      if (event.key === 'Enter' && button) return;
      // Someone who types has left the button, so their next Enter is for the word.
      button?.blur();
      event.preventDefault();
      // A small child holds a key down for long.
      if (!event.repeat || event.key === 'Backspace') act(intent);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

// What every screen and every question does: it takes the focus, and is deaf to the tap that brought it.

const SETTLE_MS = 450;
/** In a class, the end of a game gives way to the names after this. */
const END_MS = 10_000;

let settling: number | undefined;

/** When the component comes and when it goes, the page takes no tap for a moment. So a double tap counts once. */
export function useSettling(): void {
  useLayoutEffect(() => {
    const settle = (): void => {
      clearTimeout(settling);
      document.body.classList.add('settling');
      settling = setTimeout(() => document.body.classList.remove('settling'), SETTLE_MS);
    };
    settle();
    return settle;
  }, []);
}

export function Screen(props: { class: string; children: ComponentChildren }): JSX.Element {
  const main = useRef<HTMLElement>(null);
  useSettling();
  useLayoutEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return <main ref={main} tabIndex={-1} {...props} />;
}

interface Answer {
  readonly label: string;
  readonly icon: IconName;
  readonly onClick: () => void;
}

interface AnswersProps {
  /** The first one's look. */
  readonly look: string;
  readonly first: Answer;
  readonly other?: Answer;
}

/** A large button, and perhaps a lesser one beside it. */
export function Answers({ look, first, other }: AnswersProps): JSX.Element {
  const button = ({ label, ...answer }: Answer, look: string): JSX.Element => (
    <Button class={`big ${look}`} {...answer}>
      {label}
    </Button>
  );
  return (
    <div class="big-buttons flow">
      {button(first, look)}
      {other && button(other, 'lesser')}
    </div>
  );
}

interface QuestionProps {
  readonly title: string;
  readonly picture?: string;
  readonly speech?: readonly string[];
  /** The one that changes nothing. It has the focus, and Escape gives it too. It is large and green, unless it is a cross. */
  readonly safe: Answer;
  readonly other: Answer | undefined;
  readonly children?: ComponentChildren;
}

export function Question(props: QuestionProps): JSX.Element {
  const { title, picture, speech, safe, other, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useSettling();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (speech) voice.say(speech);
    return () => {
      element?.close();
      // A button would be pressed again by the Enter that is meant for the next word.
      document.querySelector('main')?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      class="centred"
      onClose={({ currentTarget }) => currentTarget.isConnected && safe.onClick()}
    >
      {picture && (
        <span class="emoji" aria-hidden="true">
          {picture}
        </span>
      )}
      <h2>{title}</h2>
      {children}
      <Answers look={safe.icon === 'cross' ? '' : 'go beckon'} first={safe} other={other} />
    </dialog>
  );
}

/** Where to go after a game. */
export interface Exits {
  /** Undefined in a class, where the next game may be another pupil's. */
  readonly playAgain: (() => void) | undefined;
  readonly leave: () => void;
}

export function EndButtons({ playAgain, leave }: Exits): JSX.Element {
  useTimer(playAgain ? undefined : END_MS, leave);
  const home: Answer = { label: playAgain ? 'Games' : 'Next player', icon: 'home', onClick: leave };
  if (playAgain === undefined) return <Answers look="go" first={home} />;
  const again: Answer = { label: 'Play again', icon: 'again', onClick: playAgain };
  return <Answers look="go" first={again} other={home} />;
}
