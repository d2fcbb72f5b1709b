import type { Collector } from './collector.js';

/** Reads a count on the first line, then `stem/FLAGS` a line, perhaps with fields after it. */
export function readHunspellList(text: string, collector: Collector): void {
  text.split('\n').forEach((line, index) => {
    const isCount = index === 0 && /^\s*\d+\s*$/.test(line);
    const isComment = /^[#\t]/.test(line);
    if (!isCount && !isComment) collector.add(line.replace(/(?:[/\t]| \w\w:).*/, ''), index + 1);
  });
  collector.note('read as a Hunspell file: stems only, without their endings');
}
