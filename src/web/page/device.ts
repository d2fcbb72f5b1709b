import type { FromWorker, PageSettings, ToWorker } from '../worker/messages.js';
import { GameStore } from './game-store.js';
import { BrowserVoice } from './voice.js';

// What every screen shares. A page has exactly one of each.

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

export const settings = JSON.parse(textOf('settings')) as PageSettings;
export const store = new GameStore();
export const voice = new BrowserVoice();

/** The worker's code is in the page itself, so that one file holds everything. */
const code = new Blob([textOf('worker')], { type: 'text/javascript' });
const worker = new Worker(URL.createObjectURL(code));
const waiting: ((answer: FromWorker) => void)[] = [];
worker.onmessage = ({ data }: MessageEvent<FromWorker>) => waiting.shift()?.(data);
worker.onerror = () => {
  const failure = { kind: 'failure', message: 'this browser cannot run them' } as const;
  for (const settle of waiting.splice(0)) settle(failure);
};

/** Sends a message to the worker in which the games run, and gives its answer. */
export async function ask(message: ToWorker): Promise<FromWorker> {
  worker.postMessage(message);
  const answer = await new Promise<FromWorker>((resolve) => waiting.push(resolve));
  if (answer.kind === 'failure') throw new Error(answer.message);
  return answer;
}

/** Settles once the worker has its words. */
export const ready = ask({ kind: 'settings', settings });
