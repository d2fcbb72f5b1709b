import { closeSync, openSync } from 'node:fs';
import { type Host, isInteractive } from '../node/host.js';
import { withoutKeySequences } from './key-decoder.js';

const END_OF_INPUT = '\0';

/** readline-sync reads the process's own terminal, never a stream, and throws if there is none. */
export function canAskBlocking(host: Host): boolean {
  if (!isInteractive(host) || !('fd' in host.stdin)) return false;
  if (host.platform === 'win32') return true;
  try {
    closeSync(openSync('/dev/tty', 'r'));
    return true;
  } catch {
    return false;
  }
}

/**
 * Undefined at Ctrl-D. This blocks timers and signal handlers, so it is for untimed questions only.
 * The prompt must hold no text from a user, since `$<...>` in it is expanded.
 */
export async function askBlocking(prompt: string): Promise<string | undefined> {
  const { default: readlineSync } = await import('readline-sync');
  readlineSync.question(prompt, { history: false });
  // The answer itself has lost its escapes, and cannot tell Ctrl-D from an empty line.
  const typed = readlineSync.getRawInput();
  return typed.endsWith(END_OF_INPUT) ? undefined : withoutKeySequences(typed).trim();
}
