import { execFileSync } from 'node:child_process';

/** Runs npm with no shell where it can: on Windows only the `npm` command itself needs one. */
export function npm(args, options) {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith('npm-cli.js')) return execFileSync(process.execPath, [cli, ...args], options);
  return execFileSync('npm', args, { ...options, shell: process.platform === 'win32' });
}
