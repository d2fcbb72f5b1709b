import { byteLength } from '../../core/json-lines.js';
import { freshSeed } from '../../core/random.js';
import { dailySeed } from '../../games/lineword/rules/deal.js';
import type { Lesson } from '../../games/wordlink/spelling/results.js';
import {
  type DeviceState,
  type GameUpdate,
  type Intent,
  type Mode,
  MOST_POSTED,
  type View,
} from '../worker/messages.js';
import { ask, describeStop, outbox, players, store, teacher, voice } from './device.js';
import type { KeptGame } from './game-store.js';

const MINUTE_MS = 60_000;
/** A tab that is killed cannot release its game, so the hold expires by itself. */
const HOLD_MS = 10 * MINUTE_MS;
/** After this a player expects a new game. */
const RESUMABLE_MS = 12 * 60 * MINUTE_MS;

/** A player's games that they may go on with, newest first. */
export function unfinishedGames(name: string | undefined): KeptGame[] {
  return store.gamesOf(name).filter(isResumable).reverse();
}

/** Ends the unfinished games that nobody may go on with, and that no tab holds, so that they are sent. */
export function endAbandonedGames(): void {
  for (const game of store.inState('playing')) {
    if (!isResumable(game) && game.heldUntil < Date.now()) store.interrupt(game);
  }
}

/** A class's game is never resumed. The pupil's next starts with the words that are left, on any tablet. */
function isResumable({ state, startedAt }: KeptGame): boolean {
  return state === 'playing' && !teacher.isClass && Date.now() - startedAt < RESUMABLE_MS;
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
    // This comes before the outbox's own listener, which then sends what has been released.
    addEventListener('pagehide', () => this.release(), { signal, capture: true });
    // Timers stop while a tab sleeps.
    document.addEventListener('visibilitychange', refresh, { signal });
    voice.addEventListener('change', refresh, { signal });
    addEventListener('storage', () => this.isStillOurs(), { signal });
    this.begin(mode, name, seed).catch(this.fail);
  }

  get id(): string | undefined {
    return this.game?.id;
  }

  get isOver(): boolean {
    return this.game !== undefined && this.game.state !== 'playing';
  }

  readonly act = (intent: Intent): void => {
    if (this.game === undefined || this.isOver || this.listening.signal.aborted) return;
    const count = intent === undefined ? 0 : 1;
    this.unanswered += count;
    this.dispatchEvent(new Event('change'));
    ask('act', intent, deviceStateFor(this.game))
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
    outbox.sendUnfinished();
  }

  private async begin(mode: Mode, name: string | undefined, seed: string): Promise<void> {
    // A game that is sent meanwhile leaves the device, and the lesson may have been made just before it came.
    const history = store.spellingOf(name);
    await teacher.refresh(name);
    if (this.listening.signal.aborted) return;
    const ours = players.wordsOf(name ?? '');
    const lessons: Partial<Record<Mode, Lesson>> = {
      ours: ours && { ...ours, results: [] },
      spell: teacher.lessonOf(name),
    };
    if (mode in lessons && lessons[mode] === undefined) {
      this.stop('There are no words to spell.');
      return;
    }
    const date = teacher.today();
    const terms = { mode, name, seed, date, lesson: lessons[mode], history };
    const start = async (game: KeptGame): Promise<boolean> => {
      const { id, text: resume, isRepeat = false } = game;
      const request = { ...terms, id, resume, isRepeat, keepsakes: teacher.keepsakesOf(name, id) };
      const update = await ask('start', request, deviceStateFor(game));
      if (this.listening.signal.aborted) return true;
      // The time that a new game takes to set up is not the player's.
      if (update) this.take(resume ? game : { ...game, startedAt: Date.now() }, update);
      return update !== undefined;
    };
    const { file } = teacher.roster;
    const earlier = unfinishedGames(name).find((game) => game.mode === mode);
    if (earlier && (await start(earlier))) return;
    // It was begun with other words, on another day or by another release.
    if (earlier) store.interrupt(earlier);
    const isRepeat = mode === 'daily' && hasSeenDaily(name, date);
    const blank = { state: 'playing', text: '', ifInterrupted: '', heldUntil: 0 } as const;
    await start({ id: freshId(), mode, name, file, isRepeat, startedAt: Date.now(), ...blank });
    if (mode === 'daily') store.setNote('daily', date);
  }

  private take(before: KeptGame, { view, lines, ifInterrupted, staleInMs }: GameUpdate): void {
    const whole = before.text + lines + (ifInterrupted ?? '');
    if (byteLength(whole) > MOST_POSTED.bytes || whole.split('\n').length > MOST_POSTED.lines) {
      store.interrupt(before);
      this.stop('That game grew too long, so it has ended.');
      return;
    }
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
    if (game === undefined || this.isOver || store.latest(game.id)?.text === game.text) return true;
    this.stop('That game was changed or ended outside this tab.');
    return false;
  }

  private release(): void {
    const { game } = this;
    if (game === undefined || this.isOver || !this.isStillOurs()) return;
    if (isResumable(game)) store.put({ ...game, heldUntil: 0 });
    else store.interrupt(game);
  }

  private readonly fail = (error: unknown): void => {
    this.release();
    this.stop(describeStop(error));
  };

  private stop(trouble: string): void {
    this.trouble = trouble;
    this.listening.abort();
    this.dispatchEvent(new Event('change'));
  }
}

/** At home, a look under any name counts. A class shares its tablets, so there only the pupil's own games do. */
function hasSeenDaily(name: string | undefined, date: string): boolean {
  const isTheirs = teacher.keepsakesOf(name).daily?.seed === dailySeed(date);
  return isTheirs || (!teacher.isClass && store.note('daily') === date);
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
  return `${teacher.now()}-${random}`;
}
