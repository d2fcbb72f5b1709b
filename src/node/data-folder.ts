import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isOneOf } from '../core/arrays.js';
import { badFile } from '../core/errors.js';
import { formatJsonLine, isJsonObject, type JsonObject, parseJson } from '../core/json-lines.js';
import { type Level, LEVELS } from '../core/word.js';
import { attempt } from './files.js';
import type { Host, Io } from './io.js';
import { changeFile, replaceFile } from './safe-write.js';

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

/** The fields of a small JSON file. Undefined if it is damaged. */
function readFields(path: string): JsonObject | undefined {
  if (!existsSync(path)) return {};
  const fields = parseJson(attempt(`read ${path}`, () => readFileSync(path, 'utf8')).trim());
  return isJsonObject(fields) ? fields : undefined;
}

/** Sets one field of such a file, and gives its value from before. The others stay, since a later release may have written them. */
export function changeField(
  path: string,
  field: string,
  change: (before: unknown) => unknown,
  io: Io,
  mode?: number,
): Promise<unknown> {
  return changeFile(path, { makeFolder: true, io }, (target) => {
    const fields = readFields(target) ?? {};
    const after = change(fields[field]);
    if (after === fields[field]) return after;
    replaceFile(target, formatJsonLine({ ...fields, [field]: after }));
    if (mode !== undefined) chmodSync(target, mode);
    return fields[field];
  });
}

/** The default difficulty in a file of settings, if one is stored. */
export function storedLevel(path: string): Level | undefined {
  const settings = readFields(path);
  const level = settings?.level;
  if (settings !== undefined && (level === undefined || isOneOf(LEVELS, level))) return level;
  throw badFile(`${path} is damaged. Mend it with: wordgames dict level 1`);
}
