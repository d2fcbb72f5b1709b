// Prints how often a simulated child beats the computer at WordLink.
import { shareOfGamesWon } from './child-model.mjs';

const GAMES = 2000;

for (const options of ['--goal 10 --retries 3', '--goal 10', '--retries 3', '--retries 0']) {
  const share = await shareOfGamesWon(GAMES, options.split(' '));
  console.log(`${options.padEnd(22)} wins ${(100 * share).toFixed(1)}% of ${GAMES} games`);
}
