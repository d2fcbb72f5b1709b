import { messageOf } from '../../core/errors.js';
import { stickerBook } from '../../games/wordlink/view/child-view.js';
import { EMBEDDED } from '../../library/built-ins.js';
import type { FromWorker, ToWorker } from './messages.js';
import { PageRunner } from './runner.js';

let runner: PageRunner | undefined;

function answer(message: ToWorker): FromWorker {
  if (message.kind === 'settings') {
    runner = new PageRunner(message.settings, EMBEDDED);
    return { kind: 'ready' };
  }
  if (runner === undefined) throw new Error('the words could not be loaded');
  if (message.kind === 'start') return runner.start(message.request, message.device);
  if (message.kind === 'act') return runner.act(message.intent, message.device);
  return { kind: 'stickers', book: stickerBook(message.name, message.history, EMBEDDED) };
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  try {
    postMessage(answer(data));
  } catch (error) {
    postMessage({ kind: 'failure', message: messageOf(error) } satisfies FromWorker);
  }
});
