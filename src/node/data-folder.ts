import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isOneOf } from '../core/arrays.js';
import { badFile, type Notify, WordGamesError } from '../core/errors.js';
import { isJsonObject, type JsonObject, parseJson } from '../core/json-lines.js';
import { type Level, LEVELS } from '../core/word.js';
import type { BuiltIns } from '../words/built-ins.js';
import {
  type DescribedDictionary,
  hashDictionary,
  isHashOnly,
  SHA256,
} from '../words/description.js';
import { type Dictionary, formatLevelFile } from '../words/dictionary.js';
import { readList } from '../words/reader/read-list.js';
import { attempt, ensureFolder } from './files.js';
import type { Host, Io } from './io.js';
import { readListBytes } from './list-file.js';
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

/** The file settings.json in the data folder. */
export class Settings {
  readonly path: string;

  constructor(
    dataFolder: string,
    private readonly io: Io,
  ) {
    this.path = join(dataFolder, 'settings.json');
  }

  /** The default difficulty, if one is stored. */
  storedLevel(): Level | undefined {
    const settings = this.read();
    const level = settings?.level;
    if (settings !== undefined && (level === undefined || isOneOf(LEVELS, level))) return level;
    throw badFile(`${this.path} is damaged. Mend it with: wordgames dict level 1`);
  }

  storeLevel(level: Level): Promise<void> {
    // Other settings stay: a later release may have written them.
    return changeFile(this.path, { makeFolder: true, io: this.io }, (target) => {
      replaceFile(target, `${JSON.stringify({ ...this.read(), level })}\n`);
    });
  }

  /** Undefined if the file is damaged. */
  private read(): JsonObject | undefined {
    if (!existsSync(this.path)) return {};
    const text = attempt(`read ${this.path}`, () => readFileSync(this.path, 'utf8'));
    const settings = parseJson(text.trim());
    return isJsonObject(settings) ? settings : undefined;
  }
}

/** Copies of the lists that saved games record only by hash, so that they replay after a list is edited. */
export class KeptLists {
  constructor(
    private readonly folder: string,
    private readonly builtIns: BuiltIns,
    private readonly notify: Notify,
  ) {}

  /** Makes the copy, or mends one that is damaged. */
  keep({ dictionary, description }: DescribedDictionary): void {
    if (!isHashOnly(description)) return;
    const path = this.pathOf(description.sha256);
    const text = formatLevelFile(dictionary);
    if (unlessDamaged(() => readListBytes(path).toString()) === text) return;
    attempt(`save ${path}`, () => {
      ensureFolder(this.folder);
      replaceFile(path, text);
    });
  }

  /** The list that has this hash. A damaged copy is named in a notice, and counts as none. */
  find(sha256: string): Dictionary | undefined {
    const source = this.pathOf(sha256);
    if (!SHA256.test(sha256) || !existsSync(source)) return undefined;
    const copy = unlessDamaged(() => readList(readListBytes(source), { source }).dictionary);
    if (copy !== undefined && hashDictionary(copy, this.builtIns) === sha256) return copy;
    this.notify(`${source} is a damaged copy of a word list. A new game on that list mends it.`);
    return undefined;
  }

  private pathOf(sha256: string): string {
    return join(this.folder, `${sha256}.txt`);
  }
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof WordGamesError) return undefined;
    throw error;
  }
}
