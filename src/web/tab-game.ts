import { localDate } from '../core/dates.js';
import { messageOf } from '../core/errors.js';
import { freshSeed } from '../core/random.js';
import type { GameUpdate, Moment } from '../engine/page/messages.js';
import { playerKey } from '../engine/play/players.js';
import type { Device } from './device.js';
import type { GameStore, KeptGame } from './game-store.js';

const MINUTE_MS = 60_000;
/** A tab that is killed cannot let go of its game, so its hold runs out. */
const HOLD_MS = 10 * MINUTE_MS;
/** After this a player expects a new game, and perhaps a new list or another day's board. */
const RESUMABLE_MS = 12 * 60 * MINUTE_MS;

export interface Order {
  readonly mode: string;
  readonly name: string | undefined;
  /** Undefined for a fresh one. */
  readonly seed: string | undefined;
}

/** A player's games that they may go on with, newest first. */
export function unfinishedGames(store: GameStore, name: string | undefined): KeptGame[] {
  return store
    .inState('playing')
    .filter((game) => playerKey(game.name) === playerKey(name))
    .filter(isResumable)
    .reverse();
}

/** Ends the games that nobody can go on with any more, so that they are sent even if no other game is begun. */
export function endStaleGames(store: GameStore): void {
  for (const game of store.inState('playing')) {
    if (!isResumable(game) && game.heldUntil < Date.now()) store.interrupt(game);
  }
}

function isResumable({ startedAt }: KeptGame): boolean {
  return Date.now() - startedAt < RESUMABLE_MS;
}

/** One game in this tab. It passes the player's intents to the worker, and stores each move that comes back. */
export class TabGame extends EventTarget {
  /** Undefined until the game is set up. */
  view: unknown;
  /** The intents that the view does not show yet, with undefined for a mere refresh. */
  pending: readonly unknown[] = [];
  /** Why the game cannot go on here, if it cannot. */
  trouble: string | undefined;
  private game: KeptGame | undefined;
  private timer: number | undefined;
  private readonly listening = new AbortController();

  constructor(
    private readonly device: Device,
    order: Order,
  ) {
    super();
    const { signal } = this.listening;
    const refresh = (): void => this.act(undefined);
    addEventListener('pagehide', () => this.letGo(), { signal });
    // Timers stop while a tab sleeps.
    document.addEventListener('visibilitychange', refresh, { signal });
    device.voice.addEventListener('change', refresh, { signal });
    addEventListener('storage', () => this.isStillOurs(), { signal });
    this.begin(order).catch(this.fail);
  }

  get isOver(): boolean {
    return this.game !== undefined && this.game.state !== 'playing';
  }

  /** With no intent, it only brings the view up to date. */
  readonly act = (intent: unknown): void => {
    if (this.game === undefined || this.isOver || this.listening.signal.aborted) return;
    const { startedAt } = this.game;
    this.pending = [...this.pending, intent];
    this.dispatchEvent(new Event('change'));
    this.device
      .ask({ kind: 'act', intent, moment: this.momentSince(startedAt) })
      .then((update) => {
        this.pending = this.pending.slice(1);
        if (this.game && !this.isOver && this.isStillOurs()) {
          this.take(this.game, update as GameUpdate);
        }
      })
      .catch(this.fail);
  };

  close(): void {
    this.letGo();
    this.listening.abort();
    clearTimeout(this.timer);
  }

  private async begin({ mode, name, seed = freshSeed() }: Order): Promise<void> {
    const { store, ready } = this.device;
    await ready;
    const earlier = unfinishedGames(store, name).find((game) => game.mode === mode);
    for (const game of store.inState('playing')) {
      if (game.id !== earlier?.id && game.heldUntil < Date.now()) store.interrupt(game);
    }
    try {
      if (earlier) {
        await this.start(earlier, seed);
        return;
      }
    } catch {
      // It was begun with other words or another release, and would not go on as it began.
      if (earlier) store.interrupt(earlier);
    }
    const blank = { state: 'playing', text: '', ifInterrupted: '', heldUntil: 0 } as const;
    return this.start({ id: freshId(), mode, name, startedAt: Date.now(), ...blank }, seed);
  }

  private async start(game: KeptGame, seed: string): Promise<void> {
    const { id, mode, name, text, startedAt } = game;
    const history = this.device.store.history();
    const date = localDate(new Date());
    const request = { id, mode, name, seed, date, history, resume: text || undefined };
    const moment = this.momentSince(startedAt);
    const update = await this.device.ask({ kind: 'start', request, moment });
    if (this.listening.signal.aborted) return;
    // The time that a new game takes to set up is not the player's.
    this.take(text ? game : { ...game, startedAt: Date.now() }, update as GameUpdate);
  }

  private take(before: KeptGame, { view, lines, ifInterrupted, staleInMs }: GameUpdate): void {
    if (this.game === undefined || lines !== '') {
      this.game = {
        ...before,
        state: ifInterrupted === null ? 'waiting' : 'playing',
        text: before.text + lines,
        ifInterrupted: ifInterrupted ?? '',
        heldUntil: Date.now() + HOLD_MS,
      };
      this.device.store.put(this.game);
    }
    this.view = view;
    clearTimeout(this.timer);
    if (staleInMs < Infinity) this.timer = setTimeout(() => this.act(undefined), staleInMs);
    this.dispatchEvent(new Event('change'));
  }

  /** Two tabs may have taken up one game. The first to make a move keeps it. */
  private isStillOurs(): boolean {
    const { game, listening } = this;
    if (listening.signal.aborted) return false;
    if (game === undefined || this.device.store.latest(game.id)?.text === game.text) return true;
    this.stop('That game was changed or ended outside this tab.');
    return false;
  }

  private letGo(): void {
    if (this.game && !this.isOver && this.isStillOurs()) {
      this.device.store.put({ ...this.game, heldUntil: 0 });
    }
  }

  private momentSince(startedAt: number): Moment {
    const { voice, store } = this.device;
    const now = Math.max(0, Date.now() - startedAt);
    return { now, canHear: voice.canHear, isKept: store.canKeep };
  }

  private readonly fail = (error: unknown): void =>
    this.stop(`The games have stopped: ${messageOf(error)}.`);

  private stop(trouble: string): void {
    this.trouble = trouble;
    this.listening.abort();
    this.dispatchEvent(new Event('change'));
  }
}

/**
 * It starts with the time, by which a report puts one day's games in order, however late they arrive.
 * `crypto.randomUUID` is missing at a plain address on a network.
 */
function freshId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const random = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return `${Date.now()}-${random}`;
}
