import { existsSync, readFileSync } from 'node:fs';
import { fixture, linesOf, read, toArgs, wordgames } from './sandbox.mjs';

/** The option for a bot of fixtures/bots, named after its behaviour unless a name is given. */
export const bot = (behaviour, name = behaviour) => [
  '--bot',
  `${name}="${process.execPath}" "${fixture('bots', 'bot.mjs')}" ${behaviour}`,
];

/** A bot that quits at once, in any shell. */
export const quitter = (name) => ['--bot', `${name}=echo q`];

export const match = (command, ...bots) =>
  wordgames([...toArgs(command), ...bots.flat()], '', { env: { PATH: process.env.PATH } });

export const standingsOf = ({ records }) =>
  Object.fromEntries(records.slice(0, -1).map((standing) => [standing.name, standing]));

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing collects orphans, an ended one stays on as a zombie.
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

/** The processes of the bots, by their own account. */
export const botProcesses = () =>
  existsSync('pids.txt') ? linesOf(read('pids.txt')).map(Number) : [];
export const runningBots = () => botProcesses().filter(isRunning);
