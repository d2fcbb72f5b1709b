import { type Line, OVERLONG, parseJson } from '../core/json-lines.js';
import { formatBytes, MAX_INPUT_LINE_BYTES } from '../core/limits.js';
import {
  type Checked,
  explainRefusal,
  type Infer,
  integer,
  isValid,
  object,
  oneOf,
  optional,
  TEXT,
} from '../core/schema.js';
import { listOf, quote } from '../core/text.js';
import { normalise } from '../core/word.js';
import type { InvalidMove } from './play.js';
import { TYPED_WORD } from './records.js';

const MOVE_ACTIONS = ['word', 'hint', 'resign', 'reset', 'cheat', 'quit'] as const;

export const MOVE_SCHEMA = object(
  {
    action: optional(oneOf(...MOVE_ACTIONS)),
    word: optional(TYPED_WORD),
    at: optional(integer(0)),
  },
  {
    // Unknown fields are refused, since a misspelt "at" would silently change the game.
    additionalProperties: false,
    if: { properties: { action: { const: 'word' } } },
    then: object({ word: TEXT }),
    else: { properties: { word: false } },
  },
);
export type JsonMove = Infer<typeof MOVE_SCHEMA>;
export const JSON_MOVE: Checked<JsonMove> = { name: 'jsonMove', schema: MOVE_SCHEMA };

/** What a person types for each action of a game, other than a word. */
export type Shortcuts<A extends string> = ReadonlyMap<string, A>;

export type InputMove<A extends string> =
  | { readonly action: 'word'; readonly text: string; readonly at?: number }
  | { readonly action: A; readonly at?: number }
  | (InvalidMove & { readonly at?: undefined });

export function invalid(message: string): InvalidMove {
  return { action: 'invalid', message };
}

/** Reads a line that is not blank: what a person would type, or one move in JSON. */
export function parseInputLine<A extends string>(
  line: Line,
  shortcuts: Shortcuts<A>,
): InputMove<A> {
  if (line === OVERLONG) {
    return invalid(`The line is over the limit of ${formatBytes(MAX_INPUT_LINE_BYTES)}.`);
  }
  const text = line.trim();
  if (text.startsWith('{')) return parseJsonMove(text, shortcuts);
  const action = shortcuts.get(normalise(text));
  if (action !== undefined) return { action };
  if (!text.startsWith('/')) return wordMove(line);
  const known = listOf([...shortcuts.keys()], 'or');
  return invalid(`${quote(text)} is not a command. Type a word, or ${known}.`);
}

function parseJsonMove<A extends string>(text: string, shortcuts: Shortcuts<A>): InputMove<A> {
  const value = parseJson(text);
  if (value === undefined) return invalid('This is not JSON. A move looks like {"word":"tea"}.');
  if (!isValid(JSON_MOVE, value)) {
    return invalid(`This is not a move: ${explainRefusal(JSON_MOVE).message}.`);
  }
  if (value.word !== undefined) return wordMove(value.word, value.at);
  const actions = [...shortcuts.values()];
  const action = actions.find((known) => known === value.action);
  if (action !== undefined) return { action, at: value.at };
  return invalid(`The action must be ${listOf(['word', ...actions], 'or')} in this game.`);
}

function wordMove(text: string, at?: number): InputMove<never> {
  return normalise(text) === '' ? invalid('The word is blank.') : { action: 'word', text, at };
}
