import type { Host } from './host.js';

/**
 * Does what Ctrl-Z does at a terminal that is not in raw mode, and returns after `fg`. It stops
 * the whole job, or the shell would go on waiting for a wrapper such as `npm start`.
 */
export function suspendJob(host: Host): void {
  if (host.platform !== 'win32') host.kill(0, 'SIGTSTP');
}
