import { lazy } from '../core/lazy.js';
import { dataFolder } from '../storage/data-folder.js';
import { DictionaryEditor } from '../storage/dictionary-editor.js';
import { type DictionaryLocation, locateDictionary } from '../storage/dictionary-location.js';
import { DictionaryStore } from '../storage/dictionary-store.js';
import type { PackageFiles } from '../storage/package-files.js';
import { Settings } from '../storage/settings.js';
import { sha256 } from '../system/hash.js';
import { wantsColour } from '../system/host.js';
import type { Io } from '../system/io.js';
import type { DictionaryServices } from '../transcript/dictionary-description.js';
import { createPaint, type Paint } from '../ui/style.js';
import type { Args } from './cli/args.js';

/** The services that a command may use. Each is set up only if it is asked for. */
export class Context {
  readonly paint: Paint;
  readonly dictionaryServices: DictionaryServices;
  readonly settings = lazy(() => new Settings(dataFolder(this.io.host)));
  readonly store = lazy(
    () => new DictionaryStore(this.location(), this.dictionaryServices, this.io.notify),
  );
  readonly editor = lazy(
    () => new DictionaryEditor(this.location(), this.files.loadBuiltIn, this.io.notify),
  );
  private readonly location = lazy((): DictionaryLocation =>
    locateDictionary(this.args.text('dict'), dataFolder(this.io.host), this.io.notify),
  );

  constructor(
    readonly io: Io,
    readonly files: PackageFiles,
    private readonly args: Args,
  ) {
    this.paint = createPaint(wantsColour(io.host));
    this.dictionaryServices = { loadBuiltIn: files.loadBuiltIn, sha256 };
  }
}
