export type KeyName = keyof typeof KEYS | 'other';

/** Columns and rows count from 0. */
export type InputEvent =
  | { readonly kind: 'character'; readonly character: string }
  | { readonly kind: 'key'; readonly name: KeyName }
  | { readonly kind: 'click'; readonly column: number; readonly row: number }
  | { readonly kind: 'wheel'; readonly lines: 1 | -1 };

export const ESCAPE = '\x1b';

/* eslint-disable no-control-regex -- terminals speak in control characters */
export const SEQUENCE = /\x1b(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[@-~])/;
const UNFINISHED_SEQUENCE = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,32}[ -/]?|O)?$/;
const MOUSE_REPORT = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/;
const TOKEN = new RegExp(`${SEQUENCE.source}|\\r\\n|[^]`, 'uy');
const SEQUENCES = new RegExp(`${SEQUENCE.source}|\\x1b`, 'g');
/* eslint-enable no-control-regex */

const KEYS = {
  enter: ['\r', '\n', '\r\n', '\x1bOM'],
  backspace: ['\x7f', '\b', '\x1b[3~'],
  escape: [ESCAPE],
  up: ['\x1b[A', '\x1bOA'],
  down: ['\x1b[B', '\x1bOB'],
  'page-up': ['\x1b[5~'],
  'page-down': ['\x1b[6~'],
  home: ['\x1b[H', '\x1bOH', '\x1b[1~'],
  end: ['\x1b[F', '\x1bOF', '\x1b[4~'],
  'ctrl-c': ['\x03'],
  'ctrl-d': ['\x04'],
  'ctrl-l': ['\x0c'],
  'ctrl-u': ['\x15'],
  'ctrl-z': ['\x1a'],
};

const MODIFIER_BITS = 4 | 8 | 16;
const LEFT_BUTTON = 0;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
/** A terminal without SGR reports sends each number as a character, this much higher. */
const X10_OFFSET = 32;

/** The events in some terminal input, and the start of a sequence whose rest is still to come. */
export function decodeInput(text: string): { events: InputEvent[]; rest: string } {
  const events: InputEvent[] = [];
  let at = 0;
  while (at < text.length && !UNFINISHED_SEQUENCE.test(text.slice(at))) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text)?.[0] ?? text.charAt(at);
    const event = decodeToken(token);
    if (event !== undefined) events.push(event);
    at += token.length;
  }
  return { events, rest: text.slice(at) };
}

export function isKey(event: object | undefined, name: KeyName): boolean {
  return event !== undefined && 'name' in event && event.name === name;
}

/** A terminal that edits its own lines leaves arrow keys in them as text. */
export function withoutKeySequences(text: string): string {
  return text.replace(SEQUENCES, '');
}

function decodeToken(token: string): InputEvent | undefined {
  if (!/^\p{Cc}/u.test(token)) return { kind: 'character', character: token };
  const [, button, column, row, change] = MOUSE_REPORT.exec(token) ?? [];
  if (change === 'm') return undefined;
  if (change === 'M') return decodeMouse(Number(button), Number(column), Number(row));
  if (token.startsWith('\x1b[M')) {
    const numberAt = (index: number): number => token.charCodeAt(index) - X10_OFFSET;
    return decodeMouse(numberAt(3), numberAt(4), numberAt(5));
  }
  const [name = 'other'] = Object.entries(KEYS).find(([, codes]) => codes.includes(token)) ?? [];
  return { kind: 'key', name: name as KeyName };
}

function decodeMouse(code: number, column: number, row: number): InputEvent | undefined {
  switch (code & ~MODIFIER_BITS) {
    case LEFT_BUTTON:
      return { kind: 'click', column: column - 1, row: row - 1 };
    case WHEEL_UP:
      return { kind: 'wheel', lines: -1 };
    case WHEEL_DOWN:
      return { kind: 'wheel', lines: 1 };
    default:
      return undefined;
  }
}
