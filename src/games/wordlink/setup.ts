import { badOption } from '../../core/errors.js';
import { countOf } from '../../core/text.js';
import type { Level } from '../../core/word.js';
import { Match } from '../../engine/match.js';
import type { CommonOptions, WordLink, WordLinkSetup } from '../../engine/records.js';
import type { DescribedDictionary } from '../../words/description.js';
import { WordLinkGame } from './game.js';
import { dealOpening } from './opening.js';
import { OPPONENTS } from './opponents.js';
import type { OpponentName } from './records.js';
import { WordPool } from './word-pool.js';

export type WordLinkMatch = Match<WordLink, WordLinkGame>;

export interface WordLinkOptions extends CommonOptions {
  readonly level: Level;
  readonly retries: number;
  readonly opponent: OpponentName | 'input';
  /** Used, and recorded, only with a seeded opponent or an opening. */
  readonly seed: string;
  readonly goal?: number;
  readonly focus?: readonly string[];
  readonly openingLength?: number;
}

export function startWordLink(options: WordLinkOptions, words: DescribedDictionary): WordLinkMatch {
  const { level, opponent, seed, openingLength = 0 } = options;
  const focus = options.focus && [...new Set(options.focus)].sort();
  const pool = WordPool.of(words.dictionary, level, focus);
  requireWords(pool);
  const opening = openingLength > 0 ? deal(pool, seed, openingLength) : undefined;
  const setup: WordLinkSetup = {
    game: 'wordlink',
    dictionary: words.description,
    level,
    retries: options.retries,
    players: ['input', opponent],
    goal: options.goal,
    focus,
    opening,
    seed:
      (opponent !== 'input' && OPPONENTS[opponent].isSeeded) || opening !== undefined
        ? seed
        : undefined,
    name: options.name,
    maxMoves: options.maxMoves,
  };
  return new Match(new WordLinkGame(pool, setup), setup);
}

export function requireWords(pool: WordPool): void {
  if (!pool.isEmpty) return;
  throw badOption(
    `The dictionary has no words at level ${pool.level}. Add some, or choose another level or dictionary.`,
  );
}

function deal(pool: WordPool, seed: string, length: number): string[] {
  const opening = dealOpening(pool, seed, length);
  if (opening !== undefined) return opening;
  throw badOption(
    `The dictionary is too small to deal an opening of ${countOf(length, 'word')} at level ${pool.level}. Use a smaller --opening.`,
  );
}
