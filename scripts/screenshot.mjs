// Plays a few words on the real full-screen board, and saves the screen as a picture.
// Usage: npm run screenshot -- [FILE [COLUMNSxROWS [dark|light]]]
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { BINARY, fromRoot } from './paths.mjs';
import { PseudoTerminal, shellQuote } from './pseudo-terminal.mjs';
import { screenToSvg } from './screen-to-svg.mjs';

const [file = fromRoot('docs', 'board.svg'), size = '80x24', theme = 'dark'] =
  process.argv.slice(2);
const [columns, rows] = size.split('x').map(Number);
const game = ['--seed', 'tuesday', '--dict', 'kids'];

const best = execFileSync(process.execPath, [BINARY, 'lineword', 'solve', '--best', '3', ...game]);
const [first, second, third] = best.toString().split('\n');
const command = [process.execPath, BINARY, 'lineword', 'play', ...game].map(shellQuote).join(' ');
const env = { PATH: process.env.PATH, TERM: 'xterm-256color' };
const terminal = new PseudoTerminal(command, { env, columns, rows });
try {
  await terminal.until('Time 2:58');
  terminal.type(`${first}\r${second}\r${third.slice(0, 5)}`);
  await terminal.until(`Word: ${third.slice(0, 5).toUpperCase()}`);
  writeFileSync(file, screenToSvg(terminal.emulator, theme));
} finally {
  await terminal.dispose();
}
