import { badList, type WordGamesError } from '../core/errors.js';
import { MAX_NAME_CHARACTERS } from '../core/limits.js';
import { formatNumber, quote } from '../core/text.js';
import { NO_NAME, playerKey } from '../transcript/records.js';
import type { NameEntry } from '../words/reader/names.js';

const MOST_PUPILS = 2000;

/** The pupils of a class, each with any other spellings under which their games were saved. */
export class ClassList {
  /** In the order of the file. */
  readonly names: string[] = [];
  /** The group of each name that has one. */
  readonly groups = new Map<string, string>();
  private readonly byKey = new Map<string, { readonly name: string; readonly entry: NameEntry }>();

  /** `source` is the file's name. */
  constructor(
    entries: readonly NameEntry[],
    private readonly source: string,
  ) {
    if (entries.length > MOST_PUPILS) {
      throw badList(`${source} is over the limit of ${formatNumber(MOST_PUPILS)} names.`);
    }
    for (const entry of entries) if (playerKey(entry.text) !== '') this.add(entry);
    if (this.names.length === 0) throw badList(`${source} has no names. Put one on each line.`);
  }

  /** The pupil who goes by this name, in any of its spellings. */
  find(name: string | null): string | undefined {
    return this.byKey.get(playerKey(name))?.name;
  }

  private add(entry: NameEntry): void {
    const [name = '', ...rest] = entry.text.split('=').map((part) => part.trim());
    if (playerKey(name) === '') throw this.refusal(entry, 'there is no name before "="');
    if (name.length > MAX_NAME_CHARACTERS) throw this.refusal(entry, 'it is too long to be a name');
    this.names.push(name);
    if (entry.group !== '') this.groups.set(name, entry.group);
    for (const spelling of [name, ...rest.join().split(/[,;]/)]) {
      if (playerKey(spelling) === '') continue;
      const key = playerKey(spelling) === NO_NAME ? '' : playerKey(spelling);
      const earlier = this.byKey.get(key)?.entry ?? entry;
      if (earlier !== entry) {
        throw this.refusal(
          entry,
          `${quote(spelling.trim())} is on ${earlier.place()} too. Add an initial to tell two pupils apart`,
        );
      }
      this.byKey.set(key, { name, entry });
    }
  }

  private refusal({ place }: NameEntry, why: string): WordGamesError {
    return badList(`${this.source}, ${place()}: ${why}.`);
  }
}
