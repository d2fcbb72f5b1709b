import { chunk } from '../core/arrays.js';
import type { Level } from '../core/word.js';
import { isStop } from '../engine/play/game.js';
import type { Io } from '../node/io.js';
import type { Dictionary } from '../words/dictionary.js';
import { formatWordLines } from '../words/format.js';
import { isKey } from './key-decoder.js';
import { type Keyboard, QUIET, withKeyboard } from './keyboard.js';

export const PAUSE = 'press a key to continue ...';
const LINES_PER_PAGE = 5;

/** The lines between two pauses. */
export type Page = readonly string[];

export function dictionaryPages(dictionary: Dictionary, levels: readonly Level[]): Page[] {
  return levels.flatMap((level) => {
    const [first = [], ...rest] = chunk(formatWordLines(dictionary.words(level)), LINES_PER_PAGE);
    return [[`Level ${level}`, ...first], ...rest];
  });
}

/** Waits for a key after each page; `q` stops. Resolves to false if Ctrl-D ended the input. */
export async function showPages(pages: readonly Page[], io: Io): Promise<boolean> {
  const hasInput = await withKeyboard(io, (keyboard) => turnPages(pages, keyboard, io));
  io.signal.throwIfAborted();
  return hasInput;
}

async function turnPages(pages: readonly Page[], keyboard: Keyboard, io: Io): Promise<boolean> {
  for (const page of pages) {
    io.out.lines(page);
    io.out.write(PAUSE);
    const key = await keyboard.take(Infinity);
    io.out.line();
    if (isStop(key)) return false;
    if (key?.kind === 'character' && key.character.toLowerCase() === 'q') break;
    if (isKey(key, 'ctrl-z')) await keyboard.suspend();
  }
  await keyboard.awaitQuiet(QUIET.beforePrompt);
  return true;
}
