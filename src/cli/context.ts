import { join } from 'node:path';
import { lazy } from '../core/cache.js';
import { badOption } from '../core/errors.js';
import { createPaint, type Paint } from '../core/layout.js';
import { shellArgument } from '../core/text.js';
import { DEFAULT_LEVEL, type Level, LEVELS } from '../core/word.js';
import { dataFolder, storedLevel } from '../node/data-folder.js';
import {
  type DictionaryLocation,
  DictionaryStore,
  locateDictionary,
} from '../node/dictionary-file.js';
import { type Io, wantsColour } from '../node/io.js';
import { KeptLists, type ListChoice } from '../node/list-file.js';
import { findBuiltIn } from '../words/built-ins.js';
import type { Args } from './args.js';

/** What a command runs with: its arguments, its streams, and the user's files. */
export class Context {
  readonly paint: Paint;
  /** The data folder. Like the files in it, it need not exist. */
  readonly home: string;
  /** Where the games that people play at a terminal are kept. */
  readonly savedGames: string;
  readonly settings: string;
  readonly keptLists: KeptLists;
  /** It is looked for only if it is asked for, since that may give a notice. */
  readonly store = lazy(() => {
    const location = locateDictionary(this.args.text('dict'), this.home, this.io.notify);
    return new DictionaryStore(location, this.io, this.choiceFor(location));
  });
  /** Whether the command reads a list of its own, such as the week's words. --all and --column are then for that. */
  private readonly hasOwnList: boolean;

  constructor(
    readonly io: Io,
    readonly args: Args,
    readsList = false,
  ) {
    this.hasOwnList = readsList || args.has('focus') || args.has('spell');
    if (!this.hasOwnList) checkDictionaryIsFile(args);
    this.paint = createPaint(wantsColour(io.host) && !args.has('output'));
    this.home = dataFolder(io.host);
    this.savedGames = join(this.home, 'games.jsonl');
    this.settings = join(this.home, 'settings.json');
    this.keptLists = new KeptLists(join(this.home, 'lists'), io.notify);
  }

  /** A level from the settings gets a notice, since the user may have forgotten that it is stored. */
  difficulty(): Level {
    const given = this.args.choice('level', LEVELS);
    if (given !== undefined) return given;
    const stored = storedLevel(this.settings);
    if (stored !== undefined) this.io.notify(`Using level ${stored} from ${this.settings}.`);
    return stored ?? DEFAULT_LEVEL;
  }

  /**
   * The --all and --column to read the dictionary with. If they are for another list, or the dictionary
   * was not named by --dict, notices advise a `dict export` command in which they would apply.
   */
  private choiceFor(location: DictionaryLocation): ListChoice {
    if (location.origin === 'built-in' || (location.origin === 'flag' && !this.hasOwnList)) {
      return this.args.listChoice();
    }
    const command = `wordgames dict export --dict ${shellArgument(location.path)}`;
    return { advise: (option) => `print a new copy with ${command} --${option}` };
  }
}

/** Refuses --all and --column where there is no file of words for them to apply to. */
function checkDictionaryIsFile(args: Args): void {
  const option = ['all', 'column'].find((name) => args.has(name));
  const dict = args.text('dict');
  if (option === undefined || (dict !== undefined && findBuiltIn(dict) === undefined)) return;
  throw badOption(
    `--${option} is for a file of words. Give one, as with --dict FILE, or leave out --${option}.`,
  );
}
