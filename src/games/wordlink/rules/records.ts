import { MAX_WORD_LETTERS } from '../../../core/limits.js';
import {
  ANYTHING,
  arrayOf,
  both,
  type Infer,
  integer,
  matching,
  object,
  oneOf,
  optional,
  orNull,
  pairOf,
  recordOf,
  requiring,
  TEXT,
} from '../../../core/schema.js';
import { LEVELS } from '../../../core/word.js';
import { type InvalidMove, STOP_REASONS } from '../../../transcript/play.js';
import {
  COMMON_OPTIONS,
  type Forfeit,
  FORFEITS,
  type Player,
  PLAYERS,
  recordSchemas,
  SEED,
  TYPED_WORD,
} from '../../../transcript/records.js';
import { DICTIONARY_SCHEMA, wordList } from '../../../words/description.js';

/** In the order that they are checked and listed. */
export const WORDLINK_FAULTS = ['wrong-letter', 'repeated', 'unknown-word', 'above-level'] as const;
export type WordLinkFault = (typeof WORDLINK_FAULTS)[number];

export const WORDLINK_REASONS = [
  ...WORDLINK_FAULTS,
  'no-word',
  'resigned',
  'goal',
  'quit',
  ...STOP_REASONS,
] as const;

export const WORDLINK_ACTIONS = ['word', 'hint', 'resign', 'quit', 'invalid'] as const;

export const OPPONENT_NAMES = ['first', 'random', 'perfect', 'friendly'] as const;
export type OpponentName = (typeof OPPONENT_NAMES)[number];
/** These draw from the seed, so their games must record it. */
export const SEEDED_OPPONENTS: readonly OpponentName[] = ['random', 'friendly'];

/** How a child at a screen was given the word to spell. */
const CUES = ['heard', 'seen'] as const;
export type Cue = (typeof CUES)[number];

export const MARKS = ['best', 'blunder', 'lost', 'unknown'] as const;
export type Mark = (typeof MARKS)[number];

const PLAYER = oneOf(...PLAYERS);

/** A word of the week as it is written: Latin letters, with any apostrophe, hyphen or space. */
const WRITTEN_WORDS = arrayOf(
  matching(`^[A-Za-z\\u00c0-\\u1eff][A-Za-z\\u00c0-\\u1eff' -]{0,${MAX_WORD_LETTERS - 1}}$`),
  { minItems: 1 },
);

const SETUP = both(
  object(
    {
      game: oneOf('wordlink'),
      dictionary: DICTIONARY_SCHEMA,
      level: oneOf(...LEVELS),
      retries: integer(0),
      /** Who makes each player's moves: `input` is a person or a program. */
      players: pairOf(oneOf('input'), oneOf('input', ...OPPONENT_NAMES)),
      goal: optional(integer(1)),
      focus: optional(WRITTEN_WORDS),
      /** Words already in the chain when player 1 begins. */
      opening: optional(wordList(1)),
      /** In format 3: the opening was chosen, and not dealt from the seed. */
      openingFrom: optional(oneOf('option')),
      /** In format 3: player 2 has a last turn after player 1 has reached the goal. If both do, neither is `winner`. */
      equalTurns: optional(oneOf(true)),
      seed: optional(SEED),
      /** The names of the two programs in a match. */
      names: optional(pairOf(TEXT, TEXT)),
      /** In a spelling game: the words to ask, in order. */
      spell: optional(WRITTEN_WORDS),
      /** The computer's word after each of those but the last; null where a new chain starts. */
      links: optional(arrayOf(orNull(TEXT))),
      /** In a spelling game of format 3: a sentence for each word that has one. */
      sentences: optional(recordOf(TEXT)),
    },
    {
      // Any game but a spelling game of format 3 has its words in small letters.
      if: object({ format: oneOf(3), spell: ANYTHING }),
      else: { properties: { focus: wordList(1), spell: wordList(1) } },
    },
  ),
  COMMON_OPTIONS,
);

const OUTCOME = object(
  {
    player: PLAYER,
    action: oneOf(...WORDLINK_ACTIONS),
    word: optional(TYPED_WORD),
    input: optional(TEXT),
    hint: optional(TEXT),
    faults: arrayOf(oneOf(...WORDLINK_FAULTS, 'bad-input', 'not-asked')),
    message: optional(TEXT),
    suggestions: optional(arrayOf(TEXT)),
    forfeit: optional(oneOf(...FORFEITS)),
    cue: optional(oneOf(...CUES)),
  },
  { allOf: [requiring('word', 'action', 'word'), requiring('hint', 'action', 'hint')] },
);

/** `letter` is null for the first word of a chain. `ask` is the only word that a spelling game accepts. */
const NEXT = object({ player: PLAYER, letter: orNull(TEXT), ask: optional(TEXT) });
const ENDING = object({ reason: oneOf(...WORDLINK_REASONS), winner: oneOf(...PLAYERS, null) });

/** `word` is null for a resignation. */
export const WORDLINK_MOVE_GRADE = object({
  player: PLAYER,
  word: orNull(TEXT),
  faults: arrayOf(TEXT),
  mark: oneOf(...MARKS, null),
  better: orNull(TEXT),
});

export interface WordLink {
  readonly setup: Infer<typeof SETUP>;
  readonly move: { readonly cue?: Cue } & (
    | { readonly action: 'word'; readonly text: string; readonly suggestions?: readonly string[] }
    | { readonly action: 'hint'; readonly hint: string }
    | { readonly action: 'resign'; readonly forfeit?: Forfeit }
    | { readonly action: 'quit' }
    | InvalidMove
  );
  readonly outcome: Infer<typeof OUTCOME>;
  readonly next: Infer<typeof NEXT>;
  readonly ending: Infer<typeof ENDING>;
  readonly facts: {
    /** The accepted words in order, with any opening first. */
    readonly chain: string[];
  };
  readonly moveGrade: Infer<typeof WORDLINK_MOVE_GRADE>;
}

export const WORDLINK_RECORDS = recordSchemas<WordLink>('wordlink', [1, 2, 3], {
  setup: SETUP,
  outcome: OUTCOME,
  next: NEXT,
  ending: ENDING,
});

export function otherPlayer(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function isHint({ action }: WordLink['outcome']): boolean {
  return action === 'hint';
}
