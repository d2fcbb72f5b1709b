import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BINARY } from '../../scripts/paths.mjs';
import { sandboxEnv, toArgs, withViews } from './sandbox.mjs';

/** nyc puts itself in every child, where it sees nothing of the bundle but does catch its signals. */
const WITHOUT_NYC = ['-u', 'NODE_OPTIONS'];

/** A bare environment, with the real binary on the PATH as `wordgames`. */
export function binaryEnv(more = {}) {
  const bin = resolve('.bin');
  if (!existsSync(bin)) {
    mkdirSync(bin);
    symlinkSync(BINARY, resolve(bin, 'wordgames'));
  }
  return { PATH: bin + delimiter + process.env.PATH, LANG: 'C.UTF-8', ...sandboxEnv(), ...more };
}

/** Starts a program in a session of its own, so with no terminal at all. Its stdin stays open. */
function start(program, args, env) {
  const child = spawn('env', [...WITHOUT_NYC, program, ...args], {
    env: binaryEnv(env),
    detached: true,
  });
  const result = withViews({ stdout: '', stderr: '' });
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (result[name] += text));
  }
  child.stdin.on('error', () => {});
  const finished = once(child, 'close').then(([status]) => Object.assign(result, { status }));
  const until = async (text) => {
    while (!result.stdout.includes(text)) {
      if ('status' in result) throw new Error(`ended without "${text}": ${result.stderr}`);
      await sleep(5);
    }
  };
  return { child, finished, until };
}

export const startBinary = (command, env) =>
  start(process.execPath, [BINARY, ...toArgs(command)], env);

export function runBinary(command, input = '', env = {}) {
  const { child, finished } = startBinary(command, env);
  child.stdin.end(input);
  return finished;
}

export function runShell(script, env) {
  const { child, finished } = start('bash', ['--norc', '-c', script], env);
  child.stdin.end();
  return finished;
}
