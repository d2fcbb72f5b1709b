import { render } from 'preact';
import '../../games/lineword/web/lineword.css';
import '../../games/wordlink/web/wordlink.css';
import { App } from './app.js';
import { settings, store } from './device.js';
import { keepSending } from './outbox.js';
import './shell.css';
import { endAbandonedGames } from './tab-game.js';

if (settings.isServed) keepSending(store);
endAbandonedGames();
render(<App />, document.body.appendChild(document.createElement('div')));
