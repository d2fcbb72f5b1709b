import type { Level } from '../core/word.js';
import type { LineWordRules, LineWordTypes } from '../games/lineword/records.js';
import type { WordLinkRules, WordLinkTypes } from '../games/wordlink/records.js';
import type { DictionaryDescription } from '../words/description.js';
import type { GameTypes } from './game.js';

/** Fixes the records and the rules alike. */
export const FORMAT = 1;

export const GAME_NAMES = ['wordlink', 'lineword'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const CLOCKS = ['real', 'script'] as const;
export type ClockName = (typeof CLOCKS)[number];

/** The options that both games take. */
export interface CommonOptions {
  readonly name?: string;
  readonly maxMoves?: number;
}

/** All that is fixed before the first move. */
export interface Setup extends CommonOptions {
  readonly game: GameName;
  readonly dictionary: DictionaryDescription;
}

export interface WordLinkSetup extends Setup, WordLinkRules {
  readonly game: 'wordlink';
  readonly level: Level;
  readonly focus?: readonly string[];
  readonly seed?: string;
}

export interface LineWordSetup extends Setup, LineWordRules {
  readonly game: 'lineword';
  readonly seed: string;
  readonly deal: number;
  readonly boardFrom: 'seed' | 'option';
  readonly clock: ClockName;
}

/** The types of a game, as it is recorded. */
export interface RecordedTypes extends GameTypes {
  readonly setup: Setup;
}

export interface WordLink extends WordLinkTypes {
  readonly setup: WordLinkSetup;
}

export interface LineWord extends LineWordTypes {
  readonly setup: LineWordSetup;
}

export type StartRecord<T extends RecordedTypes> = {
  readonly type: 'start';
  readonly format: typeof FORMAT;
  readonly next: T['next'];
} & T['setup'];

export type MoveRecord<T extends RecordedTypes> = {
  readonly type: 'move';
  readonly n: number;
  /** Left out once the game is over. */
  readonly next?: T['next'];
} & T['outcome'];

export type EndRecord<T extends RecordedTypes> = { readonly type: 'end' } & T['ending'];

export type GameRecord<T extends RecordedTypes> = StartRecord<T> | MoveRecord<T> | EndRecord<T>;
