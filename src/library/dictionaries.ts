import { badOption } from '../core/errors.js';
import type { Options } from '../core/options.js';
import { listOf } from '../core/text.js';
import { type Level, LEVELS, normalise } from '../core/word.js';
import { BUILT_IN_NAMES, findBuiltIn, loadBuiltIn } from '../words/built-ins.js';
import type { Dictionary } from '../words/dictionary.js';
import { readList } from '../words/reader/read-list.js';
import type { Dictionary as PublicDictionary } from './types.js';

const UNWRAP = Symbol('dictionary');

/** A caller's view of a dictionary, through which nothing can be changed. */
class ParsedDictionary implements PublicDictionary {
  readonly size: number;
  /** Vue wraps its state in a `Proxy`, which breaks `#private` fields and wraps nested objects. A function is safe from both. */
  private readonly [UNWRAP]: () => { dictionary: Dictionary; leftOut: readonly string[] };

  constructor(dictionary: Dictionary, leftOut: readonly string[]) {
    const contents = { dictionary, leftOut: Object.freeze(leftOut.toSorted()) };
    this[UNWRAP] = () => contents;
    this.size = dictionary.size;
    Object.freeze(this);
  }

  static unwrap(value: unknown): Dictionary | undefined {
    return value instanceof ParsedDictionary ? value[UNWRAP]().dictionary : undefined;
  }

  get leftOut(): readonly string[] {
    return this[UNWRAP]().leftOut;
  }

  levelOf(word: unknown): Level | null {
    return typeof word === 'string'
      ? (this[UNWRAP]().dictionary.levelOf(normalise(word)) ?? null)
      : null;
  }

  words(): string[] {
    return this[UNWRAP]()
      .dictionary.entries()
      .map(({ word }) => word);
  }
}

export function parseList(content: unknown, given: Options): PublicDictionary {
  const column =
    typeof given.value('column') === 'number'
      ? String(given.integer('column', 1))
      : given.text('column');
  const { dictionary, leftOut } = readList(
    typeof content === 'string' ? new TextEncoder().encode(content) : asBytes(content),
    {
      source: given.text('filename') ?? 'The list',
      level: given.choice('level', LEVELS),
      column,
      all: given.isOn('all'),
      advise: (option) => `give the option "${option}"`,
    },
  );
  return new ParsedDictionary(dictionary, leftOut);
}

function asBytes(content: unknown): Uint8Array {
  if (ArrayBuffer.isView(content)) {
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  }
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw badOption('A word list is text, or the bytes of a file.');
}

/** The option `dict`. Undefined if it is not given. */
export function readDict(given: Options): Dictionary | undefined {
  const value = given.value('dict');
  if (value === undefined) return undefined;
  const builtIn = typeof value === 'string' ? findBuiltIn(value) : undefined;
  const dictionary = builtIn === undefined ? ParsedDictionary.unwrap(value) : loadBuiltIn(builtIn);
  if (dictionary !== undefined) return dictionary;
  throw given.refuse(
    'dict',
    listOf([...BUILT_IN_NAMES, 'a result of parseDictionary'], 'or'),
    value,
  );
}
