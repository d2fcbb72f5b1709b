import { isAbsolute, join } from 'node:path';
import type { Host } from './host.js';

const NAME = 'wordgames';

/** Where the user's dictionary and settings are kept. It is made by the first change. */
export function dataFolder({ env, platform }: Pick<Host, 'env' | 'platform'>): string {
  if (env.WORDGAMES_HOME) return env.WORDGAMES_HOME;
  const home = env.HOME ? env.HOME : process.getBuiltinModule('node:os').homedir();
  if (platform === 'win32') return join(env.APPDATA ?? join(home, 'AppData', 'Roaming'), NAME);
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', NAME);
  const xdg = env.XDG_DATA_HOME ?? '';
  return join(isAbsolute(xdg) ? xdg : join(home, '.local', 'share'), NAME);
}
