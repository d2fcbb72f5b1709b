import { isOneOf } from '../../core/arrays.js';
import { isJsonObject, type JsonObject, parseJson } from '../../core/json-lines.js';
import { playerKey } from '../../transcript/records.js';
import type { WeekList } from '../../words/written.js';
import { type GameRecords, type Keepsakes, NO_KEEPSAKES, withGame } from '../worker/keepsakes.js';
import { isTry, type PupilRecord } from '../worker/messages.js';

// What the page keeps in localStorage. This is a stored format: see docs/formats.md. Each thing has a key of
// its own, so that two tabs never write over each other's.

const PREFIX = 'wordgames.';
const VERSION = 1;
const STATES = ['playing', 'waiting', 'sent', 'refused'] as const;

export interface KeptGame {
  readonly id: string;
  readonly mode: string;
  readonly name: string | undefined;
  /** In milliseconds since 1970, as is `heldUntil`. */
  readonly startedAt: number;
  /** A finished game is `waiting` until a server has answered. */
  readonly state: (typeof STATES)[number];
  /** The transcript so far. */
  readonly text: string;
  /** The end record to add, should the game never be taken up again. */
  readonly ifInterrupted: string;
  /** Until this time the game counts as open in a tab, and no other tab may end it. */
  readonly heldUntil: number;
  /** The server's file of games that it is for. With none, any will do. */
  readonly file?: string;
  /** Whether it is on a daily board that had been seen before. */
  readonly isRepeat?: boolean;
}

/** What is kept besides games. A player's notes have their `playerKey` in their own key. */
export interface Notes {
  /** Everyone who has played here, in the order in which they first did. */
  names: readonly string[];
  /** The last player's name, which is empty if they gave none. */
  last: string;
  quiet: boolean;
  /** What has been typed of a word, and the id of its game. */
  draft: { readonly game: string; readonly text: string };
  /** The date of the last daily board that anyone looked at. */
  daily: string;
  /** How far the server's clock is ahead of this device's, and its zone ahead of UTC, in milliseconds. */
  clock: { readonly skew: number; readonly zone: number };
  [key: `words.${string}`]: WeekList;
  /** What a player won in games that have since been removed to make room. */
  [key: `kept.${string}`]: Keepsakes;
  [key: `lesson.${string}`]: PupilRecord;
}

/** The games on this device, and its notes. It tells of each change by the event `change`. */
export class GameStore extends EventTarget {
  private readonly entries = new Map<string, JsonObject>();
  /** The keys of what the browser would not store. That lasts as long as the page does. */
  private readonly unstored = new Set<string>();
  private hasWritten = write('version', VERSION);

  constructor() {
    super();
    this.load();
    addEventListener('storage', ({ key }) => {
      if (key === null) this.load();
      else if (key.startsWith(PREFIX)) this.reread(key.slice(PREFIX.length));
      this.dispatchEvent(new Event('change'));
    });
  }

  get canKeep(): boolean {
    return this.hasWritten && this.unstored.size === 0;
  }

  note<Key extends keyof Notes>(key: Key): Notes[Key] | undefined {
    return this.entries.get(key)?.value as Notes[Key] | undefined;
  }

  setNote<Key extends keyof Notes>(key: Key, value: Notes[Key]): void {
    this.set(key, { value });
  }

  keys(start: string): string[] {
    return [...this.entries.keys()].filter((key) => key.startsWith(start));
  }

  delete(key: string): void {
    withStorage((storage) => storage.removeItem(PREFIX + key));
    this.entries.delete(key);
    this.unstored.delete(key);
    this.dispatchEvent(new Event('change'));
  }

  /** Oldest first. With no state, all. */
  inState(...states: KeptGame['state'][]): KeptGame[] {
    return this.keys('game.')
      .map((key): unknown => this.entries.get(key))
      .filter(isKeptGame)
      .filter(({ state }) => states.length === 0 || states.includes(state))
      .sort((one, other) => one.startedAt - other.startedAt);
  }

  /** Oldest first. */
  gamesOf(name: string | undefined): KeptGame[] {
    return this.inState().filter((game) => playerKey(game.name) === playerKey(name));
  }

  /** The transcripts of a player's spelling games. */
  spellingOf(name: string | undefined): string {
    return this.gamesOf(name)
      .filter(({ mode }) => mode === 'spell' || mode === 'ours')
      .map(transcriptOf)
      .join('');
  }

  /** It asks the browser again, since a tab that slept may not yet have been told of a change. */
  latest(id: string): KeptGame | undefined {
    this.reread(`game.${id}`);
    const entry: unknown = this.entries.get(`game.${id}`);
    return isKeptGame(entry) ? entry : undefined;
  }

  put(game: KeptGame): void {
    if (game.state === 'waiting' && !isWorthSaving(game)) this.remove(game);
    else this.set(`game.${game.id}`, game);
  }

  remove({ id }: KeptGame): void {
    this.delete(`game.${id}`);
  }

  /** Ends an unfinished game where it stands. */
  interrupt(game: KeptGame): void {
    this.put({ ...game, state: 'waiting', text: transcriptOf(game), ifInterrupted: '' });
  }

  private set(key: string, fields: object): void {
    this.entries.set(key, { version: VERSION, ...fields });
    this.unstored.add(key);
    // Making room may change this very entry, so it is looked up afresh for each try.
    do {
      if (write(key, this.entries.get(key))) this.unstored.delete(key);
    } while (this.unstored.has(key) && this.removeOldestSent());
    this.hasWritten ||= !this.unstored.has(key);
    this.dispatchEvent(new Event('change'));
  }

  /** The server has a sent game, so only its stickers and its score need to stay. */
  private removeOldestSent(): boolean {
    const game = this.inState('sent').find(({ id }) => !this.unstored.has(`game.${id}`));
    if (game === undefined) return false;
    const key = `kept.${playerKey(game.name)}` as const;
    const kept = withKeptGame(this.note(key) ?? NO_KEEPSAKES, game);
    this.remove(game);
    this.setNote(key, kept);
    return true;
  }

  /** Asks the browser again. An entry that is damaged, or of a later version, is left there, and not seen. */
  private reread(key: string): void {
    if (this.unstored.has(key)) return;
    const entry = parseJson(withStorage((storage) => storage.getItem(PREFIX + key)) ?? '');
    if (isJsonObject(entry) && entry.version === VERSION) this.entries.set(key, entry);
    else this.entries.delete(key);
  }

  private load(): void {
    for (const key of this.entries.keys()) this.reread(key);
    for (const key of withStorage((storage) => Object.keys(storage)) ?? []) {
      if (key.startsWith(PREFIX)) this.reread(key.slice(PREFIX.length));
    }
  }
}

function write(key: string, value: unknown): boolean {
  const done = withStorage((storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  });
  return done ?? false;
}

/** Where storage is forbidden, even naming it throws. Where it is full, writing does. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** An unfinished game is given as far as it has gone. */
export function transcriptOf({ text, ifInterrupted }: KeptGame): string {
  return text + ifInterrupted;
}

function recordsOf(game: KeptGame): JsonObject[] {
  return transcriptOf(game).split('\n').map(parseJson).filter(isJsonObject);
}

export function isWorthSaving(game: KeptGame): boolean {
  return recordsOf(game).some(isTry);
}

/** The page wrote these records itself, so they are not replayed. */
export function withKeptGame(kept: Keepsakes, game: KeptGame): Keepsakes {
  const [start, ...moves] = recordsOf(game);
  const end = moves.pop();
  if (game.state === 'refused' || game.isRepeat || start?.type !== 'start' || end?.type !== 'end') {
    return kept;
  }
  return withGame(kept, { game: start.game, start, moves, end } as unknown as GameRecords);
}

function isKeptGame(entry: unknown): entry is KeptGame {
  return (
    isJsonObject(entry) &&
    isOneOf(STATES, entry.state) &&
    [entry.id, entry.mode, entry.text, entry.ifInterrupted, entry.name ?? ''].every(
      (field) => typeof field === 'string',
    ) &&
    [entry.startedAt, entry.heldUntil].every((field) => typeof field === 'number')
  );
}
