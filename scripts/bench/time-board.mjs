// Plays the real full-screen board, and prints how many milliseconds its start and its end took.
// Usage: node scripts/bench/time-board.mjs DATA-FOLDER
import { BINARY } from '../paths.mjs';
import { PseudoTerminal, shellQuote } from '../pseudo-terminal.mjs';

const play = ['lineword', 'play', '--seed', '42', '--name', 'Pupil 1', '--no-save'];
const command = [process.execPath, BINARY, ...play].map(shellQuote).join(' ');
const env = { PATH: process.env.PATH, TERM: 'xterm-256color', WORDGAMES_HOME: process.argv[2] };

const launched = performance.now();
const terminal = new PseudoTerminal(command, { env });
try {
  await terminal.until('q Enter');
  const started = performance.now();
  await terminal.until('Time 2:58');
  const quit = performance.now();
  terminal.type('q\r');
  await terminal.until('Missed:');
  console.log(JSON.stringify({ start: started - launched, end: performance.now() - quit }));
} finally {
  await terminal.dispose();
}
