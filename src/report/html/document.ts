import type { ClassProgress } from '../gradebook.js';
import { nameOf } from '../wording.js';
import { classPage, idOfPlayer } from './class-page.js';
import { markup } from './markup.js';
import { playerPage } from './player-page.js';
import { styleSheet } from './style.js';

/** The most games of one player that are shown move by move. */
export const RECENT_GAMES = 6;
/** And of all players together, so that a whole school's report can be mailed. */
const GAMES_IN_FULL = 900;

/** The page has no script, and a browser is told to run none and to fetch nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** One web page, a piece at a time. A report on one player is that player's page alone. */
export function* progressHtml(progress: ClassProgress): Generator<string> {
  const { players } = progress;
  const isInClass = players.length > 1;
  // Browsers print the title on every sheet, so it names nobody unless every sheet is theirs.
  const named = isInClass ? [] : players.filter(({ name }) => name !== null);
  const title = ['Word games report', ...named.map(nameOf)].join(': ');
  yield markup`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>\n`.html;
  yield `<style>${styleSheet()}</style>\n</head>\n<body>\n<main>\n`;
  if (players.length === 0) yield '<h1 class="page">No games yet</h1>\n';
  if (isInClass) yield classPage(progress).html;
  const gamesShown = Math.ceil(GAMES_IN_FULL / players.length);
  for (const [place, player] of players.entries()) {
    yield playerPage(player, { id: idOfPlayer(place), gamesShown, isInClass }).html;
  }
  yield '</main>\n</body>\n</html>\n';
}
