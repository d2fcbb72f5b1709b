import { isOneOf } from '../../../core/arrays.js';
import { badOption } from '../../../core/errors.js';
import type { Options } from '../../../core/options.js';
import { freshSeed } from '../../../core/random.js';
import { countOf, quote } from '../../../core/text.js';
import { DEFAULT_LEVEL, type Level, LEVELS, normalise } from '../../../core/word.js';
import { RecordedGame } from '../../../transcript/play.js';
import { type CommonOptions, PLAYERS, readCommonOptions } from '../../../transcript/records.js';
import type { DescribedDictionary } from '../../../words/description.js';
import { explainFault } from '../view/wording.js';
import { Chain, WordPool } from './chain.js';
import { WordLinkState } from './game.js';
import { dealOpening } from './opening.js';
import { OPPONENT_NAMES, type OpponentName, SEEDED_OPPONENTS, type WordLink } from './records.js';

export type RecordedWordLink = RecordedGame<WordLink, WordLinkState>;

export interface WordLinkTerms extends CommonOptions {
  readonly level: Level;
  readonly retries: number;
  readonly opponent: OpponentName | 'input';
  /** Used, and recorded, only with a seeded opponent or an opening. By default a fresh one. */
  readonly seed?: string;
  readonly goal?: number;
  readonly focus?: readonly string[];
  readonly openingLength?: number;
  /** The words already played, in place of an opening that the seed deals. */
  readonly chain?: readonly string[];
  /** Only for two players and a goal. */
  readonly equalTurns?: true;
  readonly names?: readonly [string, string];
}

/** Reads every term except `focus`, which the command reads from a file. */
export function readWordLinkTerms(
  given: Options,
  defaults: Partial<WordLinkTerms> = {},
): WordLinkTerms {
  const isTwoPlayer = given.choice('players', PLAYERS) === 2;
  const opponent = given.choice('opponent', OPPONENT_NAMES);
  if (isTwoPlayer && opponent !== undefined) {
    throw badOption(
      `${given.label('opponent')} and ${given.label('players')} 2 cannot be used together: two players need no computer.`,
    );
  }
  return {
    ...readCommonOptions(given),
    seed: given.seed(),
    level: given.choice('level', LEVELS) ?? defaults.level ?? DEFAULT_LEVEL,
    retries: given.integer('retries', 0) ?? defaults.retries ?? 0,
    opponent: isTwoPlayer ? 'input' : (opponent ?? defaults.opponent ?? 'first'),
    goal: given.integer('goal', 1) ?? defaults.goal,
    openingLength: given.integer('opening', 0) ?? defaults.openingLength,
  };
}

export function setUpWordLink(
  options: WordLinkTerms,
  words: DescribedDictionary,
): RecordedWordLink {
  const { level, opponent, seed = freshSeed(), openingLength = 0 } = options;
  const focus = options.focus && [...new Set(options.focus)].sort();
  const pool = WordPool.of(words.dictionary, level, focus);
  requireWords(pool);
  const chosen = options.chain?.length ? requireOpenChain(options.chain, pool) : undefined;
  const dealt = openingLength > 0 ? requireOpening(pool, seed, openingLength) : undefined;
  const opening = chosen ?? dealt;
  const equalTurns =
    opponent === 'input' && options.goal !== undefined ? options.equalTurns : undefined;
  const setup: WordLink['setup'] = {
    game: 'wordlink',
    dictionary: words.description,
    level,
    retries: options.retries,
    players: ['input', opponent],
    goal: options.goal,
    focus,
    opening,
    openingFrom: chosen && 'option',
    equalTurns,
    seed: isOneOf(SEEDED_OPPONENTS, opponent) || dealt !== undefined ? seed : undefined,
    name: options.name,
    names: options.names,
    maxMoves: options.maxMoves,
    date: options.date,
    id: options.id,
  };
  return new RecordedGame(
    new WordLinkState(new Chain(pool, opening), setup),
    setup,
    (chosen ?? equalTurns) ? 3 : 1,
  );
}

export function requireWords(pool: WordPool): void {
  if (!pool.isEmpty) return;
  throw badOption(
    `The dictionary has no words at level ${pool.level}. Add some, or choose another level or dictionary.`,
  );
}

export function requireOpening(pool: WordPool, seed: string, length: number): string[] {
  const opening = dealOpening(pool, seed, length);
  if (opening !== undefined) return opening;
  throw badOption(
    `The dictionary is too small to deal an opening of ${countOf(length, 'word')} at level ${pool.level}. Use a shorter opening.`,
  );
}

export function legalChain(typed: readonly string[], pool: WordPool): Chain {
  requireWords(pool);
  const chain = new Chain(pool);
  for (const word of typed.map(normalise)) {
    const faults = chain.faultsOf(word);
    if (faults.length > 0) {
      const why = faults.map((fault) => explainFault(fault, word, chain)).join(' ');
      throw badOption(
        `Word ${chain.words.length + 1} of the chain, ${quote(word)}, is illegal (${faults.join(', ')}): ${why}`,
      );
    }
    chain.push(word);
  }
  return chain;
}

function requireOpenChain(typed: readonly string[], pool: WordPool): string[] {
  const chain = legalChain(typed, pool);
  if (chain.playable().length > 0) return [...chain.words];
  throw badOption(
    `No word is left to follow ${quote(chain.words.at(-1) ?? '')}, so that game is over already.`,
  );
}
