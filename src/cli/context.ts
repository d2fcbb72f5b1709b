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
import type { PackageFiles } from '../node/package-files.js';
import { dataFolder, Settings } from '../node/settings.js';
import type { Shelf } from '../words/built-ins.js';
import type { Args } from './args.js';

/** The services that a command may use. Each is set up only if it is asked for. */
export class Context {
  readonly paint: Paint;
  readonly shelf: Shelf;
  readonly settings = lazy(() => new Settings(dataFolder(this.io.host)));
  readonly store = lazy(() => new DictionaryStore(this.location(), this.shelf, this.io.notify));
  readonly editor = lazy(() => new DictionaryEditor(this.location(), this.shelf, this.io.notify));
  private readonly location = lazy((): DictionaryLocation =>
    locateDictionary(this.args.text('dict'), dataFolder(this.io.host), this.io.notify),
  );

  constructor(
    readonly io: Io,
    readonly files: PackageFiles,
    private readonly args: Args,
  ) {
    this.paint = createPaint(wantsColour(io.host));
    this.shelf = files.shelf;
  }
}
