import type { Context } from '../../cli/context.js';
import { readClassList, readWeekFile, spellFilesOf, WeekLists } from '../../cli/lesson-options.js';
import { countWhere } from '../../core/arrays.js';
import { badList, messageOf, type Notify, WordGamesError } from '../../core/errors.js';
import { byteLength } from '../../core/json-lines.js';
import { formatBytes } from '../../core/limits.js';
import { statOf } from '../../node/files.js';
import type { ClassList } from '../../report/class-list.js';
import type { Dictionary } from '../../words/dictionary.js';
import type { WeekList } from '../../words/written.js';
import { MOST_POSTED, type Roster } from '../worker/messages.js';

/** A game's first record holds its whole list, and the rest of the game must fit in a post too. */
const MOST_LIST_BYTES = MOST_POSTED.bytes / 2;

/** The files of --spell and --class. Each is read again when it has changed. */
export class RosterFiles {
  private readonly pupils: WatchedFile<ClassList | undefined>;
  private readonly lists: readonly (readonly [group: string, file: WatchedFile<WeekList>])[];
  private readonly notify: Notify;
  /** The last that fitted together. */
  private week: WeekLists;

  constructor(context: Context, dictionary: Dictionary) {
    const { args } = context;
    this.notify = context.io.notify;
    this.pupils = new WatchedFile(args.text('class'), () => readClassList(args, this.notify));
    this.lists = [...spellFilesOf(args)].map(([group, path]) => [
      group,
      new WatchedFile(path, () => requireFit(readWeekFile(path, context, dictionary), path)),
    ]);
    this.week = this.combine();
  }

  /** It is the same object for as long as the files are. One bad file holds up no other. */
  current(): WeekLists {
    const tell = (error: unknown): void =>
      this.notify(`${messageOf(error)} The page goes on with what it had.`);
    const files = [this.pupils, ...this.lists.map(([, file]) => file)];
    try {
      if (countWhere(files, (file) => file.update(tell)) > 0) this.week = this.combine();
    } catch (error) {
      tell(error);
    }
    return this.week;
  }

  private combine(): WeekLists {
    return new WeekLists(
      new Map(this.lists.map(([group, file]) => [group, file.content])),
      this.pupils.content,
    );
  }
}

/** What a file held when it could last be read. */
class WatchedFile<T> {
  content: T;
  private stamp: string;
  private isUnreadable = false;

  constructor(
    private readonly path: string | undefined,
    private readonly read: () => T,
  ) {
    this.stamp = stampOf(path);
    this.content = read();
  }

  /** True if it has new content. A failure is told once for each change. */
  update(tell: (error: unknown) => void): boolean {
    const stamp = stampOf(this.path);
    const hasChanged = stamp !== this.stamp;
    // Windows refuses a file while Word or Excel saves it, so such a failure may pass with no further change.
    if (!hasChanged && !this.isUnreadable) return false;
    this.stamp = stamp;
    try {
      this.content = this.read();
      this.isUnreadable = false;
      return true;
    } catch (error) {
      this.isUnreadable = error instanceof WordGamesError && error.code === 'bad-file';
      if (hasChanged) tell(error);
      return false;
    }
  }
}

/** It changes whenever the file does, even if another with an older date is moved into its place. */
function stampOf(path: string | undefined): string {
  const stats = path === undefined ? undefined : statOf(path);
  return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}` : '';
}

function requireFit(list: WeekList, path: string): WeekList {
  if (byteLength(JSON.stringify(list)) <= MOST_LIST_BYTES) return list;
  throw badList(
    `${path} is over the page's limit of ${formatBytes(MOST_LIST_BYTES)} of words and sentences.`,
  );
}

export function rosterOf(week: WeekLists, file: string | undefined): Roster {
  const lists = [...week.byGroup.values()];
  const pupils = week.pupils?.names.map((name) => ({
    name,
    list: lists.findIndex((list) => list === week.listOf(name)),
  }));
  return { lists, pupils, file };
}
