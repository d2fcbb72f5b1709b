import { messageOf } from './core/errors.js';
import type { FromWorker, ToWorker } from './engine/page/messages.js';
import type { PageModes } from './engine/page/page-game.js';
import { PageRunner } from './engine/page/runner.js';
import { LINEWORD_MODES } from './games/lineword/presenter/page.js';
import { WORDLINK_MODES } from './games/wordlink/presenter/page.js';
import { SHELF } from './library/shelf.js';

// The entry point of the page's worker. It joins the games to the runner, which knows none of them.

const MODES: PageModes = {
  games: { ...WORDLINK_MODES.games, ...LINEWORD_MODES.games },
  albums: { ...WORDLINK_MODES.albums, ...LINEWORD_MODES.albums },
};

let runner: PageRunner | undefined;

function answer(message: ToWorker): unknown {
  if (message.kind === 'settings') {
    runner = new PageRunner(message.settings, MODES, SHELF);
    return undefined;
  }
  if (runner === undefined) throw new Error('the words could not be loaded');
  if (message.kind === 'album') return runner.album(message.mode, message.visitor);
  if (message.kind === 'start') return runner.start(message.request, message.moment);
  return runner.act(message.intent, message.moment);
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  let reply: FromWorker;
  try {
    reply = { answer: answer(data) };
  } catch (error) {
    reply = { failure: messageOf(error) };
  }
  postMessage(reply);
});
