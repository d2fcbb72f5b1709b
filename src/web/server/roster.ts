import type { Context } from '../../cli/context.js';
import { readClassList, readWeekFile, spellFilesOf, WeekLists } from '../../cli/lesson-options.js';
import { badList, messageOf, type Notify, WordGamesError } from '../../core/errors.js';
import { byteLength } from '../../core/json-lines.js';
import { formatBytes } from '../../core/limits.js';
import { statOf } from '../../node/files.js';
import type { Dictionary } from '../../words/dictionary.js';
import type { WeekList } from '../../words/written.js';
import { MOST_POSTED, type Roster } from '../worker/messages.js';

/** A game's first record holds its whole list, and the rest of the game must fit in a post too. */
const MOST_LIST_BYTES = MOST_POSTED.bytes / 2;

/**
 * Follows the files of --spell and --class. What it gives is the same object for as long as they stay the same.
 * One bad file holds up no other.
 */
export function watchWeekLists(context: Context, dictionary: Dictionary): () => WeekLists {
  const { args } = context;
  const { notify } = context.io;
  const watch = <T>(path: string | undefined, read: () => T): (() => T) =>
    lastGood(() => [stampOf(path)], read, notify);
  const pupils = watch(args.text('class'), () => readClassList(args, notify));
  const lists = [...spellFilesOf(args)].map(([group, path]) => ({
    group,
    list: watch(path, () => requireFit(readWeekFile(path, context, dictionary), path)),
  }));
  return lastGood(
    () => [pupils(), ...lists.map(({ list }) => list())],
    () => new WeekLists(new Map(lists.map(({ group, list }) => [group, list()])), pupils()),
    notify,
  );
}

/** Reads now, and again when one of its sources has changed. A later failure is told once for each change, and the last value stands. */
function lastGood<T>(sources: () => readonly unknown[], read: () => T, notify: Notify): () => T {
  let seen = sources();
  let value = read();
  let isUnreadable = false;
  return () => {
    const latest = sources();
    const hasChanged = latest.some((source, place) => source !== seen[place]);
    seen = latest;
    try {
      // Windows refuses a file while Word or Excel saves it, so such a failure may pass with no further change.
      if (hasChanged || isUnreadable) value = read();
      isUnreadable = false;
    } catch (error) {
      isUnreadable = error instanceof WordGamesError && error.code === 'bad-file';
      if (hasChanged) notify(`${messageOf(error)} The page goes on with what it had.`);
    }
    return value;
  };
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
