import type { Line } from '../core/json-lines.js';
import { MAX_WORD_LETTERS } from '../core/limits.js';
import { quote } from '../core/text.js';
import { isLetters, type Level, LEVELS } from '../core/word.js';
import { unlessRefused, withFile } from '../node/files.js';
import { type Host, type Io, isFullTerminal, isInteractive } from '../node/io.js';
import { isStop, type Stop } from '../transcript/play.js';
import { type InputEvent, isKey, withoutKeySequences } from './key-decoder.js';
import { QUIET, withKeyboard } from './keyboard.js';
import { EditingLineReader, type LineReader, StreamLineReader } from './line-reader.js';

/** Asks a person for lines and keys, at a terminal or through a pipe. One serves a whole command. */
export class Prompter {
  /** Whether input has ended. A terminal could be read again after Ctrl-D, but is not. */
  hasEnded = false;
  private readonly reader: LineReader;

  constructor(private readonly io: Io) {
    this.reader = isFullTerminal(io.host) ? new EditingLineReader(io) : new StreamLineReader(io);
  }

  /** Undefined if no move comes within the time. */
  async askForMove(prompt: string, timeoutMs: number): Promise<Line | Stop | undefined> {
    const line = await this.reader.read(prompt, timeoutMs);
    if (isStop(line)) this.hasEnded = true;
    return line;
  }

  /** With line editing, at a terminal. Undefined at the end of input. */
  askForWord(prompt: string): Promise<string | undefined> {
    return this.untilAnswered(() => this.readAnswer(prompt));
  }

  /** For an answer of one key, which needs no editing. Undefined at the end of input. */
  askForChoice(prompt: string): Promise<string | undefined> {
    return this.untilAnswered(async () => {
      if (this.reader.hasAnswer || !canAskBlocking(this.io.host)) return this.readAnswer(prompt);
      await this.release();
      this.io.hasKeysComing = true;
      const answer = await askBlocking(prompt);
      if (answer === undefined) this.io.out.line();
      return answer;
    });
  }

  /** Asks again after a wrong answer. Undefined at the end of input. */
  async askForLevel(prompt: string): Promise<Level | undefined> {
    for (;;) {
      const answer = await this.askForChoice(prompt);
      const level = LEVELS.find((known) => String(known) === answer);
      if (answer === undefined || level !== undefined) return level;
      this.io.out.line(`There is no level ${quote(answer)}. Please type 1 or 2.`);
    }
  }

  /** Shows each page, and waits for a key after it. `q` stops. */
  async showPages(pages: readonly (readonly string[])[]): Promise<void> {
    const { out, signal } = this.io;
    await this.withKeys(async (nextKey) => {
      for (const page of pages) {
        out.write([...page, PAUSE].join('\n'));
        const key = await nextKey();
        out.line();
        if (isStop(key) || (key.kind === 'character' && /q/i.test(key.character))) return;
      }
    });
    signal.throwIfAborted();
  }

  /** Waits for Enter or Space, or with `takesAnyKey` for any key. Gives a `Stop` if the input ends first. */
  waitForKey(takesAnyKey = false): Promise<Stop | undefined> {
    return this.withKeys(async (nextKey) => {
      for (;;) {
        const key = await nextKey();
        if (isStop(key)) return key;
        const isSpace = key.kind === 'character' && key.character === ' ';
        if (takesAnyKey || isSpace || isKey(key, 'enter')) return undefined;
      }
    });
  }

  /** Outside a game: leaves the screen as it is until a key is pressed. */
  async pause(invitation: string, takesAnyKey?: boolean): Promise<void> {
    if (!isInteractive(this.io.host) || this.hasEnded) return;
    this.io.out.lines(['', invitation]);
    await this.waitForKey(takesAnyKey);
    this.io.signal.throwIfAborted();
  }

  /** Gives the terminal back, for whatever reads it next. */
  release(): Promise<void> {
    return this.reader.release();
  }

  /** Keys that came before, or in a burst with the last, are dropped, so that they do not start the next word. */
  private async withKeys<T>(
    work: (nextKey: () => Promise<InputEvent | Stop>) => Promise<T>,
  ): Promise<T> {
    this.reader.forget?.();
    await this.release();
    return withKeyboard(this.io, async (keyboard) => {
      const result = await work(async () => {
        let key;
        while (key === undefined) key = await keyboard.take(Infinity);
        this.hasEnded ||= isStop(key);
        return key;
      });
      if (!this.hasEnded) await keyboard.awaitQuiet(QUIET.beforePrompt);
      return result;
    });
  }

  private async untilAnswered(ask: () => Promise<string | undefined>): Promise<string | undefined> {
    while (!this.hasEnded) {
      await this.io.out.flush();
      const answer = await ask();
      if (answer === undefined) this.hasEnded = true;
      else if (answer !== '') return answer;
    }
    return undefined;
  }

  private async readAnswer(prompt: string): Promise<string | undefined> {
    const line = await this.io.catchingSignals(() => this.reader.read(prompt, Infinity));
    this.io.signal.throwIfAborted();
    if (isStop(line)) return undefined;
    return typeof line === 'string' ? line.trim() : '(a line over the limit)';
  }
}

const END_OF_INPUT = '\0';

/** readline-sync reads the process's own terminal, never a stream, and throws if there is none. */
function canAskBlocking(host: Host): boolean {
  if (!isInteractive(host) || !('fd' in host.stdin)) return false;
  return (
    host.platform === 'win32' || unlessRefused(() => withFile('/dev/tty', 'r', () => true)) === true
  );
}

/**
 * Undefined at Ctrl-D. This blocks timers and signal handlers, so it is for untimed questions only.
 * The prompt must hold no text from a user, since `$<...>` in it is expanded.
 */
async function askBlocking(prompt: string): Promise<string | undefined> {
  const { default: readlineSync } = await import('readline-sync');
  readlineSync.question(prompt, { history: false });
  // The answer itself has lost its escapes, and cannot tell Ctrl-D from an empty line.
  const typed = readlineSync.getRawInput();
  return typed.endsWith(END_OF_INPUT) ? undefined : withoutKeySequences(typed).trim();
}

export const PAUSE = 'press a key to continue ...';
export const WORD_PROMPT = 'Enter the word: ';
export const LEVEL_PROMPT = 'Difficulty level: ';

/** Why a dictionary cannot hold this normalised text. */
export function explainNonWord(text: string): string {
  return isLetters(text)
    ? `${quote(text)} is over the limit of ${MAX_WORD_LETTERS} letters for a word.`
    : `${quote(text)} is not a word: a word has only the letters a to z.`;
}
