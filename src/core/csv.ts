import { escapeControls } from './text.js';

/** What a spreadsheet takes for the start of a formula. A lone dash, which names stdin, is not one. */
const FORMULA = /^\s*(?:[=+@]|-.)/s;
/** A semicolon needs quotes too, since that is the delimiter in many countries. */
const NEEDS_QUOTES = /[",;\n]/;

type CsvValue = string | number | null | undefined;

export function formatCsvRow(values: readonly CsvValue[]): string {
  return `${values.map(formatCell).join(',')}\n`;
}

function formatCell(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  const shown = value.split('\n').map(escapeControls).join('\n');
  const text = FORMULA.test(shown) ? `'${shown}` : shown;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
