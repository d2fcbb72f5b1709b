import type { FromWorker, PageSettings, ToWorker } from '../engine/page/messages.js';
import { GameStore } from './game-store.js';
import { keepSending } from './outbox.js';
import { BrowserVoice } from './voice.js';

/** What every screen of the page shares. */
export interface Device {
  readonly settings: PageSettings;
  readonly store: GameStore;
  readonly voice: BrowserVoice;
  /** Sends a message to the worker in which the games run, and gives its answer. */
  readonly ask: (message: ToWorker) => Promise<unknown>;
  /** Settles once the worker has its words. */
  readonly ready: Promise<unknown>;
}

export function openDevice(settings: PageSettings, workerSource: string): Device {
  const ask = startWorker(workerSource);
  const store = new GameStore();
  if (settings.isServed) keepSending(store);
  return {
    settings,
    store,
    voice: new BrowserVoice(),
    ask,
    ready: ask({ kind: 'settings', settings }),
  };
}

/** The worker's code is in the page itself, so that one file holds everything. */
function startWorker(source: string): Device['ask'] {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  const waiting: ((reply: FromWorker) => void)[] = [];
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => waiting.shift()?.(data);
  worker.onerror = () => {
    for (const settle of waiting.splice(0)) settle({ failure: 'this browser cannot run them' });
  };
  return (message) =>
    new Promise((resolve, reject) => {
      waiting.push((reply) =>
        'failure' in reply ? reject(new Error(reply.failure)) : resolve(reply.answer),
      );
      worker.postMessage(message);
    });
}
