import { isOneOf } from '../../core/arrays.js';
import { isJsonObject, parseJson } from '../../core/json-lines.js';

// The games on this device, in localStorage. This is a stored format: see docs/web.md. Each game has a
// key of its own, so that two tabs never write over each other's games.

const PREFIX = 'wordgames.game.';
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
}

/** Tells of each change by the event `change`. */
export class GameStore extends EventTarget {
  private stored = new Map<string, KeptGame>();
  /** What the browser would not store. It lasts as long as the page does. */
  private readonly unstored = new Map<string, KeptGame>();
  private readonly isWritable = write('wordgames.version', VERSION);

  constructor() {
    super();
    this.load();
    addEventListener('storage', ({ key }) => {
      if (key === null) this.load();
      else this.read(key);
      this.dispatchEvent(new Event('change'));
    });
  }

  get canKeep(): boolean {
    return this.isWritable && this.unstored.size === 0;
  }

  /** Oldest first. */
  inState(...states: KeptGame['state'][]): KeptGame[] {
    return [...new Map([...this.stored, ...this.unstored]).values()]
      .filter(({ state }) => states.includes(state))
      .sort((one, other) => one.startedAt - other.startedAt);
  }

  /** The transcripts of all finished games. */
  history(): string {
    return this.inState('waiting', 'sent', 'refused')
      .map(({ text }) => text)
      .join('');
  }

  /** Every game in which a move was made, or that has ended. An unfinished one is given as interrupted. */
  toSave(): KeptGame[] {
    return this.inState(...STATES)
      .filter(hasBegun)
      .map((game) => (game.state === 'playing' ? interrupted(game) : game));
  }

  /** It asks the browser again, since a tab that slept may not yet have been told of a change. */
  latest(id: string): KeptGame | undefined {
    this.read(PREFIX + id);
    return this.unstored.get(id) ?? this.stored.get(id);
  }

  put(game: KeptGame): void {
    const isStored = write(PREFIX + game.id, { version: VERSION, ...game });
    this.unstored.delete(game.id);
    (isStored ? this.stored : this.unstored).set(game.id, game);
    this.dispatchEvent(new Event('change'));
  }

  /** Ends an unfinished game as interrupted, and keeps it. As at a terminal, one with no move is not kept. */
  interrupt(game: KeptGame): void {
    if (hasBegun(game)) {
      this.put(interrupted(game));
      return;
    }
    withStorage((storage) => storage.removeItem(PREFIX + game.id));
    this.stored.delete(game.id);
    this.unstored.delete(game.id);
  }

  private load(): void {
    this.stored = new Map();
    for (const key of withStorage((storage) => Object.keys(storage)) ?? []) this.read(key);
  }

  /** An entry that is damaged, or of a later version, is left as it is. */
  private read(key: string): void {
    if (!key.startsWith(PREFIX)) return;
    const entry = parseJson(withStorage((storage) => storage.getItem(key)) ?? '');
    if (isKeptGame(entry)) this.stored.set(entry.id, entry);
    else this.stored.delete(key.slice(PREFIX.length));
  }
}

/** Whether it has a record after its start. */
export function hasBegun({ text }: KeptGame): boolean {
  return text.trimEnd().includes('\n');
}

function interrupted(game: KeptGame): KeptGame {
  return { ...game, state: 'waiting', text: game.text + game.ifInterrupted, ifInterrupted: '' };
}

function isKeptGame(entry: unknown): entry is KeptGame {
  return (
    isJsonObject(entry) &&
    entry.version === VERSION &&
    isOneOf(STATES, entry.state) &&
    [entry.id, entry.mode, entry.text, entry.ifInterrupted, entry.name ?? ''].every(
      (field) => typeof field === 'string',
    ) &&
    [entry.startedAt, entry.heldUntil].every((field) => typeof field === 'number')
  );
}

function write(key: string, value: unknown): boolean {
  const done = withStorage((storage) => {
    storage.setItem(key, JSON.stringify(value));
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
