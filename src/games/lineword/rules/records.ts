import {
  arrayOf,
  both,
  type Infer,
  integer,
  matching,
  object,
  oneOf,
  optional,
  orNull,
  requiring,
  TEXT,
} from '../../../core/schema.js';
import { type InvalidMove, STOP_REASONS } from '../../../transcript/play.js';
import {
  COMMON_OPTIONS,
  type Forfeit,
  FORFEITS,
  recordSchemas,
  SEED,
  TYPED_WORD,
} from '../../../transcript/records.js';
import { DICTIONARY_SCHEMA } from '../../../words/description.js';
import { BOARD_SIZE } from './board.js';
import { DEAL_VERSION } from './deal.js';

/** In the order that they are checked and listed. */
export const LINEWORD_FAULTS = [
  'time-up',
  'too-short',
  'missing-letters',
  'unknown-word',
  'repeated',
  'too-slow',
] as const;
export type LineWordFault = (typeof LINEWORD_FAULTS)[number];

export const LINEWORD_REASONS = ['time-up', 'quit', ...STOP_REASONS] as const;
export type LineWordReason = (typeof LINEWORD_REASONS)[number];

export const LINEWORD_ACTIONS = ['word', 'reset', 'cheat', 'quit', 'invalid'] as const;

export const CLOCKS = ['real', 'script'] as const;

const BOARD = arrayOf(matching(`^[a-z]{${BOARD_SIZE}}$`), {
  minItems: BOARD_SIZE,
  maxItems: BOARD_SIZE,
});

const SETUP = both(
  object({
    game: oneOf('lineword'),
    dictionary: DICTIONARY_SCHEMA,
    seed: SEED,
    deal: oneOf(DEAL_VERSION),
    boardFrom: oneOf('seed', 'option'),
    board: BOARD,
    /** Null when untimed. */
    seconds: orNull(integer(1)),
    clock: oneOf(...CLOCKS),
  }),
  COMMON_OPTIONS,
);

const OUTCOME = object(
  {
    /** In whole milliseconds from the start. */
    at: integer(0),
    action: oneOf(...LINEWORD_ACTIONS),
    word: optional(TYPED_WORD),
    input: optional(TEXT),
    faults: arrayOf(oneOf(...LINEWORD_FAULTS, 'bad-input')),
    message: optional(TEXT),
    board: optional(BOARD),
    words: optional(arrayOf(TEXT)),
    forfeit: optional(oneOf(...FORFEITS)),
    points: integer(0),
    score: integer(0),
  },
  requiring('word', 'action', 'word'),
);

const NEXT = object({ rows: integer(0), letters: TEXT });
const ENDING = object({ reason: oneOf(...LINEWORD_REASONS), at: integer(0), score: integer(0) });

export const LINEWORD_MOVE_GRADE = object({
  word: TEXT,
  faults: arrayOf(TEXT),
  points: integer(0),
  better: orNull(TEXT),
});

export interface LineWord {
  readonly setup: Infer<typeof SETUP>;
  readonly move: { readonly at: number } & (
    | { readonly action: 'word'; readonly text: string }
    | { readonly action: 'reset' | 'cheat' }
    | { readonly action: 'quit'; readonly forfeit?: Forfeit }
    | InvalidMove
  );
  readonly outcome: Infer<typeof OUTCOME>;
  readonly next: Infer<typeof NEXT>;
  readonly ending: Infer<typeof ENDING>;
  readonly facts: {
    /** The five rows, locked or not. A reset changes them. */
    readonly board: string[];
    readonly score: number;
  };
  readonly moveGrade: Infer<typeof LINEWORD_MOVE_GRADE>;
}

export const LINEWORD_RECORDS = recordSchemas<LineWord>('lineword', [1], {
  setup: SETUP,
  outcome: OUTCOME,
  next: NEXT,
  ending: ENDING,
});

/** A cheat made after time ran out showed no words, so it does not count. */
export function isCheat({ action, faults }: LineWord['outcome']): boolean {
  return action === 'cheat' && faults.length === 0;
}
