import type { ComponentChildren, JSX } from 'preact';
import { useChanges, useSettled } from './hooks.js';
import type { ScreenProps } from './section.js';
import type { BrowserVoice } from './voice.js';

// The buttons that the screens share. Each is a picture, so that none needs reading.

/** Outlines on a square of 24. */
const ICONS = {
  tick: 'M4.5 12.5l5 5.5L19.5 6.5',
  erase: 'M9 5.5h12v13H9L2.5 12zM12 9.5l5 5m0-5l-5 5',
  home: 'M3 11.5L12 3.5l9 8M5.5 10v10h4.5v-5.5h4V20h4.5V10',
  play: 'M8 5l11 7-11 7z',
  again: 'M19.5 12a7.5 7.5 0 1 1-2.6-5.7M18 2.5V7h-4.5',
  sound: 'M3 9.5h3.5L11 5.5v13l-4.5-4H3zM14.5 9a4 4 0 0 1 0 6M17.5 6a8.2 8.2 0 0 1 0 12',
  quiet: 'M3 9.5h3.5L11 5.5v13l-4.5-4H3zM15.5 9.5l5 5m0-5l-5 5',
  cross: 'M6 6l12 12M18 6L6 18',
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly label?: string;
  readonly class: string;
  readonly onPress: () => void;
  readonly isPressed?: boolean;
  readonly children: ComponentChildren;
}

/** A tap or a click does not give it the focus, so that Enter goes on meaning "that is my word". */
export function Button(props: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-pressed={props.isPressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => props.onPress()}
    >
      {props.children}
    </button>
  );
}

/** "Hear it again" and "Quiet". With no voice there are none. */
export function VoiceButtons(props: {
  voice: BrowserVoice;
  lines: readonly string[];
}): JSX.Element {
  const { voice, lines } = props;
  useChanges(voice);
  const sayAgain = (): void => {
    if (voice.isQuiet) voice.setQuiet(false);
    voice.say(lines);
  };
  if (!voice.exists) return <span />;
  return (
    <span class="voice">
      <Button
        class="round"
        label="Quiet"
        isPressed={voice.isQuiet}
        onPress={() => voice.setQuiet(!voice.isQuiet)}
      >
        <Icon name="quiet" />
      </Button>
      <Button class="round main" label="Hear it again" onPress={sayAgain}>
        <Icon name="sound" />
      </Button>
    </span>
  );
}

/** Where to go after a game. */
export function EndButtons({
  playAgain,
  leave,
}: Pick<ScreenProps<unknown, never>, 'playAgain' | 'leave'>): JSX.Element {
  return (
    <div class={useSettled() ? 'big-buttons' : 'big-buttons unsettled'}>
      {playAgain && (
        <Button class="big go" onPress={playAgain}>
          <Icon name="again" /> Play again
        </Button>
      )}
      <Button class={playAgain ? 'big' : 'big go'} onPress={leave}>
        <Icon name="home" /> {playAgain ? 'Games' : 'Next player'}
      </Button>
    </div>
  );
}
