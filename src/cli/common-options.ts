import { DEFAULT_LEVEL, type Level, LEVELS } from '../core/word.js';
import { BUILT_IN_NAMES } from '../words/built-ins.js';
import { type JuniorWords, removedFromKids } from '../words/child-words.js';
import { describeDictionary } from '../words/description.js';
import type { Args } from './args.js';
import type { Flags } from './command.js';
import type { Context } from './context.js';

/** --dict, with --all and --column, which say how its file is read. */
export const DICT_OPTION: Flags = {
  dict: {
    value: 'NAME|FILE',
    choices: BUILT_IN_NAMES,
    help: 'The words: kids, english, classic or a file',
  },
  all: { help: 'Take every word of the file, and ignore its levels' },
  column: { value: 'NAME|NUMBER', help: 'The column of the file that holds the words' },
};

export const LISTING_OPTIONS: Flags = {
  plain: { help: 'One word a line, and nothing else', conflicts: ['json'] },
  json: { help: 'JSON Lines' },
};

export function levelOption(help: string): Flags {
  return { level: { value: '1|2', choices: LEVELS, help } };
}

export const DIFFICULTY_OPTION = levelOption(
  'Level 1 words only, or all words (default: see "dict level")',
);

export const PLAY_OPTIONS: Flags = {
  transcript: { value: 'FILE', help: 'Add the game to this file, and not to your saved games' },
  'no-save': { help: 'Do not add the game to your saved games', conflicts: ['transcript'] },
  date: { value: 'YYYY-MM-DD', help: 'The date to record (default: today, at a terminal)' },
  name: { value: 'TEXT', help: "The player's name, for the transcript and the report" },
  'max-moves': { value: 'N', help: 'End the game after N moves from input' },
  ...DICT_OPTION,
};

export const JSON_PLAY_HELP = 'Print the transcript as the game goes, for a program to play by';

/** A level from the settings gets a notice, since the user may have forgotten that it is stored. */
export function readDifficulty(args: Args, { settings, io }: Context): Level {
  const given = args.choice('level', LEVELS);
  if (given !== undefined) return given;
  const stored = settings().storedLevel();
  if (stored !== undefined) io.notify(`Using level ${stored} from ${settings().path}.`);
  return stored ?? DEFAULT_LEVEL;
}

/** `english` plus the user's own words, unless --dict names a list. */
export function loadJuniorWords({ store, builtIns }: Context): JuniorWords {
  const { dictionary, own } = store().loadWithEnglish();
  return {
    ...describeDictionary(dictionary, builtIns),
    removed: own && removedFromKids(own, builtIns),
  };
}
