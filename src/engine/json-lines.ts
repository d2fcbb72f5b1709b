import { unicodeEscape } from '../core/text.js';

/** JSON allows these raw, but a terminal may obey them and some readers end a line at them. */
const RAW_CONTROLS = /[\x7f-\x9f\u2028\u2029]/g;

export function formatJsonLine(value: object): string {
  return `${JSON.stringify(value).replace(RAW_CONTROLS, unicodeEscape)}\n`;
}
