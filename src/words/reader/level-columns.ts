import type { Collector } from './collector.js';
import { parseNamedHeading, withoutMarker } from './line-shapes.js';

const DELIMITER = /[,;\t]/;
const LINES_SEARCHED = 30;

/** The index of a row such as "Level 1,Level 2", which heads a column of words for each; or -1. */
export function findLevelColumns(lines: readonly string[]): number {
  return lines.slice(0, LINES_SEARCHED).findIndex((line) => {
    const cells = line.split(DELIMITER).filter((cell) => cell.trim() !== '');
    return cells.length > 1 && cells.every((cell) => parseNamedHeading(cell)?.words === '');
  });
}

export function readLevelColumns(
  lines: readonly string[],
  header: number,
  collector: Collector,
): void {
  const levels = (lines[header] ?? '')
    .split(DELIMITER)
    .map((cell) => parseNamedHeading(cell)?.level);
  lines.forEach((line, index) => {
    if (index === header || line.startsWith('#')) return;
    line.split(DELIMITER).forEach((cell, column) => {
      const level = index > header ? levels[column] : undefined;
      if (level !== undefined) collector.addWithLevel(withoutMarker(cell.trim()), level, index + 1);
      else if (cell.trim() !== '') collector.skip(cell, index + 1);
    });
  });
}
