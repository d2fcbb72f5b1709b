import { messageOf } from '../../core/errors.js';
import type { PageSettings } from './messages.js';
import { PageRunner } from './runner.js';

// The first message has the settings. Each later one calls a method of the runner, and gets one answer, in order.

onmessage = ({ data: settings }: MessageEvent<PageSettings>) => {
  const runner = new PageRunner(settings);
  onmessage = ({ data: [method, ...args] }: MessageEvent<[keyof PageRunner, ...unknown[]]>) => {
    try {
      const value = (runner[method] as (...given: unknown[]) => unknown).apply(runner, args);
      postMessage({ value });
    } catch (error) {
      postMessage({ failure: messageOf(error) });
    }
  };
};
