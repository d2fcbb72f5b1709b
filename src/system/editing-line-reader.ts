import type { Interface } from 'node:readline';
import type { Stop } from '../core/game.js';
import { MAX_INPUT_LINE_BYTES } from '../core/limits.js';
import { limitLine, type Line } from '../core/line-splitter.js';
import { Inbox } from './inbox.js';
import { Interrupted } from './interruption.js';
import type { Io } from './io.js';
import { echoOf, type LineReader } from './line-reader.js';
import { suspendJob } from './suspend.js';

/** Reads a terminal with line editing, so that an arrow key moves the cursor and spoils no word. */
export class EditingLineReader implements LineReader {
  private readonly inbox: Inbox<Line>;
  private editor: Interface | undefined;

  constructor(private readonly io: Io) {
    this.inbox = new Inbox(io.interruption);
  }

  get hasAnswer(): boolean {
    return !this.inbox.isEmpty || this.inbox.isClosed;
  }

  async read(prompt: string, timeoutMs: number): Promise<Line | Stop | undefined> {
    const wasTypedAhead = this.hasAnswer;
    if (!wasTypedAhead) {
      this.editor ??= this.openEditor();
      this.editor.setPrompt(prompt);
      this.editor.prompt(true);
    }
    const line = await this.inbox.take(timeoutMs);
    if (wasTypedAhead) this.io.out.line(prompt + echoOf(line));
    else if (typeof line === 'object' || line === undefined) this.io.out.line();
    return line;
  }

  release(): void {
    this.editor?.removeAllListeners('close').close();
    this.editor = undefined;
  }

  private openEditor(): Interface {
    const { host, interruption } = this.io;
    const editor = process
      .getBuiltinModule('node:readline')
      .createInterface({ input: host.stdin, output: host.stdout, terminal: true, historySize: 0 });
    return editor
      .on('line', (line) => this.inbox.add([limitLine(line, MAX_INPUT_LINE_BYTES)]))
      .on('close', () => this.inbox.close())
      .on('error', () => interruption.raise(new Interrupted('SIGHUP')))
      .on('SIGINT', () => interruption.raise(new Interrupted('SIGINT')))
      .on('SIGTSTP', () => {
        host.stdin.setRawMode(false);
        suspendJob(host);
        host.stdin.setRawMode(true);
        editor.prompt(true);
      });
  }
}
