import { localDate } from '../../core/dates.js';
import { messageOf } from '../../core/errors.js';
import { freshSeed } from '../../core/random.js';
import { playerKey } from '../../transcript/records.js';
import type { DeviceState, FromWorker, Intent, Mode, View } from '../worker/messages.js';
import { ask, ready, store, voice } from './device.js';
import type { KeptGame } from './game-store.js';

const MINUTE_MS = 60_000;
/** A tab that is killed cannot release its game, so the hold expires by itself. */
const HOLD_MS = 10 * MINUTE_MS;
/** After this a player expects a new game, and perhaps a new list or another day's board. */
const RESUMABLE_MS = 12 * 60 * MINUTE_MS;

/** A player's games that they may go on with, newest first. */
export function unfinishedGames(name: string | undefined): KeptGame[] {
  return store
    .inState('playing')
    .filter((game) => playerKey(game.name) === playerKey(name))
    .filter(isResumable)
    .reverse();
}

/**
 * Ends as interrupted the unfinished games that no tab holds, so that they are sent. By default it spares
 * those that a player may still go on with.
 */
export function endAbandonedGames(isSpared = isResumable): void {
  for (const game of store.inState('playing')) {
    if (!isSpared(game) && game.heldUntil < Date.now()) store.interrupt(game);
  }
}

function isResumable({ startedAt }: KeptGame): boolean {
  return Date.now() - startedAt < RESUMABLE_MS;
}

/** One game in this tab. It passes the player's intents to the worker, and stores each move that comes back. */
export class TabGame extends EventTarget {
  /** Undefined until the game is set up. */
  view: View | undefined;
  /** How many of the player's intents the view does not show yet. */
  unanswered = 0;
  /** Why the game cannot go on here, if it cannot. */
  trouble: string | undefined;
  private game: KeptGame | undefined;
  private timer: number | undefined;
  private readonly listening = new AbortController();

  constructor(mode: Mode, name: string | undefined, seed = freshSeed()) {
    super();
    const { signal } = this.listening;
    const refresh = (): void => this.act(undefined);
    addEventListener('pagehide', () => this.release(), { signal });
    // Timers stop while a tab sleeps.
    document.addEventListener('visibilitychange', refresh, { signal });
    voice.addEventListener('change', refresh, { signal });
    addEventListener('storage', () => this.isStillOurs(), { signal });
    this.begin(mode, name, seed).catch(this.fail);
  }

  get isOver(): boolean {
    return this.game !== undefined && this.game.state !== 'playing';
  }

  readonly act = (intent: Intent): void => {
    if (this.game === undefined || this.isOver || this.listening.signal.aborted) return;
    const count = intent === undefined ? 0 : 1;
    this.unanswered += count;
    this.dispatchEvent(new Event('change'));
    ask({ kind: 'act', intent, device: deviceStateFor(this.game) })
      .then((answer) => {
        this.unanswered -= count;
        if (this.game && !this.isOver && this.isStillOurs()) this.take(this.game, answer);
      })
      .catch(this.fail);
  };

  close(): void {
    this.release();
    this.listening.abort();
    clearTimeout(this.timer);
  }

  private async begin(mode: Mode, name: string | undefined, seed: string): Promise<void> {
    await ready;
    const earlier = unfinishedGames(name).find((game) => game.mode === mode);
    endAbandonedGames(({ id }) => id === earlier?.id);
    if (earlier) {
      try {
        await this.start(earlier, mode, seed);
        return;
      } catch {
        // It was begun with other words or another release, and would not go on as it began.
        store.interrupt(earlier);
      }
    }
    const blank = { state: 'playing', text: '', ifInterrupted: '', heldUntil: 0 } as const;
    return this.start({ id: freshId(), mode, name, startedAt: Date.now(), ...blank }, mode, seed);
  }

  private async start(game: KeptGame, mode: Mode, seed: string): Promise<void> {
    const { id, name, text } = game;
    const date = localDate(new Date());
    const request = { id, mode, name, seed, date, history: store.history(), resume: text };
    const answer = await ask({ kind: 'start', request, device: deviceStateFor(game) });
    if (this.listening.signal.aborted) return;
    // The time that a new game takes to set up is not the player's.
    this.take(text ? game : { ...game, startedAt: Date.now() }, answer);
  }

  private take(before: KeptGame, answer: FromWorker): void {
    if (answer.kind !== 'update') return;
    const { view, lines, ifInterrupted, staleInMs } = answer;
    if (this.game === undefined || lines !== '') {
      this.game = {
        ...before,
        state: ifInterrupted === null ? 'waiting' : 'playing',
        text: before.text + lines,
        ifInterrupted: ifInterrupted ?? '',
        heldUntil: Date.now() + HOLD_MS,
      };
      store.put(this.game);
    }
    this.view = view;
    clearTimeout(this.timer);
    if (staleInMs < Infinity) this.timer = setTimeout(() => this.act(undefined), staleInMs);
    this.dispatchEvent(new Event('change'));
  }

  /** Two tabs may have taken up one game. The first to make a move keeps it. */
  private isStillOurs(): boolean {
    const { game } = this;
    if (this.listening.signal.aborted) return false;
    if (game === undefined || store.latest(game.id)?.text === game.text) return true;
    this.stop('That game was changed or ended outside this tab.');
    return false;
  }

  private release(): void {
    if (this.game && !this.isOver && this.isStillOurs()) {
      store.put({ ...this.game, heldUntil: 0 });
    }
  }

  private readonly fail = (error: unknown): void =>
    this.stop(`The games have stopped: ${messageOf(error)}.`);

  private stop(trouble: string): void {
    this.trouble = trouble;
    this.listening.abort();
    this.dispatchEvent(new Event('change'));
  }
}

function deviceStateFor({ startedAt }: KeptGame): DeviceState {
  const now = Math.max(0, Date.now() - startedAt);
  return { now, canHear: voice.canHear, isKept: store.canKeep };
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
