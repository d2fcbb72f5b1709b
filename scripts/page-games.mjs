// Plays games as the page's worker does, with no browser.
import { EMBEDDED } from '#src/library/built-ins';
import { PageRunner } from '#src/web/worker/runner';

export const settingsIn = (html) => JSON.parse(/id="settings">(.*?)<\/script>/.exec(html)[1]);
export const runnerFor = (settings) => new PageRunner(settings, EMBEDDED);

/** `enter` takes a word or a line, and `act` the board's intents or their kinds. The game holds its `view`, its `text` so far, and the `device`. */
export function beginGame(runner, request, device) {
  const game = {
    text: request.resume ?? '',
    device: { now: 0, canHear: true, isKept: true, ...device },
  };
  const take = (update) => Object.assign(game, update, { text: game.text + update.lines });
  game.act = (...intents) => {
    for (const intent of intents) {
      take(runner.act(typeof intent === 'string' ? { kind: intent } : intent, game.device));
    }
    return game;
  };
  const send = (line) => take(runner.act(line, game.device));
  game.enter = (word) =>
    game.view.game === 'wordlink'
      ? send(word)
      : game.act(...[...word].map((character) => ({ kind: 'letter', character })), 'submit');
  game.copy = () => {
    while (game.view.step !== 'copy') send(game.view.step === 'look' ? '' : '/hint');
    return send(game.view.shown);
  };
  game.win = () => {
    while (!game.view.end) game.copy();
    return game;
  };
  const defaults = { id: 'one', seed: '42', date: '2026-12-25', history: '', resume: '' };
  return take(runner.start({ ...defaults, ...request }, game.device));
}
