import { resolve } from 'node:path';
import { badOption } from '../../core/errors.js';
import { BYTE_ORDER_MARK } from '../../core/lines.js';
import { attempt, isSameFile, statOf, statOfStream } from '../../node/files.js';
import type { Host } from '../../node/host.js';
import type { Io } from '../../node/io.js';
import { changeFile, followLinks, replaceFile, requireWritable } from '../../node/safe-write.js';
import { Spool } from '../../node/spool.js';
import { startsWithGame } from '../../node/transcript-file.js';
import { STDIN } from '../../node/transcript-sources.js';
import type { Write } from '../../reports/printer.js';
import { Progress } from '../../terminal/progress.js';
import { findBuiltIn } from '../../words/built-ins.js';
import type { Args } from '../args.js';
import type { Flags } from '../command.js';
import type { Context } from '../context.js';

export const OUTPUT_OPTION: Flags = {
  output: { value: 'FILE', help: 'Save the results in this file, and do not print them' },
};

const OFFICE_FILE = /\.(?:xlsx?|docx?|pptx?|od[stp]|numbers|pages|pdf)$/i;
const MOST_CHARACTERS_HELD = 1024 * 1024;

/** Where a command's results go: to stdout as they are made, or to the file of --output once they are whole. */
export class Results {
  readonly progress: Progress;
  private readonly io: Io;
  private readonly file: { readonly path: string; readonly spool: Spool } | undefined;
  private held = '';

  /** Refuses a file that cannot be saved, is one of the command's inputs, or is of another kind. */
  constructor(args: Args, { io }: Context, files: readonly string[], isCsv: boolean) {
    this.io = io;
    this.progress = new Progress(io);
    const path = args.text('output');
    if (path === undefined || path === STDIN) return;
    const lists = ['class', 'spell'].flatMap((option) => args.texts(option));
    const inputs = [...files, ...lists, ...args.texts('dict').filter((name) => !findBuiltIn(name))];
    refuseInput(path, inputs, io.host);
    attempt(`save ${path}`, () => {
      followLinks(path);
      requireWritable(path);
      refuseOtherContent(path);
    });
    this.file = { path, spool: new Spool() };
    // Without the mark, Excel reads a CSV file in the computer's old code page.
    if (isCsv) this.write(BYTE_ORDER_MARK);
  }

  readonly write: Write = (text) => {
    if (this.file !== undefined) this.file.spool.add(text);
    else if ((this.held += text).length > MOST_CHARACTERS_HELD) this.print();
  };

  /** Waits for a slow reader, and shows how many games are done. */
  async flush(games: number): Promise<void> {
    this.print();
    await this.io.out.flush();
    this.progress.show(games);
  }

  async finish(): Promise<void> {
    this.progress.clear();
    this.print();
    if (this.file === undefined) return;
    const { path, spool } = this.file;
    try {
      await changeFile(path, { makeFolder: false, io: this.io }, (target) =>
        replaceFile(target, spool.chunks()),
      );
    } finally {
      spool.close();
    }
    this.io.notify(`Saved ${path}.`);
  }

  private print(): void {
    if (this.held !== '') this.progress.clear();
    this.io.out.write(this.held);
    this.held = '';
  }
}

function refuseInput(path: string, inputs: readonly string[], { stdin }: Host): void {
  const output = statOf(path);
  const isOutput = (input: string): boolean =>
    input === STDIN
      ? isSameFile(output, statOfStream(stdin))
      : resolve(input) === resolve(path) ||
        (output !== undefined && isSameFile(output, statOf(input)));
  if (!inputs.some(isOutput)) return;
  throw badOption(
    `--output ${path} is one of the inputs, which it would replace. Choose another file.`,
  );
}

function refuseOtherContent(path: string): void {
  if (OFFICE_FILE.test(path)) {
    throw badOption(
      `--output cannot write ${path}. For a spreadsheet, save --csv as a .csv file. For a PDF, print "report --html" from a browser.`,
    );
  }
  if (!startsWithGame(path)) return;
  throw badOption(`--output ${path} holds games, which it would replace. Choose another file.`);
}
