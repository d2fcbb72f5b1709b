import type { Args } from '../../../cli/args.js';
import type { Context } from '../../../cli/context.js';
import { today } from '../../../node/host.js';
import { ENGLISH_1 } from '../../../words/built-ins.js';
import type { Dictionary } from '../../../words/dictionary.js';

/**
 * The date that --daily means, if it is given, and the dictionary to use. The daily game is the same
 * for everyone, so the player's own words have no part in it.
 */
export function readDay(
  args: Args,
  { store, shelf }: Context,
): { daily?: string; dictionary: Dictionary } {
  return args.has('daily')
    ? { daily: args.date() ?? today(), dictionary: shelf.load(ENGLISH_1) }
    : { dictionary: store().loadWithEnglish().dictionary };
}
