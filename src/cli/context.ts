import { join } from 'node:path';
import { lazy } from '../core/cache.js';
import { createPaint, type Paint } from '../core/layout.js';
import { DictionaryEditor } from '../node/dictionary-editor.js';
import {
  type DictionaryLocation,
  DictionaryStore,
  locateDictionary,
} from '../node/dictionary-store.js';
import { wantsColour } from '../node/host.js';
import type { Io } from '../node/io.js';
import { KeptLists } from '../node/kept-lists.js';
import type { ListChoice } from '../node/list-file.js';
import type { PackageFiles } from '../node/package-files.js';
import { dataFolder, Settings } from '../node/settings.js';
import type { Shelf } from '../words/built-ins.js';
import type { Args } from './args.js';
import { checkDictionaryIsFile, dictionaryChoiceOf, hasWeekOfWords } from './list-options.js';

/** What the entry point hands to every command. */
export interface Resources {
  readonly files: PackageFiles;
}

/** The services that a command may use. Each is set up only if it is asked for. */
export class Context {
  readonly files: PackageFiles;
  readonly shelf: Shelf;
  readonly paint: Paint;
  readonly settings = lazy(() => new Settings(dataFolder(this.io.host), this.io));
  readonly store = lazy(
    () => new DictionaryStore(this.location(), this.shelf, this.io.notify, this.choice()),
  );
  readonly editor = lazy(
    () => new DictionaryEditor(this.location(), this.shelf, this.io, this.choice()),
  );
  readonly keptLists = lazy(
    () => new KeptLists(join(dataFolder(this.io.host), 'lists'), this.shelf, this.io.notify),
  );
  private readonly location = lazy((): DictionaryLocation =>
    locateDictionary(this.args.text('dict'), dataFolder(this.io.host), this.io.notify),
  );
  private readonly hasOwnList: boolean;

  constructor(
    readonly io: Io,
    { files }: Resources,
    private readonly args: Args,
    readsList = false,
  ) {
    this.hasOwnList = readsList || hasWeekOfWords(args);
    if (!this.hasOwnList) checkDictionaryIsFile(args);
    this.files = files;
    this.shelf = files.shelf;
    this.paint = createPaint(wantsColour(io.host) && !args.has('output'));
  }

  /** Where the games that people play at a terminal are kept. It need not exist. */
  get savedGames(): string {
    return join(dataFolder(this.io.host), 'games.jsonl');
  }

  private choice(): ListChoice {
    return dictionaryChoiceOf(this.args, this.location(), this.hasOwnList);
  }
}
