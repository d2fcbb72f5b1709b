// Plays games as the page's worker does, with no browser.
import { PageRunner } from '#src/engine/page/runner';
import { GAMES } from '#src/games/index';
import { LINEWORD_MODES } from '#src/games/lineword/presenter/page';
import { WORDLINK_MODES } from '#src/games/wordlink/presenter/page';
import { SHELF } from '#src/library/shelf';

const MODES = { ...WORDLINK_MODES, games: { ...WORDLINK_MODES.games, ...LINEWORD_MODES.games } };

export const settingsIn = (html) => JSON.parse(/id="settings">(.*?)<\/script>/.exec(html)[1]);
export const runnerFor = (settings) => new PageRunner(settings, MODES, GAMES, SHELF);

/** `enter` takes a word or a line, and `act` the board's intents or their kinds. The game holds its `view`, its `text` so far, and the `moment`. */
export function beginGame(runner, request, moment) {
  const game = {
    text: request.resume ?? '',
    moment: { now: 0, canHear: true, isKept: true, ...moment },
  };
  const take = (update) => Object.assign(game, update, { text: game.text + update.lines });
  game.act = (...intents) => {
    for (const intent of intents) {
      take(runner.act(typeof intent === 'string' ? { kind: intent } : intent, game.moment));
    }
    return game;
  };
  const send = (line) => take(runner.act(line, game.moment));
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
  const defaults = { id: 'one', seed: '42', date: '2026-12-25', history: '' };
  return take(runner.start({ ...defaults, ...request }, game.moment));
}
