// Runs the built command inside this process, which is a hundred times quicker than starting one.
import { EventEmitter } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import { main } from '#src/main';
import { fromRoot } from './paths.mjs';

export function writableTo(receive) {
  return new Writable({
    write(chunk, _encoding, done) {
      receive(chunk.toString());
      done();
    },
  });
}

/** Stands in for `process`. Emitting a signal's name on it delivers that signal. */
export function createHost({ stdin, stdout, stderr, env = {}, platform = process.platform }) {
  const host = new EventEmitter();
  const home = fromRoot('build', 'no-home');
  const kill = (_pid, signal) => host.emit('kill', signal);
  return Object.assign(
    host,
    { stdin, stdout, stderr, kill, platform, pid: 1 },
    { env: { WORDGAMES_HOME: home, ...env } },
  );
}

export const runOn = (host, args) => main(args, host);

/**
 * `input` is all of stdin. Or else `respond` plays the game: it is given each JSON record that the
 * command prints, and may answer with a line, end the input with null, or signal the host.
 */
export async function runInProcess(args, { input = '', respond, env, platform } = {}) {
  const result = { stdout: '', stderr: '' };
  const stdin = new PassThrough();
  const answer = (text) => {
    const line = respond(JSON.parse(text), host);
    if (line === null) stdin.end();
    else if (line !== undefined) stdin.write(`${line}\n`);
  };
  const stdout = writableTo((text) => {
    result.stdout += text;
    if (respond) answer(text);
  });
  const host = createHost({
    stdin,
    stdout,
    stderr: writableTo((text) => (result.stderr += text)),
    env,
    platform,
  });
  if (!respond) stdin.end(input);
  result.status = await runOn(host, args);
  return result;
}
