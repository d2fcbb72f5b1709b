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

/** Parameters of the terminal's SGR sequence. */
export type Ink = string;

/** Mid tones of the 256-colour palette, which read on dark and light backgrounds alike. */
export const INK = {
  plain: '',
  strong: '1',
  quiet: '38;5;244',
  accent: '1;38;5;31',
  good: '1;38;5;35',
  warning: '1;38;5;172',
  bad: '1;38;5;167',
  highlight: '1;38;5;16;48;5;221',
} as const;

export type Paint = (ink: Ink, text: string) => string;

export function createPaint(hasColour: boolean): Paint {
  return (ink, text) =>
    hasColour && ink !== '' && text !== '' ? `\x1b[${ink}m${text}\x1b[0m` : text;
}
