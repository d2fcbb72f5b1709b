import { unicodeEscape } from './text.js';

export type JsonObject = Readonly<Record<string, unknown>>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined where the text is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const DEEPEST_SHOWN = 4;

/** A copy without what is nested too deep: JSON.parse takes any depth, but JSON.stringify does not. */
export function shallow(value: unknown, depth = DEEPEST_SHOWN): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth === 0) return '...';
  if (Array.isArray(value)) return value.map((item) => shallow(item, depth - 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, shallow(item, depth - 1)]),
  );
}

/** JSON allows these raw, but a terminal may obey them and some readers end a line at them. */
const RAW_CONTROLS = /[\x7f-\x9f\u2028\u2029]/g;

export function formatJsonLine(value: object): string {
  return `${JSON.stringify(value).replace(RAW_CONTROLS, unicodeEscape)}\n`;
}
