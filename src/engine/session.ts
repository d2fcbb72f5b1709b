import { badOption } from '../core/errors.js';
import { formatJsonLine, isJsonObject, shallow } from '../core/json.js';
import { MAX_INPUT_LINE_BYTES } from '../core/limits.js';
import { isBlank, type Line, splitLines } from '../core/lines.js';
import { requireInProgress } from './game.js';
import type { JsonMove } from './input-line.js';
import type { Match, Seat } from './match.js';
import type { GameRecord, GameTypes } from './records.js';

/** A game in progress, for a caller in the same process. All that it returns is a copy. */
export interface Session<T extends GameTypes> {
  /** What the player to move needs to know; null when the game is over. */
  readonly next: T['next'] | null;
  /** All records so far. */
  readonly records: GameRecord<T>[];
  /** Takes a typed line or a JSON move, and returns the move, any reply and any end. */
  play(move: string | JsonMove): GameRecord<T>[];
  /** Ends the game as the end of input does, and returns the new records. */
  stop(): GameRecord<T>[];
  /** All records so far, as `play --json` prints them. */
  transcript(): string;
  /** The words that would be accepted now, sorted. */
  legalWords(): string[];
  /** The position in plain English, complete in itself, for a language model. */
  prompt(): string;
}

/** A game that is ready for its first move, with what a program may ask about it. */
export interface Table<T extends GameTypes> {
  readonly match: Match<T>;
  readonly seat: Seat<T>;
  /** While the game goes on. */
  legalWords(): string[];
  prompt(): string;
}

export function openSession<T extends GameTypes>(table: Table<T>): Session<T> {
  const { match, seat } = table;
  const { game } = match;
  match.requireRecordable();
  // Records are kept as their lines, so that they are the command's to the byte.
  const lines = [formatJsonLine(match.start)];
  const recordsFrom = (first: number): GameRecord<T>[] =>
    lines.slice(first).map((line) => JSON.parse(line) as GameRecord<T>);

  const advance = (steps: () => void): GameRecord<T>[] => {
    const first = lines.length;
    steps();
    if (match.end !== null) lines.push(formatJsonLine(match.end));
    return recordsFrom(first);
  };
  const answer = (line: Line): void => {
    let move = game.ending === null && !isBlank(line) ? seat.moveFor(line) : undefined;
    while (move !== undefined) {
      lines.push(formatJsonLine(match.play(move)));
      move = game.ending === null ? seat.computerMove?.() : undefined;
    }
  };

  return {
    get next() {
      return game.ending === null ? game.next() : null;
    },
    get records() {
      return recordsFrom(0);
    },
    play(move) {
      requireInProgress(game);
      return advance(() => splitLines(asInput(move), MAX_INPUT_LINE_BYTES).forEach(answer));
    },
    stop: () => (game.ending === null ? advance(() => game.stop('input-ended')) : []),
    transcript: () => lines.join(''),
    legalWords: () => (game.ending === null ? table.legalWords() : []),
    prompt: () => table.prompt(),
  };
}

function asInput(move: unknown): string {
  if (typeof move === 'string') return move;
  try {
    if (isJsonObject(move)) return JSON.stringify(shallow(move));
  } catch {
    // It holds what JSON cannot, such as a BigInt.
  }
  throw badOption('A move is a line of text, or an object such as {"word":"tea"}.');
}
