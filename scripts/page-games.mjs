// Plays games as the page's worker does, with no browser.
import { NO_KEEPSAKES } from '#src/web/worker/keepsakes';
import { PageRunner } from '#src/web/worker/runner';

export const settingsIn = (html) => JSON.parse(/id="settings">(.*?)<\/script>/.exec(html)[1]);
export const runnerFor = (settings) => Object.assign(new PageRunner(settings), { settings });

/** `enter` takes a word or a line, and `act` the board's intents or their kinds, and says yes to any question. The game holds its `view`, its `text` so far, and the `device`. */
export function beginGame(runner, request, device) {
  const game = {
    text: request.resume ?? '',
    device: { now: 0, canHear: true, isKept: true, ...device },
  };
  const take = (update) => Object.assign(game, update, { text: game.text + update.lines });
  game.act = (...intents) => {
    for (const intent of intents) {
      take(runner.act(typeof intent === 'string' ? { kind: intent } : intent, game.device));
      if (game.view.asking) game.act('yes');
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
  const lesson =
    request.mode === 'spell' ? { ...runner.settings.lists[0], results: [] } : undefined;
  const past = { history: '', keepsakes: NO_KEEPSAKES, isRepeat: false, resume: '' };
  const update = runner.start(
    { id: 'one', seed: '42', date: '2026-12-25', lesson, ...past, ...request },
    game.device,
  );
  return update && take(update);
}
