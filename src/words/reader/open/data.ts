// JSON and YAML: parsed into values, in which the lists and records are then found.
import { Composer, type CST, Lexer, Parser } from 'yaml';
import { badList } from '../../../core/errors.js';
import { parseJson } from '../../../core/json-lines.js';
import { formatBytes } from '../../../core/limits.js';
import { formatNumber } from '../../../core/text.js';
import { wordColumnsIn } from '../headings.js';
import { checkCount, countCharacters, overLimit } from '../limits.js';
import { isMostly } from '../sample.js';
import type { ListLine } from '../table.js';

const SNIFFED_CHARACTERS = 64 * 1024;
/** A comment, or the fence round code that was copied from a page. */
const NOT_JSON_LINE = /^(?:#|\/\/|```).*/gm;
/** What a program puts before its list: `module.exports =`, `const words =`. */
const ASSIGNMENT = /^\s*(?:export default|(?:\w+ ){0,2}[\w.]+(?:: ?[\w[\]]+)? ?=)\s*(?=[[{])/;
const JSON_START = /^\s*(?:\[[\s[]*(?:["'{]|\]\s*$|(?:-?\d+|null|true|false)\s*,)|\{\s*["'}])/;

// The YAML parser takes a hundred times the time and memory of JSON.parse.
const MOST_YAML_CHARACTERS = 1024 * 1024;
const MOST_YAML_MARKS = 100_000;
const DEEPEST_YAML = 100;
const YAML_MARKS = '\n,:[]{}-?&*!';
const YAML_KEY = /^(\s*(?:- +)?)([\w "'-]{1,40}):(?: +(\S)|\s*$)/;
const YAML_LINES_SNIFFED = 200;

export function looksLikeJson(text: string): boolean {
  return JSON_START.test(withoutCode(text.slice(0, SNIFFED_CHARACTERS)));
}

function withoutCode(text: string): string {
  return text.replace(NOT_JSON_LINE, '').replace(ASSIGNMENT, '').trim().replace(/;$/, '');
}

/** One value, or a value a line as `dict list --json` prints. */
export function parseJsonList(text: string, source: string): unknown {
  checkCount(countCharacters(text, '[{'), 'lines', source);
  checkCount(countCharacters(text, ',:'), 'cells', source);
  const json = withoutCode(text);
  const value = parseJson(json) ?? parseJsonLines(json);
  if (value !== undefined) return value;
  // A list from JavaScript or Python, with single quotes or a last comma, is valid YAML.
  const ends = json.slice(0, 99) + json.slice(-99);
  if (/^[[{]\s*'|,\s*[\]}]$/.test(ends)) return parseYamlList(json, source);
  throw badList(`${source} is not valid JSON. A list in JSON looks like ["cat", "dog"].`);
}

function parseJsonLines(text: string): unknown[] | undefined {
  const values: unknown[] = [];
  for (const line of text.split(/\n+/)) {
    values.push(parseJson(line));
    if (values.at(-1) === undefined) return undefined;
  }
  return values;
}

/** A line or two of YAML, as `cat: a pet` or `Animals:` above bullets, read as well when typed. */
export function looksLikeYaml(lines: readonly ListLine[]): boolean {
  const isContent = ({ text }: ListLine): boolean => !/^\s*(?:#|---|```)/.test(text);
  const top = lines.slice(0, YAML_LINES_SNIFFED).filter(isContent);
  const keys = top.map(({ text }) => YAML_KEY.exec(text));
  const isYamlLine = ({ text }: ListLine): boolean =>
    YAML_KEY.test(text) || /^(?:\s|- )/.test(text);
  if (!top.every(isYamlLine) || !keys.some((key) => key !== null)) return false;
  const inner = keys.flatMap((key) => (key?.[1] ? [key[2] ?? ''] : []));
  const hasRecords = wordColumnsIn(inner).length > 0 || new Set(inner).size < inner.length;
  const isPronunciation = ({ text }: ListLine): boolean => /\]\s*\S/.test(text);
  const hasFlowList = keys.some((key) => key?.[3] === '[') && !isMostly(top, isPronunciation);
  const hasListBesideField =
    keys.some((key) => key?.[3] !== undefined && key[1] === '') &&
    keys.some((key, at) => key !== null && !key[3] && /^\s*- /.test(top[at + 1]?.text ?? ''));
  return hasRecords || hasFlowList || hasListBesideField;
}

export function parseYamlList(text: string, source: string): unknown {
  if (text.length > MOST_YAML_CHARACTERS || countCharacters(text, YAML_MARKS) > MOST_YAML_MARKS) {
    const marks = `${formatNumber(MOST_YAML_MARKS)} lines and punctuation marks`;
    throw overLimit(source, `${formatBytes(MOST_YAML_CHARACTERS)}, or ${marks}, for YAML`);
  }
  // In the failsafe schema every value is text, so that "true" and "null" stay words.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  // A fence round the list becomes a comment of the same length.
  const yaml = text.replace(/^```/gm, '#``');
  const documents = [...composer.compose(yamlTokens(yaml, source))];
  const values = documents.map((document): unknown => {
    const [error] = document.errors;
    if (error !== undefined) {
      const line = countCharacters(text.slice(0, error.pos[0]), '\n') + 1;
      throw badList(`${source} is not valid YAML: check line ${line}.`);
    }
    try {
      return document.toJS({ maxAliasCount: 0 }) as unknown;
    } catch {
      throw badList(`${source} has YAML aliases, which are not read. Write the words out.`);
    }
  });
  return values.length === 1 ? values[0] : values;
}

/** The composer recurses, and V8 aborts the process if its stack runs out within a pattern. */
function* yamlTokens(text: string, source: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > DEEPEST_YAML) {
      const limit = `${DEEPEST_YAML} levels of nesting, for YAML`;
      throw badList(`${source} is over the limit of ${limit}. Write the words as a plain list.`);
    }
  }
  yield* parser.end();
}

/** Parsers keep no positions, so an entry that is reported is looked for in the text. */
export function lineFinder(text: string): (entry: string) => number {
  return (entry) => {
    const written = entry.slice(0, 60).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const end = entry.length > 60 ? '' : '(?!\\w)';
    const place = text.search(new RegExp(`(?<!\\w)${written}${end}`));
    return countCharacters(text.slice(0, Math.max(place, 0)), '\n') + 1;
  };
}
