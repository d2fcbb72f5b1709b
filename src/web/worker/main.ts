import { messageOf } from '../../core/errors.js';
import type { PageSettings } from './messages.js';
import { PageRunner } from './runner.js';

// The first message has the settings. Each later one calls a method of the runner, and gets one answer, in order.

let runner: PageRunner | undefined;

addEventListener(
  'message',
  ({ data }: MessageEvent<PageSettings | [keyof PageRunner, ...unknown[]]>) => {
    if (!Array.isArray(data)) {
      runner = new PageRunner(data);
      return;
    }
    try {
      if (runner === undefined) throw new Error('the words could not be loaded');
      const [method, ...args] = data;
      postMessage({
        value: (runner[method] as (...given: unknown[]) => unknown).apply(runner, args),
      });
    } catch (error) {
      postMessage({ failure: messageOf(error) });
    }
  },
);
