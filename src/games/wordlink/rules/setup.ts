import { isOneOf } from '../../../core/arrays.js';
import { badOption } from '../../../core/errors.js';
import type { Options } from '../../../core/options.js';
import { freshSeed, Random } from '../../../core/random.js';
import { countOf, quote } from '../../../core/text.js';
import { DEFAULT_LEVEL, LEVELS, normalise } from '../../../core/word.js';
import { RecordedGame } from '../../../transcript/play.js';
import { type CommonOptions, PLAYERS, readCommonOptions } from '../../../transcript/records.js';
import type { DescribedDictionary } from '../../../words/description.js';
import { linkOf } from '../solver/letter-graph.js';
import { Chain, explainFaults, WordPool } from './chain.js';
import { WordLinkState } from './game.js';
import { OPPONENT_NAMES, type OpponentName, SEEDED_OPPONENTS, type WordLink } from './records.js';

export type RecordedWordLink = RecordedGame<WordLink, WordLinkState>;

type Rules = Pick<WordLink['setup'], 'level' | 'retries' | 'goal' | 'focus' | 'names'>;

export interface WordLinkTerms extends CommonOptions, Rules {
  readonly opponent: OpponentName | 'input';
  /** Used, and recorded, only with a seeded opponent or an opening. By default a fresh one. */
  readonly seed?: string;
  readonly openingLength?: number;
  /** The words already played, in place of an opening that the seed deals. */
  readonly chain?: readonly string[];
  /** Only for two players and a goal. */
  readonly equalTurns?: true;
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

// Seeds depend on every detail here, the limit too. docs/formats.md defines the method.
const MOST_WORDS_TRIED = 1_000_000;

/** The choice of one word of the opening. */
interface OpeningChoice {
  readonly drawn: number;
  readonly count: number;
  tried: number;
  /** Another word with the same first and last letter would fail in the same way. */
  readonly linksTried: Set<number>;
}

/** The first words of a chain, with a word left to play. Undefined if the pool is too small. */
export function dealOpening(pool: WordPool, seed: string, length: number): string[] | undefined {
  const chain = new Chain(pool);
  if (length >= chain.playableCount) return undefined;
  const random = new Random(`opening:${seed}`);
  const draw = (): OpeningChoice => {
    const count = chain.playableCount;
    return { drawn: random.below(count), count, tried: 0, linksTried: new Set() };
  };
  const choices = [draw()];
  let wordsTried = 0;
  for (let choice = choices[0]; choice !== undefined; choice = choices.at(-1)) {
    if (choice.tried === choice.count) {
      choices.pop();
      chain.pop();
      continue;
    }
    if (++wordsTried > MOST_WORDS_TRIED) break;
    const word = chain.playableAt((choice.drawn + choice.tried++) % choice.count);
    if (choice.linksTried.has(linkOf(word))) continue;
    choice.linksTried.add(linkOf(word));
    chain.push(word);
    if (chain.playableCount === 0) chain.pop();
    else if (chain.words.length === length) return [...chain.words];
    else choices.push(draw());
  }
  return undefined;
}

export function legalChain(typed: readonly string[], pool: WordPool): Chain {
  requireWords(pool);
  const chain = new Chain(pool);
  for (const word of typed.map(normalise)) {
    const faults = chain.faultsOf(word);
    if (faults.length > 0) {
      const why = explainFaults(word, chain).join(' ');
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
  if (chain.playableCount > 0) return [...chain.words];
  throw badOption(
    `No word is left to follow ${quote(chain.words.at(-1) ?? '')}, so that game is over already.`,
  );
}
