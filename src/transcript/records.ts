import { compareDates, DATE_PATTERN } from '../core/dates.js';
import { MAX_SEED_CHARACTERS } from '../core/limits.js';
import type { Options } from '../core/options.js';
import {
  arrayOf,
  both,
  type Checked,
  type Infer,
  integer,
  matching,
  NUMBER,
  object,
  type ObjectSchema,
  oneOf,
  optional,
  orNull,
  type Schema,
  TEXT,
} from '../core/schema.js';
import type { DictionaryDescription } from '../words/description.js';

export const PLAYERS = [1, 2] as const;
export type Player = (typeof PLAYERS)[number];

const LONGEST_NAME_COMPOSED = 1000;

/** The same for names that differ only in case, spacing, the shape of an apostrophe, or characters that cannot be seen. */
export function playerKey(name: string | null | undefined): string {
  const visible = (name ?? '').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Composing sorts a run of accents in quadratic time, and no real name is that long.
  const composed = visible.length > LONGEST_NAME_COMPOSED ? visible : visible.normalize('NFC');
  return composed.replace(/[‘’ʼ]/g, "'").replace(/\s+/g, ' ').trim().toLowerCase();
}

/** A start record, which may be damaged, as far as it names its players. */
export interface PlayerNames {
  readonly game?: unknown;
  readonly name?: unknown;
  readonly names?: unknown;
}

/** Player 1's name, and player 2's if the game has `names`. Null stands for no name. */
export function namesIn({ game, name, names }: PlayerNames): (string | null)[] {
  const first = typeof name === 'string' ? name : null;
  // In a game for one, `names` is a field of the user's own, which replay does not check.
  if (game === 'lineword') return [first];
  const second: unknown = Array.isArray(names) && names.length === 2 ? names[1] : undefined;
  return typeof second === 'string' ? [first, second] : [first];
}

/** Which player of a game has this name, if either has. */
export function playerNamed(name: string, start: PlayerNames): Player | undefined {
  const wanted = playerKey(name);
  return PLAYERS[namesIn(start).findIndex((own) => playerKey(own) === wanted)];
}

/** How the player of games with no name is shown. */
export const NO_NAME = '(no name)';

/**
 * A format fixes both the records and the rules. A game is written in the lowest format that has
 * its rules, so that older releases can read it.
 */
export type Format = 1 | 2 | 3;
export const NEWEST_FORMAT: Format = 3;

/** Why a referee ended a program's game. */
export const FORFEITS = ['timeout', 'exit', 'invalid', 'help'] as const;
export type Forfeit = (typeof FORFEITS)[number];

export const SEED: Schema<string> = { ...TEXT, minLength: 1, maxLength: MAX_SEED_CHARACTERS };
export const TYPED_WORD = matching('\\S');

/** The options that every game takes. They come last in its setup. */
export const COMMON_OPTIONS = object({
  name: optional(TEXT),
  maxMoves: optional(integer(1)),
  date: optional(matching(DATE_PATTERN)),
  /** Only a game of the page has one, so that it counts once however often it is sent. */
  id: optional(TEXT),
  /** Only the games of a match have these two: the time for a move, and a hash of each bot in its seat. */
  moveSeconds: optional({ ...NUMBER, exclusiveMinimum: 0 }),
  botHashes: optional(arrayOf(TEXT)),
});
export type CommonOptions = Infer<typeof COMMON_OPTIONS>;

export function readCommonOptions(given: Options): CommonOptions {
  return { name: given.text('name'), maxMoves: given.integer('maxMoves', 1), date: given.date() };
}

/**
 * The types that one game speaks in, with what the shared code may rely on in each. Optional fields
 * admit `undefined` by name, so that the shipped types hold under `exactOptionalPropertyTypes`.
 */
export interface GameTypes {
  /** All that is fixed before the first move. */
  readonly setup: CommonOptions & {
    readonly game: string;
    readonly dictionary: DictionaryDescription;
    readonly seed?: string | undefined;
    readonly names?: readonly string[] | undefined;
  };
  /** What a player does. */
  readonly move: { readonly action: string };
  /** What came of a move. */
  readonly outcome: {
    /** Left out in a game for one. */
    readonly player?: Player;
    readonly action: string;
    readonly word?: string | undefined;
    readonly faults: readonly string[];
    readonly forfeit?: Forfeit | undefined;
  };
  /** What the player to move needs to know. */
  readonly next: object;
  readonly ending: { readonly reason: string };
  /** What the library tells of a game in progress, besides `next`. */
  readonly facts: object;
  /** What `grade` says of a move. */
  readonly moveGrade: { readonly faults: readonly string[]; readonly better: string | null };
}

export type StartRecord<T extends GameTypes> = {
  readonly type: 'start';
  readonly format: Format;
} & T['setup'] & { readonly next: T['next'] };

export type MoveRecord<T extends GameTypes> = {
  readonly type: 'move';
  readonly n: number;
} & T['outcome'] & {
    /** Left out once the game is over. */
    readonly next?: T['next'];
  };

export type EndRecord<T extends GameTypes> = { readonly type: 'end' } & T['ending'];

export type GameRecord<T extends GameTypes> = StartRecord<T> | MoveRecord<T> | EndRecord<T>;

export function isAccepted({ action, faults }: GameTypes['outcome']): boolean {
  return action === 'word' && faults.length === 0;
}

export function isRejected({ action, faults }: GameTypes['outcome']): boolean {
  return action === 'word' && faults.length > 0;
}

/** The move that lost a game, or that cost the most points, with a word that would have done better. */
export const DECIDING_MOVE = object({
  n: integer(1),
  /** Null if the player gave up or forfeited. */
  word: orNull(TEXT),
  better: TEXT,
});
export type DecidingMove = Infer<typeof DECIDING_MOVE>;

export interface RecordSchema<R> extends Checked<R> {
  /** The fields that replay compares, in order. */
  readonly compared: readonly string[];
}

export interface RecordSchemas<T extends GameTypes> {
  readonly start: RecordSchema<StartRecord<T>>;
  readonly move: RecordSchema<MoveRecord<T>>;
  readonly end: RecordSchema<EndRecord<T>>;
}

/** Replay cannot work these fields out from the rules. The first two are wording for people, which a release may improve. */
const NOT_COMPARED = ['message', 'suggestions', 'id', 'moveSeconds', 'botHashes'];

/** Puts the parts of a game into its three records. */
export function recordSchemas<T extends GameTypes>(
  game: T['setup']['game'],
  formats: readonly Format[],
  parts: { readonly [P in 'setup' | 'outcome' | 'next' | 'ending']: ObjectSchema<T[P]> },
): RecordSchemas<T> {
  const record = <R>(name: string, schema: ObjectSchema<R>): RecordSchema<R> => ({
    name: game + name,
    schema,
    compared: Object.keys(schema.properties).filter((field) => !NOT_COMPARED.includes(field)),
  });
  const start = both(object({ type: oneOf('start'), format: oneOf(...formats) }), parts.setup);
  const move = both(object({ type: oneOf('move'), n: integer(1) }), parts.outcome);
  return {
    start: record('Start', both(start, object({ next: parts.next }))),
    move: record('Move', both(move, object({ next: optional(parts.next) }))),
    end: record('End', both(object({ type: oneOf('end') }), parts.ending)),
  };
}

/**
 * The same for every copy of a game that has an id, and undefined for any other game. The id alone will
 * not do, since users' older files may have a field of that name, such as a pupil's number.
 */
export function identityOf({ id, game, seed, name, date }: GameTypes['setup']): string | undefined {
  return id === undefined ? undefined : JSON.stringify([id, game, seed, name, date]);
}

/** A game's place among one player's games. */
export interface When {
  /** The same for all copies of a game, and for no other game. */
  readonly identity: string;
  readonly date: string | undefined;
  /** In milliseconds since 1970. */
  readonly time: number;
  readonly place: number;
}

/** Only a game from the web page has a start time, in its id. Any other game is placed after those that were read before it. */
export class GameOrder {
  private latestTime = 0;
  private count = 0;

  whenOf(start: GameTypes['setup']): When {
    const place = this.count++;
    const time = Number(/^(\d{13})-/.exec(start.id ?? '')?.[1] ?? this.latestTime);
    this.latestTime = Math.max(this.latestTime, time);
    return { identity: identityOf(start) ?? `${place}`, date: start.date, time, place };
  }
}

/** For sorting, oldest first. */
export function compareWhen(first: When, second: When): number {
  return (
    compareDates(first.date, second.date) || first.time - second.time || first.place - second.place
  );
}
