import { formatJsonLine } from '../core/json.js';
import type { LineSource, Watcher } from '../engine/play/recorded-game.js';
import type { GameRecord, GameTypes } from '../engine/play/records.js';
import type { Io } from '../node/io.js';
import { StreamLineReader } from './line-reader.js';
import type { Prompter } from './prompter.js';

/** How a game meets its player: where its lines come from, and how its records are shown. */
export interface Frontend<T extends GameTypes> {
  readonly nextLine: LineSource;
  readonly watch: Watcher<T>;
  /** Takes the input and the screen, plays, and gives them back. */
  during(play: () => Promise<void>): Promise<void>;
}

export interface Narrator<T extends GameTypes> {
  prompt(): string;
  tell(record: GameRecord<T>): string[];
}

export function jsonFrontend<T extends GameTypes>(io: Io): Frontend<T> {
  const reader = new StreamLineReader(io);
  return {
    nextLine: (timeoutMs) => reader.read('', timeoutMs),
    watch: (record) => io.out.write(formatJsonLine(record)),
    during: (play) => play().finally(() => reader.release()),
  };
}

export function promptFrontend<T extends GameTypes>(
  narrator: Narrator<T>,
  prompter: Prompter,
  io: Io,
): Frontend<T> {
  return {
    nextLine: (timeoutMs) => prompter.askForMove(narrator.prompt(), timeoutMs),
    watch: (record) => io.out.lines(narrator.tell(record)),
    during: (play) => play().finally(() => prompter.release()),
  };
}
