import type { Context } from '../../cli/context.js';
import { type OutputFormat, Results } from '../../cli/results.js';
import { badFile, badOption, type Notify } from '../../core/errors.js';
import type { Line } from '../../core/json-lines.js';
import { MAX_RECORD_BYTES } from '../../core/limits.js';
import { shellArgument } from '../../core/text.js';
import { describeFailure, errorCode, readChunks } from '../../node/files.js';
import { LineDecoder } from '../../node/input.js';
import { STDIN } from '../../node/io.js';
import type { ListSupply } from '../dictionary-resolver.js';
import { Replayer } from '../replay.js';
import { GameSplitter, type StoredGame } from '../splitter.js';
import { type TranscriptSource, transcriptSources } from './sources.js';
import { isUtf8Lines } from './transcript-file.js';

// Reads the games of files, folders and pipes for a command, a piece at a time, so that memory stays flat.

/** A class's games use many lists, so one --dict cannot fit all. It serves only for games whose list the data folder lacks. */
export function spareLists(context: Context): ListSupply {
  return { isSpare: true, findCopy: (sha256) => context.keptLists.find(sha256) };
}

/** A path that gave no game. */
export interface Absence {
  readonly source: string;
  readonly why: string;
  /** Whether it is missing or cannot be read, as opposed to empty. */
  readonly isUnreadable: boolean;
}

/** The games that a command reads, and where its results go. */
export class GameReader<Format extends OutputFormat> {
  readonly results: Results<Format>;
  readonly replayer: Replayer;
  private readonly sources: readonly TranscriptSource[];

  constructor(
    private readonly context: Context,
    formats: readonly Format[],
    lists?: ListSupply,
    paths = context.args.operands,
  ) {
    const { args, io } = context;
    if (paths.length === 0 && io.host.stdin.isTTY) {
      throw badOption('No games to read. Name a transcript file or a folder, or pipe a game in.');
    }
    this.sources = [...transcriptSources(paths.length > 0 ? paths : [STDIN], io.host)];
    const names = this.sources.map(({ name }) => name);
    this.results = new Results(context, names, formats);
    const given = args.has('dict') ? context.store().load() : undefined;
    this.replayer = new Replayer({ ...lists, given });
  }

  /** Reads the command's own paths, or else `otherPath`. It does not finish the results. */
  async read(
    take: (game: StoredGame) => void,
    lack: (absence: Absence) => void,
    otherPath?: string,
  ): Promise<void> {
    const { results } = this;
    const { io } = this.context;
    const sources =
      otherPath === undefined ? this.sources : transcriptSources([otherPath], io.host);
    let count = 0;
    try {
      for (const source of sources) {
        const { name, line, whyEmpty = 'it holds no game' } = source;
        const all = storedGames(source, io.notify);
        const before = count;
        try {
          for await (const games of line === undefined ? all : gameAt(line, name, all)) {
            for (const game of games) {
              take(game);
              count++;
              if (results.progress.isDue) await results.flush(count);
            }
            await results.flush(count);
          }
          if (count === before) lack({ source: name, why: whyEmpty, isUnreadable: false });
        } catch (error) {
          if (errorCode(error) === undefined) throw error;
          const why = `it cannot be read: ${describeFailure(error)}`;
          lack({ source: name, why, isUnreadable: true });
        }
      }
    } finally {
      results.progress.clear();
    }
  }
}

export function refuseAbsence({ source, why }: Absence): never {
  throw badFile(`${source}: ${why}.`);
}

/** Keeps only the game at a line. */
async function* gameAt(
  line: number,
  name: string,
  batches: AsyncIterable<StoredGame[]>,
): AsyncGenerator<StoredGame[]> {
  for await (const games of batches) {
    const game = games.find((stored) => line < stored.line + stored.lines.length);
    if (game === undefined) continue;
    if (game.line > line || game.start === undefined) break;
    yield [game];
    return;
  }
  throw badOption(
    `Line ${line} of ${name} is in no game. "wordgames replay ${shellArgument(name)}" lists where its games are.`,
  );
}

/** The games of one source as they are stored. */
export async function* storedGames(
  { name, chunks }: TranscriptSource,
  notify: Notify,
): AsyncGenerator<StoredGame[]> {
  const splitter = new GameSplitter(name);
  const decoder = new LineDecoder(MAX_RECORD_BYTES);
  let isMisread = false;
  for await (const bytes of chunks) {
    // A zero byte means UTF-16, which is decoded correctly and so needs no notice.
    if (!isMisread && !isUtf8Lines(bytes) && !bytes.includes(0)) {
      isMisread = true;
      notify(
        `${name} is no longer UTF-8, as happens when it is saved as ANSI. Letters with accents are misread, so one player may appear as two. Save it as UTF-8, and check those names.`,
      );
    }
    yield splitter.take(decoder.push(bytes));
  }
  yield splitter.take(decoder.end()).concat(splitter.finish());
}

/** The lines of a text file, read as they are asked for. */
export function* fileLines(path: string, maxLineBytes: number): Generator<Line> {
  const decoder = new LineDecoder(maxLineBytes);
  for (const bytes of readChunks(path)) yield* decoder.push(bytes);
  yield* decoder.end();
}
