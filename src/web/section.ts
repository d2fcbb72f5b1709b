import type { ComponentChildren, FunctionComponent } from 'preact';
import type { PageSettings } from '../engine/page/messages.js';
import type { BrowserVoice } from './voice.js';

// What a game gives the shell, and what the shell gives a game's screens.

/** A game's part of the menu. */
export interface MenuSection {
  /** After `#` in the address, it starts the first choice at once. */
  readonly name: string;
  readonly title: string;
  choices(settings: PageSettings): readonly MenuChoice[];
}

export interface MenuChoice {
  /** The key of this game in the worker's `PageModes`. */
  readonly mode: string;
  readonly label: string;
  readonly picture: ComponentChildren;
  /** What the menu says about it, for a child who cannot read the label. */
  readonly spoken?: string;
  /** What "Play again" starts, if not the same choice. */
  readonly again?: MenuChoice;
  /** An album is only looked at, and is no game. */
  readonly isAlbum?: boolean;
  /** It takes the view that the worker gives for this mode. */
  readonly Screen: FunctionComponent<
    ScreenProps<never, never> & { act: (intent: unknown) => void }
  >;
}

export interface ScreenProps<View, Intent> {
  readonly view: View;
  /** The intents that the view does not show yet. */
  readonly pending: readonly Intent[];
  readonly act: (intent: Intent) => void;
  readonly voice: BrowserVoice;
  /** Undefined in a class, where the next game may be another pupil's. */
  readonly playAgain: (() => void) | undefined;
  readonly leave: () => void;
}
