import './web/shell.css';
import { render } from 'preact';
import type { PageSettings } from './engine/page/messages.js';
import { LINEWORD_SECTION } from './games/lineword/web/section.js';
import { WORDLINK_SECTION } from './games/wordlink/web/section.js';
import { App } from './web/app.js';
import { openDevice } from './web/device.js';
import { endStaleGames } from './web/tab-game.js';

// The entry point of the page. It joins the games to the shell, which knows none of them.

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

const device = openDevice(JSON.parse(textOf('settings')) as PageSettings, textOf('worker'));
endStaleGames(device.store);
render(
  <App device={device} sections={[WORDLINK_SECTION, LINEWORD_SECTION]} />,
  document.body.appendChild(document.createElement('div')),
);
