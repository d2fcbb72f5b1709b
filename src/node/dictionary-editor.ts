import { existsSync } from 'node:fs';
import { badFile, badOption } from '../core/errors.js';
import { quote, shellArgument } from '../core/text.js';
import { builtInOneSlipFrom, KIDS_1, type Shelf } from '../words/built-ins.js';
import { Dictionary } from '../words/dictionary.js';
import { formatLevelFile } from '../words/format.js';
import { checkCount, checkSizeLimit } from '../words/reader/limits.js';
import type { DictionaryLocation } from './dictionary-store.js';
import type { Io } from './io.js';
import { type ListChoice, readListBytes, readListFile } from './list-file.js';
import { changeFile, keepBackup, replaceFile } from './safe-write.js';

const NEVER_REWRITTEN = /\.(?:csv|tsv|json|dic|ya?ml|md|markdown|xlsx|docx)$/i;

/** Returns the dictionary to save, or undefined to save nothing. */
export type Edit = (dictionary: Dictionary) => Dictionary | undefined;

/** Changes a dictionary file so that no word is lost: to a crash, a full disk or another command. */
export class DictionaryEditor {
  readonly path: string;
  private readonly isInDataFolder: boolean;

  /** Throws for a dictionary that can never be changed. */
  constructor(
    location: DictionaryLocation,
    private readonly shelf: Shelf,
    private readonly io: Io,
    private readonly choice: ListChoice = {},
  ) {
    if (location.origin === 'built-in') {
      const { id } = location.builtIn;
      throw badFile(
        `${id} is built in, and read-only. Make a copy with "wordgames dict export --dict ${id} > words.txt", and change that with --dict words.txt.`,
      );
    }
    this.path = location.path;
    this.isInDataFolder = location.origin === 'data-folder';
    this.refuseForeignFormat(this.path);
    const meant = existsSync(this.path) ? undefined : builtInOneSlipFrom(this.path);
    if (meant === undefined) return;
    throw badOption(
      `There is no file ${quote(this.path)}, and that is very like the built-in ${meant}. To change your own words, leave out --dict. To make a new file of that name, write --dict ./${this.path}`,
    );
  }

  /**
   * The file is read again under its lock, so the edit sees every change made before it.
   * Resolves to whether it was saved.
   */
  edit(edit: Edit): Promise<boolean> {
    return changeFile(this.path, { makeFolder: this.isInDataFolder, io: this.io }, (target) => {
      this.refuseForeignFormat(target);
      return existsSync(target) ? this.rewrite(target, edit) : this.create(target, edit);
    });
  }

  private create(target: string, edit: Edit): boolean {
    const edited = edit(this.isInDataFolder ? this.shelf.load(KIDS_1) : Dictionary.fromEntries([]));
    if (edited === undefined) return false;
    replaceFile(target, this.format(edited));
    this.io.notify(`Created ${this.path}${this.isInDataFolder ? ` from ${KIDS_1.id}` : ''}.`);
    return true;
  }

  private rewrite(target: string, edit: Edit): boolean {
    const bytes = readListBytes(this.path);
    const { dictionary, isOwnLayout } = readListFile(
      bytes,
      { ...this.choice, source: this.path },
      this.io.notify,
    );
    const edited = edit(dictionary);
    if (edited === undefined) return false;
    const text = this.format(edited);
    if (!isOwnLayout) {
      this.io.notify(
        `Saving changes the layout of ${this.path}; its backup is ${keepBackup(target, bytes)}.`,
      );
    }
    replaceFile(target, text);
    return true;
  }

  /** Refuses a dictionary that is over a limit, since its file could not be read again. */
  private format(dictionary: Dictionary): string {
    const source = `With this change, ${this.path}`;
    checkCount(dictionary.size, 'words', source);
    const text = formatLevelFile(dictionary);
    checkSizeLimit(text.length, source);
    return text;
  }

  private refuseForeignFormat(path: string): void {
    if (!NEVER_REWRITTEN.test(path)) return;
    throw badFile(
      `${this.path} belongs to another program, so it is never rewritten. Bring its words in with: wordgames dict import ${shellArgument(this.path)}`,
    );
  }
}
