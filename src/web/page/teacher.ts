import { localDate, utcDate } from '../../core/dates.js';
import { isJsonObject, type JsonObject, parseJson } from '../../core/json-lines.js';
import type { Lesson } from '../../games/wordlink/spelling/results.js';
import { playerKey } from '../../transcript/records.js';
import { listKey } from '../../words/written.js';
import { type Keepsakes, NO_KEEPSAKES } from '../worker/keepsakes.js';
import type { LessonReply, Roster } from '../worker/messages.js';
import {
  type GameStore,
  isWorthSaving,
  type KeptGame,
  type Notes,
  transcriptOf,
  withKeptGame,
} from './game-store.js';

// The page's side of its talk with the teacher's computer: it asks for lessons, and posts games.

/** A pupil waits no longer than this for a server that may be away. */
const PATIENCE_MS = 2500;

/** What the teacher's computer last said of the names, the words, the time and each pupil. It tells of new names or words by the event `change`. */
export class Teacher extends EventTarget {
  constructor(
    public roster: Roster,
    private readonly store: GameStore,
  ) {
    super();
  }

  get isClass(): boolean {
    return this.roster.pupils !== undefined;
  }

  /** Asks the server afresh, and about this player too. If it does not answer, what it said last stands. */
  async refresh(name?: string): Promise<void> {
    if (this.roster.file === undefined) return;
    const query = name && this.isClass ? `?name=${encodeURIComponent(name)}` : '';
    const { body } = await askServer(`lesson${query}`, PATIENCE_MS);
    if (typeof body.time !== 'number' || !isJsonObject(body.roster)) return;
    const { roster, time, zone, pupil } = body as unknown as LessonReply;
    this.roster = roster;
    this.store.setNote('clock', { skew: time - Date.now(), zone });
    if (pupil) this.store.setNote(this.keyOf(name), pupil);
    this.dispatchEvent(new Event('change'));
  }

  /** In milliseconds since 1970. A tablet's own clock may be a year out. */
  now(): number {
    return Date.now() + (this.clock()?.skew ?? 0);
  }

  today(): string {
    const zone = this.clock()?.zone;
    return zone === undefined ? localDate(new Date()) : utcDate(this.now() + zone);
  }

  pupilNamed(name: string | undefined): { name: string; list: number } | undefined {
    return this.roster.pupils?.find((pupil) => playerKey(pupil.name) === playerKey(name));
  }

  /** Undefined if the teacher has given this player no words. */
  lessonOf(name: string | undefined): Lesson | undefined {
    const list = this.roster.lists[this.pupilNamed(name)?.list ?? 0];
    const record = this.store.note(this.keyOf(name));
    return list && { ...list, results: record?.list === listKey(list.words) ? record.results : [] };
  }

  /** Those that the server knows of, and those of the games that are still on this device, but for one that is being played. */
  keepsakesOf(name: string | undefined, playing?: string): Keepsakes {
    const { store } = this;
    const before =
      store.note(this.keyOf(name)) ?? store.note(`kept.${playerKey(name)}`) ?? NO_KEEPSAKES;
    return store
      .gamesOf(name)
      .filter(({ id }) => id !== playing)
      .reduce(withKeptGame, before);
  }

  private clock(): Notes['clock'] | undefined {
    return this.roster.file === undefined ? undefined : this.store.note('clock');
  }

  private keyOf(name: string | undefined): `lesson.${string}` {
    return `lesson.${this.roster.file ?? ''}.${playerKey(name)}`;
  }
}

/** A network's sign-in page may answer in the server's place, by a redirect or with 200. So only what the body says counts. */
async function askServer(
  path: string,
  patienceMs: number,
  request: RequestInit = {},
): Promise<{ status: number; body: JsonObject }> {
  try {
    const response = await fetch(path, {
      ...request,
      signal: AbortSignal.timeout(patienceMs),
      redirect: 'error',
    });
    const body = parseJson(await response.text());
    return { status: response.status, body: isJsonObject(body) ? body : {} };
  } catch {
    return { status: 0, body: {} };
  }
}

const RETRY_MS = 3000;
const POST_PATIENCE_MS = 15_000;
/** A browser finishes a request after its page has gone, but only up to 64 KiB of them. */
const MOST_KEPT_ALIVE = 30_000;

/** Posts games to the server, and goes on trying while it is away. */
export class Outbox {
  private isSending = false;
  /** How much of each unfinished game's text the server should have, and how much it has. */
  private readonly wanted = new Map<string, number>();
  private readonly sent = new Map<string, number>();

  constructor(
    private readonly store: GameStore,
    private readonly teacher: Teacher,
  ) {}

  start(): void {
    this.store.addEventListener('change', () => queueMicrotask(this.send));
    setInterval(this.send, RETRY_MS);
    addEventListener('pagehide', this.sendUnfinished);
    document.addEventListener('visibilitychange', () => document.hidden && this.sendUnfinished());
    this.sendUnfinished();
  }

  /** For when a game may never be taken up again. */
  readonly sendUnfinished = (): void => {
    for (const game of this.store.inState('playing').filter(isWorthSaving)) {
      this.wanted.set(game.id, game.text.length);
    }
    this.send();
  };

  private readonly send = (): void => {
    if (this.isSending || this.teacher.roster.file === undefined) return;
    this.isSending = true;
    void this.sendAll().finally(() => (this.isSending = false));
  };

  private async sendAll(): Promise<void> {
    const { store, teacher } = this;
    for (const game of store.inState('playing', 'waiting')) {
      const isOurs = (game.file ?? teacher.roster.file) === teacher.roster.file;
      const isBehind = (this.sent.get(game.id) ?? 0) < (this.wanted.get(game.id) ?? 0);
      if (!isOurs || (game.state === 'playing' && !isBehind)) continue;
      const state = await post(game);
      // A server that is away, busy or another class's would say the same to the other games.
      if (state === undefined) break;
      if (game.state === 'playing') this.sent.set(game.id, game.text.length);
      else if (store.latest(game.id)) store.put({ ...game, state });
    }
    // The server keeps a pupil's games and stickers, so a sent one has no place on a class's tablet.
    for (const game of store.inState('sent')) if (teacher.pupilNamed(game.name)) store.remove(game);
  }
}

/** What has become of the game, or undefined if it must be sent again. */
async function post(game: KeptGame): Promise<'sent' | 'refused' | undefined> {
  const text = transcriptOf(game);
  const request = { method: 'POST', body: text, keepalive: text.length < MOST_KEPT_ALIVE };
  const { status, body } = await askServer(
    game.file ? `games?file=${game.file}` : 'games',
    POST_PATIENCE_MS,
    request,
  );
  if (status === 200 && Array.isArray(body.saved) && body.saved.includes(game.id)) return 'sent';
  return status === 413 || (status === 422 && 'refused' in body) ? 'refused' : undefined;
}
