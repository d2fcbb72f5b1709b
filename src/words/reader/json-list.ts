import { badList } from '../../core/errors.js';
import { isJsonObject, parseJson, shallow } from '../../core/json.js';
import type { Collector } from './collector.js';

/** A comment, or the fence round code that was copied from a page. */
const NOT_JSON_LINE = /^(?:#|\/\/|```).*/gm;

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["{]|\]\s*$|(?:-?\d+|null|true|false)\s*,)|\{\s*")/.test(
    text.replace(NOT_JSON_LINE, ''),
  );
}

/** Reads an array of words, or the lines that `dict list --json` prints. */
export function readJsonList(text: string, collector: Collector): void {
  const lineOf = lineFinder(text);
  for (const parsed of parseItems(text.replace(NOT_JSON_LINE, ''), collector.source)) {
    const item = shallow(parsed);
    const { word, level } = isJsonObject(item) ? item : { word: item, level: undefined };
    if (typeof word === 'string') {
      collector.addWithLevel(word, levelText(level), lineOf(word));
    } else {
      collector.skip(JSON.stringify(item), lineOf(item));
    }
  }
}

function levelText(level: unknown): string {
  return level === undefined || level === null ? '' : JSON.stringify(level);
}

function parseItems(text: string, source: string): unknown[] {
  const whole = parseJson(text);
  if (Array.isArray(whole)) return whole;
  const records = text.trim().split(/\n+/).map(parseJson);
  if (records.every((record) => isJsonObject(record) && 'word' in record)) return records;
  const fault = whole === undefined ? 'is not valid JSON' : 'is not a JSON array';
  throw badList(`${source} ${fault}. A list in JSON looks like ["cat", "dog"].`);
}

/** JSON.parse keeps no positions, so each value is looked for just after the one before it. */
function lineFinder(text: string): (value: unknown) => number {
  const LOOK_AHEAD = 200;
  let position = 0;
  let line = 1;
  return (value) => {
    const written = JSON.stringify(value);
    const ahead = text.slice(position, position + written.length + LOOK_AHEAD);
    const offset = ahead.indexOf(written);
    if (offset === -1) return line;
    line += ahead.slice(0, offset).split('\n').length - 1;
    position += offset + written.length;
    return line;
  };
}
