// The shell's styles come first, so that a game's own rules win over them.
import './shell.css';
import '../../games/wordlink/web/wordlink.css';
import '../../games/lineword/web/lineword.css';
import { render } from 'preact';
import { App } from './app.js';
import { outbox, store, teacher, voice } from './device.js';
import { endAbandonedGames } from './tab-game.js';

const SWEEP_MS = 60_000;

// An older browser fails on its way here, or lacks these. It is left with the sentence that the page starts with.
if ('toReversed' in Array.prototype && CSS.supports('height', '1dvh')) {
  voice.setQuiet(!teacher.isClass && store.note('quiet') === true);
  endAbandonedGames();
  setInterval(endAbandonedGames, SWEEP_MS);
  outbox.start();
  render(<App />, document.body);
  document.getElementById('unable')?.remove();
}
