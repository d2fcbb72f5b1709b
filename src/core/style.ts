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
