import { realpathSync } from 'node:fs';
import { extname, relative, resolve } from 'node:path';
import { isOneOf } from '../core/arrays.js';
import { badOption, type WordGamesError } from '../core/errors.js';
import { BYTE_ORDER_MARK } from '../core/json-lines.js';
import { countOf, formatNumber, listOf } from '../core/text.js';
import { monotonicMs } from '../node/clock.js';
import { locateDictionary } from '../node/dictionary-file.js';
import { attempt, isSameFile, statOf, statOfStream } from '../node/files.js';
import { type Io, isDumb, STDIN } from '../node/io.js';
import { changeFile, followLinks, replaceFile, requireWritable } from '../node/safe-write.js';
import { Spool } from '../node/spool.js';
import { holdsGames } from '../transcript/cli/transcript-file.js';
import type { Write } from '../transcript/printer.js';
import type { Args } from './args.js';
import type { Context } from './context.js';

const SILENT_FOR_MS = 1000;
const UPDATE_EVERY_MS = 200;
const ERASE_LINE = '\r\x1b[K';

/** A count of the games done, on stderr at a terminal, once the work has taken long. */
class Progress {
  private nextUpdateAt = monotonicMs() + SILENT_FOR_MS;
  private isShown = false;

  constructor(private readonly io: Io) {}

  get isDue(): boolean {
    return monotonicMs() >= this.nextUpdateAt;
  }

  show(games: number, total?: number): void {
    if (!this.isDue) return;
    this.nextUpdateAt = monotonicMs() + UPDATE_EVERY_MS;
    if (!this.io.stderr().isTTY || isDumb(this.io.host)) return;
    const count =
      total === undefined
        ? countOf(games, 'game')
        : `${formatNumber(games)} of ${countOf(total, 'game')}`;
    this.io.stderr().write(`${ERASE_LINE}${count} done ...`);
    this.isShown = true;
  }

  /** Call before any other output, which may go to the same terminal. */
  clear(): void {
    if (this.isShown) this.io.stderr().write(ERASE_LINE);
    this.isShown = false;
  }
}

/** Each is also the name of the flag that asks for it. */
export type OutputFormat = 'json' | 'csv' | 'junit' | 'html';

const FORMAT_OF_ENDING = new Map<string, OutputFormat>([
  ['.json', 'json'],
  ['.jsonl', 'json'],
  ['.csv', 'csv'],
  ['.xml', 'junit'],
  ['.html', 'html'],
  ['.htm', 'html'],
]);

/** The files that wordgames keeps in the data folder, by their paths in it. */
const DATA_FILE =
  /^(?:dictionary\.txt(?:\.bak\d*)?|settings\.json|games\.jsonl|web\.json|lists[\\/].*)$/i;
const OFFICE_FILE = /\.(?:xlsx?|docx?|pptx?|od[stp]|numbers|pages|pdf)$/i;
const MOST_CHARACTERS_HELD = 1024 * 1024;

/** Where a command's results go: to stdout as they are made, or to the file of --output once they are whole. */
export class Results<Format extends OutputFormat = OutputFormat> {
  readonly progress: Progress;
  /** Undefined for text. */
  readonly format: Format | undefined;
  private readonly io: Io;
  private readonly file: { readonly path: string; readonly spool: Spool } | undefined;
  private held = '';

  /** `formats` are those that the command has, besides text. It refuses a file that must not be replaced. */
  constructor(context: Context, inputs: readonly string[], formats: readonly Format[]) {
    const { args, io } = context;
    this.io = io;
    this.progress = new Progress(io);
    this.format = readFormat(args, formats);
    const path = args.text('output');
    if (path === undefined || path === STDIN) return;
    requireReplaceable(`--output ${path}`, path, inputs, context);
    this.file = { path, spool: new Spool() };
    // Without the mark, Excel reads a CSV file in the computer's old code page.
    if (this.format === 'csv') this.write(BYTE_ORDER_MARK);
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

/** A flag overrules the ending of --output. `--moves` is a flag for text. */
function readFormat<F extends OutputFormat>(args: Args, formats: readonly F[]): F | undefined {
  const flagged = formats.find((format) => args.has(format));
  if (flagged !== undefined || args.has('moves')) return flagged;
  const path = args.text('output') ?? '';
  const ending = extname(path).toLowerCase();
  const format = FORMAT_OF_ENDING.get(ending);
  if (format === undefined || isOneOf(formats, format)) return format;
  const endings = [...FORMAT_OF_ENDING].flatMap(([other, own]) =>
    isOneOf(formats, own) ? other : [],
  );
  throw badOption(
    `--output ${path}: this command has no ${ending} format. It has ${listOf(endings, 'and')}.`,
  );
}

/** Refuses a file that cannot be saved, or whose loss would hurt. `label` names it in the message. */
export function requireReplaceable(
  label: string,
  path: string,
  inputs: readonly string[],
  { args, io, home }: Context,
): void {
  const refuse = (why: string): WordGamesError =>
    badOption(`${label} ${why}. Choose another file.`);
  const target = attempt(`save ${path}`, () => followLinks(path));
  const stats = statOf(target);
  const isTarget = (other: string): boolean =>
    other === STDIN
      ? isSameFile(stats, statOfStream(io.host.stdin))
      : resolve(other) === resolve(path) ||
        (stats !== undefined && isSameFile(stats, statOf(other)));
  const lists = [...args.texts('class'), ...args.texts('like')];
  if ([...inputs, ...lists].some(isTarget)) {
    throw refuse('is one of the inputs, which it would replace');
  }
  // The data folder may be reached through a link, and its dictionary may be a link too.
  const homes = [resolve(home), ...(statOf(home) ? [realpathSync(home)] : [])];
  if (homes.some((folder) => [path, target].some((own) => DATA_FILE.test(relative(folder, own))))) {
    throw refuse('is a file of the data folder, which keeps your words, settings and games');
  }
  const dictionaries = [args.text('dict'), undefined].map((flag) =>
    locateDictionary(flag, home, () => undefined),
  );
  if (dictionaries.some((location) => 'path' in location && isTarget(location.path))) {
    throw refuse('is a dictionary in use, which it would replace');
  }
  if (OFFICE_FILE.test(path)) {
    throw badOption(
      `${label} cannot be written. For a spreadsheet, save a .csv file. For a PDF, print "report --html" from a browser.`,
    );
  }
  attempt(`save ${path}`, () => {
    requireWritable(path);
    if (holdsGames(path)) throw refuse('holds games, which it would replace');
  });
}
