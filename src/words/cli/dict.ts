import { choose } from '../../cli/args.js';
import {
  type Command,
  DICT_OPTION,
  EXIT,
  type Group,
  levelOption,
  LISTING_OPTIONS,
} from '../../cli/command.js';
import type { Context } from '../../cli/context.js';
import { chunk, countWhere } from '../../core/arrays.js';
import { badOption } from '../../core/errors.js';
import { isBlank } from '../../core/json-lines.js';
import {
  countOf,
  escapeControls,
  formatNumber,
  quote,
  quoteList,
  shellArgument,
} from '../../core/text.js';
import {
  DEFAULT_LEVEL,
  type Entry,
  isWord,
  type Level,
  LEVELS,
  normalise,
} from '../../core/word.js';
import { changeField, storedLevel } from '../../node/data-folder.js';
import { type Io, isInteractive } from '../../node/io.js';
import {
  describeReading,
  readListBytes,
  readListFile,
  readListStream,
} from '../../node/list-file.js';
import { explainNonWord, LEVEL_PROMPT, Prompter, WORD_PROMPT } from '../../terminal/prompter.js';
import { blocklist } from '../built-ins.js';
import { Dictionary, formatLevelFile, formatWordLines } from '../dictionary.js';
import { MOST_SHOWN } from '../reader/gather.js';

const LINES_PER_PAGE = 5;

/** The lines between each two pauses. */
export function dictionaryPages(dictionary: Dictionary, levels: readonly Level[]): string[][] {
  return levels.flatMap((level) => {
    const [first = [], ...rest] = chunk(formatWordLines(dictionary.words(level)), LINES_PER_PAGE);
    return [[`Level ${level}`, ...first], ...rest];
  });
}

const listCommand: Command = {
  name: 'list',
  summary: 'Show the words, level by level',
  examples: [
    ['Page through your dictionary', 'wordgames dict list'],
    [
      'The hard words of a built-in list, one a line',
      'wordgames dict list --dict classic --level 2 --plain',
    ],
  ],
  options: {
    ...levelOption('Only the words of this level'),
    ...LISTING_OPTIONS,
    ...DICT_OPTION,
  },

  async run({ args, io, store }) {
    const only = args.choice('level', LEVELS);
    const levels = only === undefined ? LEVELS : [only];
    const dictionary = store().load();
    if (args.has('plain')) {
      for (const level of levels) io.out.lines(dictionary.words(level));
    } else if (args.has('json')) {
      for (const level of levels) {
        io.out.lines(dictionary.words(level).map((word) => JSON.stringify({ word, level })));
      }
    } else if (isInteractive(io.host)) {
      await new Prompter(io).showPages(dictionaryPages(dictionary, levels));
    } else {
      io.out.lines(dictionaryPages(dictionary, levels).flat());
    }
    return EXIT.done;
  },
};

const exportCommand: Command = {
  name: 'export',
  summary: 'Print the dictionary in its own file layout',
  examples: [
    ['Make a copy of a built-in list to edit', 'wordgames dict export --dict classic > words.txt'],
  ],
  options: DICT_OPTION,

  run({ io, store }) {
    io.out.write(formatLevelFile(store().load()));
    return EXIT.done;
  },
};

const levelCommand: Command = {
  name: 'level',
  summary: "Show or set the default difficulty, or one word's level",
  examples: [
    ['Play with all the words from now on', 'wordgames dict level 2'],
    ['Show the level of a word', 'wordgames dict level zebra'],
    ['Make a word a hard one', 'wordgames dict level zebra 2'],
  ],
  operands: { usage: '[WORD] [1|2]', most: 2 },
  options: DICT_OPTION,

  async run(context) {
    const [first, second] = context.args.operands;
    const isWordGiven = first !== undefined && !/^-?[\d.]+$/.test(first);
    if (!isWordGiven && second !== undefined) {
      throw badOption('The word comes first: wordgames dict level WORD 1|2');
    }
    const typed = isWordGiven ? second : first;
    const wanted = typed === undefined ? undefined : choose('The level', typed, LEVELS);
    const level = await (isWordGiven
      ? wordLevel(toWord(first), wanted, context)
      : defaultLevel(wanted, context));
    if (level === undefined) return EXIT.no;
    context.io.out.line(`${level}`);
    return EXIT.done;
  },
};

async function defaultLevel(wanted: Level | undefined, { settings, io }: Context): Promise<Level> {
  if (wanted === undefined) return storedLevel(settings) ?? DEFAULT_LEVEL;
  await changeField(settings, 'level', () => wanted, io);
  io.notify(`The default difficulty is now level ${wanted}. Saved ${settings}.`);
  return wanted;
}

/** Undefined if the word is not in the dictionary. */
async function wordLevel(
  word: string,
  wanted: Level | undefined,
  context: Context,
): Promise<Level | undefined> {
  const { io, store } = context;
  const move = (old: Dictionary): Dictionary =>
    wanted && old.levelOf(word) ? old.changed([[word, wanted]]) : old;
  const before = wanted ? (await store().edit(move)).before : store().load();
  const level = before.levelOf(word);
  if (level === undefined) io.notify(notFoundNote(word));
  else if (wanted && wanted !== level) {
    io.notify(`${quote(word)} is now at level ${wanted}. ${savedNote(context)}`);
  }
  return level && (wanted ?? level);
}

const addCommand: Command = {
  name: 'add',
  summary: 'Add words, for both games',
  examples: [
    ['Add two easy words', 'wordgames dict add gruffalo splish'],
    [
      'Add a hard word to a list of your own',
      'wordgames dict add ocelot --level 2 --dict animals.txt',
    ],
  ],
  operands: { usage: '[WORD...]', most: Infinity },
  options: {
    ...levelOption('The level of the words (default: 1)'),
    ...DICT_OPTION,
  },

  async run(context) {
    const { args, io } = context;
    const given = args.choice('level', LEVELS);
    const typed = toWords(args.operands).map((word) => ({ word, level: given ?? 1 }));
    const path = context.store().editablePath();
    const entries = typed.length > 0 ? typed : await ask(given, io);
    if (entries === undefined) return EXIT.done;
    const { before } = await context.store().edit((old) => old.adding(entries));
    const added = entries.filter(({ word }) => before.levelOf(word) === undefined);
    if (added[0] !== undefined) {
      const words = nameWords(added.map(({ word }) => word));
      io.out.line(`Added ${words} at level ${added[0].level}. ${savedNote(context)}`);
    }
    const dictOption = args.has('dict') ? ` --dict ${shellArgument(path)}` : '';
    for (const { word, level } of entries) {
      const current = before.levelOf(word);
      if (current === undefined) continue;
      const move =
        current === level ? '' : ` To move it: wordgames dict level ${word} ${level}${dictOption}`;
      io.notify(`${quote(word)} exists in the dictionary, at level ${current}.${move}`);
    }
    return added.length === entries.length ? EXIT.done : EXIT.no;
  },
};

/** Undefined if the person leaves with Ctrl-D. */
async function ask(given: Level | undefined, io: Io): Promise<Entry[] | undefined> {
  if (!isInteractive(io.host)) {
    throw badOption(
      'No word to add, and no terminal to ask at. Use "dict add WORD...", or "dict import -" for a pipe.',
    );
  }
  const prompter = new Prompter(io);
  try {
    const answer = await prompter.askForWord(WORD_PROMPT);
    if (answer === undefined) return undefined;
    const words = toWords([answer]);
    const level = given ?? (await prompter.askForLevel(LEVEL_PROMPT));
    return level && words.map((word) => ({ word, level }));
  } finally {
    await prompter.release();
  }
}

const removeCommand: Command = {
  name: 'remove',
  summary: 'Remove words',
  examples: [['Take two words out of WordLink', 'wordgames dict remove gun kill']],
  operands: { usage: 'WORD...', most: Infinity },
  options: DICT_OPTION,

  async run(context) {
    const { args, io, store } = context;
    const words = toWords(args.operands);
    if (words.length === 0) {
      throw badOption('No word to remove. Use: wordgames dict remove WORD...');
    }
    const { before } = await store().edit((old) => old.changed(words.map((word) => [word, null])));
    const removed = words.filter((word) => before.levelOf(word) !== undefined);
    if (removed.length > 0) io.out.line(`Removed ${nameWords(removed)}. ${savedNote(context)}`);
    for (const word of words) if (before.levelOf(word) === undefined) io.notify(notFoundNote(word));
    return removed.length === words.length ? EXIT.done : EXIT.no;
  },
};

const MOST_WORDS_NAMED = 8;

function toWord(typed: string): string {
  const word = normalise(typed);
  if (!isWord(word)) throw badOption(`${explainNonWord(word)} Nothing was changed.`);
  return word;
}

/** People type a list as `cat, dog` or `cat,dog`. An argument that is empty stays, to be refused. */
function toWords(typed: readonly string[]): string[] {
  const parts = typed.flatMap((text) =>
    text.split(',').filter((part) => part === text || !isBlank(part)),
  );
  return [...new Set(parts.map(toWord))].sort();
}

export function nameWords(words: readonly string[]): string {
  return words.length > MOST_WORDS_NAMED ? countOf(words.length, 'word') : quoteList(words);
}

/** Every change ends with this, so that the user knows which file was saved. */
export function savedNote({ store }: Context): string {
  return `Saved ${escapeControls(store().editablePath())}.`;
}

function notFoundNote(word: string): string {
  return `${quote(word)} is not in the dictionary.`;
}

const importCommand: Command = {
  name: 'import',
  summary: 'Merge a word list into the dictionary',
  examples: [
    [
      "Bring in this week's words, from a text, Word or Excel file",
      'wordgames dict import week.txt',
    ],
    ['Import hard words from a pipe', 'echo "ocelot, tapir" | wordgames dict import - --level 2'],
  ],
  operands: { usage: 'FILE|-', most: 1 },
  readsList: true,
  options: {
    ...levelOption('For words that carry no level (default: 1)'),
    ...DICT_OPTION,
  },

  async run(context) {
    const { args, io } = context;
    const [path] = args.operands;
    if (path === undefined) {
      throw badOption('No list to import. Give a file, or - for standard input.');
    }
    const level = args.choice('level', LEVELS);
    context.store().editablePath();
    const source = path === '-' ? 'standard input' : path;
    const bytes = path === '-' ? await readListStream(io.host.stdin, source) : readListBytes(path);
    const options = { ...args.listChoice(), source, level, needsWords: true };
    const reading = readListFile(bytes, options, io.notify);
    const entries = reading.dictionary.entries();
    let lowered = 0;
    const { before, after } = await context.store().edit((old) => {
      // A word that is in both keeps the lower level.
      const merged = Dictionary.fromEntries(old.entries().concat(entries));
      lowered = countWhere(entries, ({ word, level }) => level < (old.levelOf(word) ?? 0));
      return merged.size > old.size || lowered > 0 ? merged : old;
    });
    const added = after.size - before.size;
    const counts = [
      `${formatNumber(added)} new`,
      ...(lowered > 0 ? [`${formatNumber(lowered)} moved to level 1`] : []),
      `${formatNumber(entries.length - added - lowered)} there already`,
    ];
    io.out.line(
      `Read ${countOf(entries.length, 'word')}: ${counts.join(', ')}. ${after === before ? 'Nothing changed.' : savedNote(context)}`,
    );
    io.out.line(`Took ${describeReading(reading, MOST_SHOWN)}`);
    const blocked = countWhere(entries, ({ word }) => blocklist().has(word));
    if (blocked > 0) {
      io.out.line(
        `Kept ${countOf(blocked, 'word that is', 'words that are')} on the blocklist of slurs and obscenities.`,
      );
    }
    return EXIT.done;
  },
};

export const dictGroup: Group = {
  name: 'dict',
  summary: 'See and change the dictionary',
  examples: [addCommand, importCommand, listCommand].flatMap(({ examples }) =>
    examples.slice(0, 1),
  ),
  members: [listCommand, addCommand, levelCommand, removeCommand, importCommand, exportCommand],
};
