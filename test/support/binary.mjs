import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import processOnSpawn from 'process-on-spawn';
import { BINARY } from '../../scripts/paths.mjs';
import { sandboxEnv, toArgs, withViews } from './sandbox.mjs';
import { needs } from './tools.mjs';

// nyc would put itself in every child, where it sees nothing of the bundle but does catch its signals.
processOnSpawn.removeAllListeners();

const running = new Set();

/** Ends what a test has left running, as one that fails does. */
export const endPrograms = () => Promise.all([...running].map((end) => end()));

/** A bare environment, with the real binary on the PATH as `wordgames`. */
export function binaryEnv(more = {}) {
  const bin = resolve('.bin');
  if (!existsSync(bin) && process.platform !== 'win32') {
    mkdirSync(bin);
    symlinkSync(BINARY, resolve(bin, 'wordgames'));
  }
  return {
    PATH: bin + delimiter + process.env.PATH,
    LANG: 'C.UTF-8',
    // A command may leave a temporary file, as when it is killed, so those go in the sandbox.
    TMPDIR: process.cwd(),
    ...sandboxEnv(),
    ...more,
  };
}

/** Starts a program in a session of its own, so with no terminal at all. Its stdin stays open. */
export function start(program, args, env) {
  const child = spawn(program, args, { env: binaryEnv(env), detached: true });
  const result = withViews({ stdout: '', stderr: '' });
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (result[name] += text));
  }
  child.stdin.on('error', () => {});
  const finished = once(child, 'close').then(([status]) => Object.assign(result, { status }));
  const end = () => {
    try {
      process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
    return finished;
  };
  running.add(end);
  child.on('close', () => running.delete(end));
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
  needs(
    'bash',
    ...(script.match(/\b(?:cat|head|jq|npx|python3|sed|seq|sleep|xargs|yes) /g) ?? []).map((word) =>
      word.trim(),
    ),
  );
  const { child, finished } = start('bash', ['--norc', '-c', script], env);
  child.stdin.end();
  return finished;
}
