import { UserError } from '../core/errors.js';
import { MAX_SEED_CHARACTERS } from '../core/limits.js';
import { characters } from '../core/word.js';
import type { CommonOptions } from '../engine/records.js';
import { DEFAULT_LEVEL } from '../node/settings.js';
import { type Level, LEVELS } from '../words/lexicon.js';
import type { Args } from './args.js';
import type { Options } from './command.js';
import type { Context } from './context.js';

export const DICT_OPTION: Options = {
  dict: { value: 'NAME|FILE', help: 'The words: kids, english, classic or a file' },
};

export const LISTING_OPTIONS: Options = {
  plain: { help: 'One word a line, and nothing else', conflicts: ['json'] },
  json: { help: 'JSON Lines' },
};

export function levelOption(help: string): Options {
  return { level: { value: '1|2', choices: LEVELS, help } };
}

export const DIFFICULTY_OPTION = levelOption(
  'Level 1 words only, or all words (default: see "dict level")',
);

export const PLAY_OPTIONS: Options = {
  transcript: { value: 'FILE', help: 'Add the game to this file' },
  name: { value: 'TEXT', help: "The player's name, for the transcript" },
  'max-moves': { value: 'N', help: 'End the game after N moves from input' },
  ...DICT_OPTION,
};

export const JSON_PLAY_HELP = 'Print the transcript as the game goes, for a program to play by';

export function readPlayOptions(args: Args): CommonOptions {
  return { name: args.text('name'), maxMoves: args.integer('max-moves', 1) };
}

export function readSeed(args: Args): string | undefined {
  const seed = args.text('seed');
  if (seed === undefined || characters(seed).length <= MAX_SEED_CHARACTERS) return seed;
  throw new UserError(`--seed is over the limit of ${MAX_SEED_CHARACTERS} characters.`);
}

/** A level that comes from the settings is named, so that nothing changes a game unseen. */
export function readDifficulty(args: Args, { settings, io }: Context): Level {
  const given = args.choice('level', LEVELS);
  if (given !== undefined) return given;
  const stored = settings().storedLevel();
  if (stored !== undefined) io.notify(`Using level ${stored} from ${settings().path}.`);
  return stored ?? DEFAULT_LEVEL;
}
