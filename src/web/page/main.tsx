// The shell's styles come first, so that a game's own rules win over them.
import './shell.css';
import '../../games/wordlink/web/wordlink.css';
import '../../games/lineword/web/lineword.css';
import { render } from 'preact';
import { App } from './app.js';
import { settings, store } from './device.js';
import { keepSending } from './outbox.js';
import { endAbandonedGames } from './tab-game.js';

if (settings.isServed) keepSending(store);
endAbandonedGames();
render(<App />, document.body.appendChild(document.createElement('div')));
