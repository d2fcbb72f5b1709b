import { messageOf } from '../../core/errors.js';
import type { PageSettings } from '../worker/messages.js';
import type { PageRunner } from '../worker/runner.js';
import { GameStore } from './game-store.js';
import { Players } from './players.js';
import { Outbox, Teacher } from './teacher.js';
import { BrowserVoice } from './voice.js';

// What every screen shares. A page has exactly one of each.

/** A worker that the system has killed says nothing, so one that is silent for so many seconds counts as dead. */
const LONGEST_SILENCE = 15;

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

export const settings = JSON.parse(textOf('settings')) as PageSettings;
export const store = new GameStore();
export const teacher = new Teacher(settings, store);
export const outbox = new Outbox(store, teacher);
export const players = new Players(store, teacher);
export const voice = new BrowserVoice();

interface Answer {
  readonly value?: unknown;
  readonly failure?: string;
}

/** The worker answers calls in their order. */
const waiting: ((answer: Answer) => void)[] = [];
let silence = 0;
let worker: Worker | undefined = startWorker();

// Ticks are counted, since the time also passes while a tablet sleeps.
setInterval(() => {
  if (waiting.length > 0 && ++silence > LONGEST_SILENCE) dropWorker();
}, 1000);

/** The worker in which the games run. Its code is in the page itself, so that one file holds everything. */
function startWorker(): Worker {
  const code = new Blob([textOf('worker')], { type: 'text/javascript' });
  const fresh = new Worker(URL.createObjectURL(code));
  fresh.onmessage = ({ data }: MessageEvent<Answer>) => {
    silence = 0;
    waiting.shift()?.(data);
  };
  fresh.onerror = () => fresh === worker && dropWorker();
  fresh.postMessage(settings);
  return fresh;
}

function dropWorker(): void {
  worker?.terminate();
  worker = undefined;
  silence = 0;
  for (const settle of waiting.splice(0)) settle({ failure: 'the browser stopped running them' });
}

/** Calls a method of the worker's runner. A worker that has died is replaced, and has then forgotten its game. */
export async function ask<Method extends keyof PageRunner>(
  method: Method,
  ...args: Parameters<PageRunner[Method]>
): Promise<ReturnType<PageRunner[Method]>> {
  worker ??= startWorker();
  worker.postMessage([method, ...args]);
  const { value, failure } = await new Promise<Answer>((resolve) => waiting.push(resolve));
  if (failure !== undefined) throw new Error(failure);
  return value as ReturnType<PageRunner[Method]>;
}

/** What the page says when `ask` fails. */
export const describeStop = (error: unknown): string =>
  `The games have stopped: ${messageOf(error)}.`;
