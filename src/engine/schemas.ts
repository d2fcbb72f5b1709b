import { MAX_SEED_CHARACTERS, MAX_WORD_LETTERS } from '../core/limits.js';
import {
  arrayOf,
  DRAFT,
  integer,
  matching,
  object,
  oneOf,
  orNull,
  requiring,
  type Schema,
  TEXT,
} from '../core/schema.js';
import { LEVELS } from '../core/word.js';
import { BOARD_SIZE } from '../games/lineword/board.js';
import { DEAL_VERSION } from '../games/lineword/deal.js';
import { LINEWORD_ACTIONS, LINEWORD_FAULTS, LINEWORD_REASONS } from '../games/lineword/records.js';
import {
  OPPONENT_NAMES,
  PLAYERS,
  WORDLINK_ACTIONS,
  WORDLINK_FAULTS,
  WORDLINK_REASONS,
} from '../games/wordlink/records.js';
import { CLOCKS, FORMAT } from './records.js';

const WORDS = arrayOf(matching(`^[a-z]{1,${MAX_WORD_LETTERS}}$`), { minItems: 1 });
const WORDS_OR_NONE = { ...WORDS, minItems: 0 };
const SEED = { ...TEXT, minLength: 1, maxLength: MAX_SEED_CHARACTERS };
const TYPED_WORD = matching('\\S');
const BOARD = arrayOf(matching(`^[a-z]{${BOARD_SIZE}}$`), {
  minItems: BOARD_SIZE,
  maxItems: BOARD_SIZE,
});
const DICTIONARY = object(
  {
    base: TEXT,
    add: object({ 1: WORDS_OR_NONE, 2: WORDS_OR_NONE }, ['1', '2']),
    remove: WORDS_OR_NONE,
    sha256: TEXT,
  },
  ['base', 'add', 'remove'],
);
const START = { type: oneOf('start'), format: oneOf(FORMAT) };
const COMMON_OPTIONS = { name: TEXT, maxMoves: integer(1) };
const MOVE = { type: oneOf('move'), n: integer(1) };
const WORDLINK_NEXT = object({ player: oneOf(...PLAYERS), letter: orNull(TEXT) });
const LINEWORD_NEXT = object({ rows: integer(0), letters: TEXT });

/** The build makes a validator of each. Replay compares the properties in this order. */
export const RECORD_SCHEMAS = {
  wordlinkStart: object(
    {
      ...START,
      game: oneOf('wordlink'),
      dictionary: DICTIONARY,
      level: oneOf(...LEVELS),
      retries: integer(0),
      players: {
        type: 'array',
        items: [oneOf('input'), oneOf('input', ...OPPONENT_NAMES)],
        minItems: 2,
        maxItems: 2,
      },
      goal: integer(1),
      focus: WORDS,
      opening: WORDS,
      seed: SEED,
      ...COMMON_OPTIONS,
      next: WORDLINK_NEXT,
    },
    ['goal', 'focus', 'opening', 'seed', 'name', 'maxMoves'],
  ),
  wordlinkMove: object(
    {
      ...MOVE,
      player: oneOf(...PLAYERS),
      action: oneOf(...WORDLINK_ACTIONS),
      word: TYPED_WORD,
      input: TEXT,
      hint: TEXT,
      faults: arrayOf(oneOf(...WORDLINK_FAULTS, 'bad-input')),
      message: TEXT,
      next: WORDLINK_NEXT,
    },
    ['word', 'input', 'hint', 'message', 'next'],
    { allOf: [requiring('word', 'action', 'word'), requiring('hint', 'action', 'hint')] },
  ),
  wordlinkEnd: object({
    type: oneOf('end'),
    reason: oneOf(...WORDLINK_REASONS),
    winner: oneOf(...PLAYERS, null),
  }),
  linewordStart: object(
    {
      ...START,
      game: oneOf('lineword'),
      dictionary: DICTIONARY,
      seed: SEED,
      deal: oneOf(DEAL_VERSION),
      boardFrom: oneOf('seed', 'option'),
      board: BOARD,
      seconds: orNull(integer(1)),
      clock: oneOf(...CLOCKS),
      ...COMMON_OPTIONS,
      next: LINEWORD_NEXT,
    },
    ['name', 'maxMoves'],
  ),
  linewordMove: object(
    {
      ...MOVE,
      at: integer(0),
      action: oneOf(...LINEWORD_ACTIONS),
      word: TYPED_WORD,
      input: TEXT,
      faults: arrayOf(oneOf(...LINEWORD_FAULTS, 'bad-input')),
      message: TEXT,
      board: BOARD,
      words: arrayOf(TEXT),
      points: integer(0),
      score: integer(0),
      next: LINEWORD_NEXT,
    },
    ['word', 'input', 'message', 'board', 'words', 'next'],
    requiring('word', 'action', 'word'),
  ),
  linewordEnd: object({
    type: oneOf('end'),
    reason: oneOf(...LINEWORD_REASONS),
    at: integer(0),
    score: integer(0),
  }),
};

export const TRANSCRIPT_SCHEMA: Schema = {
  $schema: DRAFT,
  title: `A record of a wordgames transcript, format ${FORMAT}`,
  anyOf: Object.keys(RECORD_SCHEMAS).map((name) => ({ $ref: `#/definitions/${name}` })),
  definitions: RECORD_SCHEMAS,
};

export const MOVE_ACTIONS = ['word', 'hint', 'resign', 'reset', 'cheat', 'quit'] as const;

export const MOVE_SCHEMA: Schema = {
  $schema: DRAFT,
  title: 'A move, as one line of input to a wordgames game',
  ...object({ action: oneOf(...MOVE_ACTIONS), word: TYPED_WORD, at: integer(0) }, [
    'action',
    'word',
    'at',
  ]),
  // A misspelt "at" would change the game unseen.
  additionalProperties: false,
  if: { properties: { action: { const: 'word' } } },
  then: object({ word: TEXT }),
  else: { properties: { word: false } },
};
