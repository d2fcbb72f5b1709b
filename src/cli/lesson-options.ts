import { existsSync } from 'node:fs';
import { badOption, type Notify } from '../core/errors.js';
import { countOf, quote } from '../core/text.js';
import { readListBytes } from '../node/list-file.js';
import { ClassList } from '../report/class-list.js';
import { playerKey } from '../transcript/records.js';
import type { Dictionary } from '../words/dictionary.js';
import { readNames } from '../words/reader/names.js';
import { open } from '../words/reader/open.js';
import { checkWeek } from '../words/reader/week.js';
import type { WeekList } from '../words/written.js';
import type { Args } from './args.js';
import type { Context } from './context.js';

// --spell and --class: the week's words and the pupils, for a game in a terminal or in the page.

/** The files of --spell, each by the group that it is for. That of everyone else is under ''. */
export function spellFilesOf(args: Args): Map<string, string> {
  const files = new Map<string, string>();
  for (const value of new Set(args.texts('spell'))) {
    const [, label = '', path = value] = existsSync(value)
      ? []
      : (/^([^=]+)=(.+)$/s.exec(value) ?? []);
    const group = playerKey(label);
    if (files.has(group)) {
      const whom =
        group === ''
          ? 'everyone. For a group, write --spell GROUP=FILE'
          : `the group ${quote(group)}`;
      throw badOption(`--spell is given twice for ${whom}.`);
    }
    files.set(group, path);
  }
  return files;
}

/** The lists of --spell, and who has which. */
export class WeekLists {
  /** Refuses a group that the class lacks, and a class in which someone has no list. */
  constructor(
    readonly byGroup: ReadonlyMap<string, WeekList>,
    readonly pupils: ClassList | undefined,
  ) {
    const groups = [...new Set([...(pupils?.groups.values() ?? [])].map(playerKey))];
    const unknown = [...byGroup.keys()].find((group) => group !== '' && !groups.includes(group));
    if (unknown !== undefined) {
      const known =
        groups.length > 0
          ? `Its groups are ${quoteAll(groups)}`
          : 'Give --class a file with a column headed "Group"';
      throw badOption(
        `--spell names the group ${quote(unknown)}, which the class lacks. ${known}.`,
      );
    }
    const left = pupils?.names.filter((name) => this.listOf(name) === undefined) ?? [];
    if (byGroup.size > 0 && left.length > 0) {
      throw badOption(
        `No words are given for ${quoteAll(left)}. Add --spell FILE, for everyone else.`,
      );
    }
  }

  /** Undefined with no --spell. */
  listOf(name: string | undefined): WeekList | undefined {
    return this.byGroup.get(playerKey(this.pupils?.groups.get(name ?? ''))) ?? this.byGroup.get('');
  }
}

/** Whoever starts the game is told what will be asked. `dictionary` is the one that the game uses. */
export function readWeekFile(
  source: string,
  { args, io }: Context,
  dictionary: Dictionary,
): WeekList {
  const tables = open(readListBytes(source), source).tables();
  return checkWeek(tables, { ...args.listChoice(), source }, dictionary, io.notify);
}

export function readWeekLists(
  context: Context,
  dictionary: Dictionary,
  pupils: ClassList | undefined,
): WeekLists {
  const lists = [...spellFilesOf(context.args)].map(
    ([group, path]) => [group, readWeekFile(path, context, dictionary)] as const,
  );
  return new WeekLists(new Map(lists), pupils);
}

/** Any class is shown in full, and a whole school is not. */
const MOST_NAMES_SHOWN = 60;

/**
 * The class list of --class FILE, if that is given. With `show`, whoever starts the game sees the
 * names and the rows that were passed over, and so can tell if either was taken for the other.
 */
export function readClassList(args: Args, show?: Notify): ClassList | undefined {
  const path = args.text('class');
  if (path === undefined) return undefined;
  const skipped: string[] = [];
  const pupils = new ClassList(readNames(readListBytes(path), path, skipped), path);
  show?.(`The class has ${countOf(pupils.names.length, 'name')}: ${quoteAll(pupils.names)}.`);
  if (skipped.length > 0) show?.(`${path}: not taken for a pupil: ${quoteAll(skipped)}.`);
  return pupils;
}

function quoteAll(texts: readonly string[]): string {
  const shown = texts.slice(0, MOST_NAMES_SHOWN).map((text) => quote(text));
  return shown.join(', ') + (texts.length > MOST_NAMES_SHOWN ? ', ...' : '');
}
