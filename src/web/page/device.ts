import { messageOf } from '../../core/errors.js';
import type { PageSettings } from '../worker/messages.js';
import type { PageRunner } from '../worker/runner.js';
import { GameStore } from './game-store.js';
import { LocalStore } from './local-store.js';
import { Players } from './players.js';
import { Outbox, Teacher } from './teacher.js';
import { BrowserVoice } from './voice.js';

// What every screen shares. A page has exactly one of each.

/** A worker that the system has killed says nothing, so one that is silent for so many seconds counts as dead. */
const LONGEST_SILENCE = 15;

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

export const settings = JSON.parse(textOf('settings')) as PageSettings;
export const local = new LocalStore();
export const store = new GameStore(local);
export const teacher = new Teacher(settings, store);
export const outbox = new Outbox(store, teacher);
export const players = new Players(store, teacher);
export const voice = new BrowserVoice();

/** The worker in which the games run. Its code is in the page itself, so that one file holds everything. */
class GameWorker {
  isDead = false;
  private readonly worker = new Worker(
    URL.createObjectURL(new Blob([textOf('worker')], { type: 'text/javascript' })),
  );
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private silence = 0;
  // Ticks are counted, since the time also passes while a tablet sleeps.
  private readonly watch = setInterval(() => {
    if (this.waiting.length > 0 && ++this.silence > LONGEST_SILENCE) this.die();
  }, 1000);

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.silence = 0;
      this.waiting.shift()?.(data);
    };
    this.worker.onerror = () => this.die();
    this.worker.postMessage(settings);
  }

  call(message: unknown[]): Promise<Answer> {
    this.worker.postMessage(message);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private die(): void {
    this.isDead = true;
    clearInterval(this.watch);
    this.worker.terminate();
    for (const settle of this.waiting.splice(0)) {
      settle({ failure: 'the browser stopped running them' });
    }
  }
}

interface Answer {
  readonly value?: unknown;
  readonly failure?: string;
}

let worker = new GameWorker();

/** Calls a method of the worker's runner. A worker that has died is replaced, and has then forgotten its game. */
export async function ask<Method extends keyof PageRunner>(
  method: Method,
  ...args: Parameters<PageRunner[Method]>
): Promise<ReturnType<PageRunner[Method]>> {
  if (worker.isDead) worker = new GameWorker();
  const { value, failure } = await worker.call([method, ...args]);
  if (failure !== undefined) throw new Error(failure);
  return value as ReturnType<PageRunner[Method]>;
}

/** What the page says when `ask` fails. */
export const describeStop = (error: unknown): string =>
  `The games have stopped: ${messageOf(error)}.`;
