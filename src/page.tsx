import './web/shell.css';
import './games/wordlink/web/wordlink.css';
import './games/lineword/web/lineword.css';
import { render } from 'preact';
import { App } from './web/app.js';
import { settings, store } from './web/device.js';
import { keepSending } from './web/outbox.js';
import { endAbandonedGames } from './web/tab-game.js';

if (settings.isServed) keepSending(store);
endAbandonedGames();
render(<App />, document.body.appendChild(document.createElement('div')));
