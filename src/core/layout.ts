import { escapeControls, shellArgument } from './text.js';

export const LINE_WIDTH = 78;

/** Fills lines with words. A word longer than a line gets one to itself. */
export function wrap(words: readonly string[], width = LINE_WIDTH): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line !== '' && line.length + 1 + word.length > width) {
      lines.push(line);
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return line === '' ? lines : [...lines, line];
}

/** Wraps words beside a label, which stands on the first line only. */
export function labelled(label: string, words: readonly string[]): string[] {
  const indent = ' '.repeat(label.length);
  return wrap(words, LINE_WIDTH - label.length).map(
    (line, index) => (index === 0 ? label : indent) + line,
  );
}

/** As on a countdown: a second is shown until it has gone. */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A seed as the option that plays it again. */
export function formatSeedOption(seed: string): string {
  return `--seed${seed.startsWith('-') ? '=' : ' '}${escapeControls(shellArgument(seed))}`;
}
