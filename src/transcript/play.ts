import { badOption, WordGamesError } from '../core/errors.js';
import { byteLength, formatJsonLine, isBlank, type Line } from '../core/json-lines.js';
import { formatBytes, MAX_RECORD_BYTES } from '../core/limits.js';
import type {
  EndRecord,
  Format,
  GameRecord,
  GameTypes,
  MoveRecord,
  StartRecord,
} from './records.js';

/** Why a game is stopped from outside its own rules. */
export const STOP_REASONS = ['input-ended', 'interrupted', 'move-limit'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** No move is coming. */
export interface Stop {
  readonly stop: 'input-ended' | 'interrupted';
  readonly at?: number;
}

export function isStop(turn: unknown): turn is Stop {
  return typeof turn === 'object' && turn !== null && 'stop' in turn;
}

/** A line of input that is no move. It is recorded, and changes nothing. */
export interface InvalidMove {
  readonly action: 'invalid';
  readonly message: string;
}

/** A game in progress. It owns its state, and a bad move is an outcome, never an exception. */
export interface Game<T extends GameTypes> {
  /** Null until the game is over. */
  readonly ending: T['ending'] | null;
  /** Whether the next move comes from input, and not from the computer. */
  readonly awaitsInput: boolean;
  next(): T['next'];
  play(move: T['move']): T['outcome'];
  /** Ends the game now, or at the time given. */
  stop(reason: StopReason, at?: number): T['ending'];
}

/** A game calls this before it changes anything, so that its result stands. */
export function requireInProgress({ ending }: { readonly ending: object | null }): void {
  if (ending !== null) {
    throw new WordGamesError('game-over', 'The game is over, and takes no more moves.');
  }
}

/** Turns the moves of a game into records, and holds it to its move limit. Live play and replay both go through `play`. */
export class RecordedGame<T extends GameTypes, G extends Game<T> = Game<T>> {
  readonly start: StartRecord<T>;
  lastMove: MoveRecord<T> | undefined;
  private movesFromInput = 0;

  constructor(
    readonly game: G,
    readonly setup: T['setup'],
    format: Format = 1,
  ) {
    this.start = { type: 'start', format, ...setup, next: game.next() };
  }

  /** Null until the game is over. */
  get end(): EndRecord<T> | null {
    const { ending } = this.game;
    return ending === null ? null : { type: 'end', ...ending };
  }

  /** How many more moves may come from input. The computer's do not count. Infinity with no limit. */
  get movesLeft(): number {
    return (this.setup.maxMoves ?? Infinity) - this.movesFromInput;
  }

  /** A copy of this for a copy of its game. */
  cloneFor(game: G): RecordedGame<T, G> {
    return Object.assign(new RecordedGame<T, G>(game, this.setup), this, { game });
  }

  play(move: T['move']): MoveRecord<T> {
    const { game } = this;
    const isFromInput = game.awaitsInput;
    const outcome = game.play(move);
    if (isFromInput) this.movesFromInput++;
    if (this.movesLeft === 0 && game.ending === null) game.stop('move-limit');
    const next = game.ending === null ? game.next() : undefined;
    const head = { type: 'move', n: (this.lastMove?.n ?? 0) + 1 } as const;
    // Replay does this for every move, and a spread into the middle of an object is slower.
    return (this.lastMove = Object.assign(head, outcome, { next }));
  }

  /**
   * Refuses a game whose start record would be too long for replay to read, as a huge list of focus
   * words can make it. Other limits already keep every later record short enough.
   */
  requireRecordable(): void {
    if (byteLength(formatJsonLine(this.start)) <= MAX_RECORD_BYTES) return;
    throw badOption(
      `The start record would be over the limit of ${formatBytes(MAX_RECORD_BYTES)}. Use fewer focus words, or a shorter opening.`,
    );
  }
}

/** Makes the moves of one game: from lines of input, whoever sends them, and for the computer. */
export interface MoveMaker<T extends GameTypes> {
  /** The move that a line stands for. The line must not be blank. */
  moveFor(line: Line): T['move'];
  /** Undefined while the turn belongs to input. */
  computerMove?(): T['move'] | undefined;
  /** Only a game in real time has one. */
  readonly clock?: { now(): number; msLeft(): number };
}

/** A game in progress, with what makes its moves. */
export interface LiveGame<T extends GameTypes> {
  readonly recorded: RecordedGame<T>;
  readonly moveMaker: MoveMaker<T>;
}

/** A line, a move that is already made, a stop, or undefined if only time has passed. */
export type Input<T extends GameTypes> = Line | T['move'] | Stop | undefined;

/**
 * Gives the records that follow from one input: the move, the computer's reply, and the end. Each is made
 * only when it is asked for, so the caller sees the game as it stands just after that record.
 */
export function* step<T extends GameTypes>(
  { recorded, moveMaker }: LiveGame<T>,
  input: Input<T>,
): Generator<GameRecord<T>> {
  const { game } = recorded;
  const { clock } = moveMaker;
  if (game.ending !== null) return;
  let move: T['move'] | undefined;
  if (isStop(input)) game.stop(input.stop, input.at ?? clock?.now());
  else if (typeof input === 'object') move = input;
  else if (input !== undefined && !isBlank(input)) move = moveMaker.moveFor(input);
  // A game records a stop at its time limit as `time-up`.
  else if (clock !== undefined && clock.msLeft() <= 0) game.stop('input-ended', clock.now());
  while (move !== undefined) {
    yield recorded.play(move);
    move = recorded.end === null ? moveMaker.computerMove?.() : undefined;
  }
  if (recorded.end !== null) yield recorded.end;
}

/** Gives the next line of input, or undefined if none has come within the time. */
export type LineSource = (timeoutMs: number) => Promise<Line | Stop | undefined>;

/** Is given each record as it is made. The game waits for its promise, so a slow reader of the output slows the game. */
export type Watcher<T extends GameTypes> = (record: GameRecord<T>) => Promise<void> | void;

/** Plays a game to its end, for a person at a prompt or at the board, a program on a pipe, or a referee. */
export async function playGame<T extends GameTypes>(
  live: LiveGame<T>,
  nextInput: (timeoutMs: number) => Promise<Input<T>>,
  watchers: readonly Watcher<T>[],
): Promise<void> {
  const announce = async (records: Iterable<GameRecord<T>>): Promise<void> => {
    for (const record of records) for (const watcher of watchers) await watcher(record);
  };
  await announce([live.recorded.start]);
  while (live.recorded.end === null) {
    await announce(step(live, await nextInput(live.moveMaker.clock?.msLeft() ?? Infinity)));
  }
}
