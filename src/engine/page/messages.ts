import type { DictionaryDescription } from '../../words/description.js';

// What passes between the command, the page, and the worker in which the page's games run. It is all plain data.

/** What the command writes into the page. */
export interface PageSettings {
  readonly dictionary: DictionaryDescription;
  /** The words of level 1 and of level 2, for a dictionary that is described only by its hash. */
  readonly levels: readonly [readonly string[], readonly string[]] | undefined;
  /** Words that may be played, but that the user does not want said. */
  readonly removed: readonly string[];
  readonly spell: readonly string[] | undefined;
  readonly pupils: readonly string[] | undefined;
  readonly seed: string | undefined;
  /** Whether there is a server to send games to. */
  readonly isServed: boolean;
}

/** Who plays, and what the device knows of earlier games. */
export interface Visitor {
  readonly name: string | undefined;
  /** The transcripts of all finished games on the device, oldest first. */
  readonly history: string;
}

export interface GameRequest extends Visitor {
  /** One of the ways to play that the games offer, such as today's board. */
  readonly mode: string;
  readonly id: string;
  readonly date: string;
  readonly seed: string;
  /** The records so far of a game to go on with. */
  readonly resume: string | undefined;
}

/** What only the page knows, at the moment of a message. */
export interface Moment {
  /** Milliseconds since the game began. */
  readonly now: number;
  readonly canHear: boolean;
  /** Whether the device is able to store the game. */
  readonly isKept: boolean;
}

export type ToWorker =
  | { readonly kind: 'settings'; readonly settings: PageSettings }
  | { readonly kind: 'album'; readonly mode: string; readonly visitor: Visitor }
  | { readonly kind: 'start'; readonly request: GameRequest; readonly moment: Moment }
  /** With no intent, it only asks for the view as it is now. */
  | { readonly kind: 'act'; readonly intent: unknown; readonly moment: Moment };

/** The answer to `start` and to `act`. */
export interface GameUpdate {
  readonly view: unknown;
  /** The lines of the transcript that are new. */
  readonly lines: string;
  /** The end record to add, should the game never be taken up again. Null once it is over. */
  readonly ifInterrupted: string | null;
  /** How soon the view changes with no input. */
  readonly staleInMs: number;
}

/** Every message gets one answer, in order. */
export type FromWorker = { readonly answer: unknown } | { readonly failure: string };
