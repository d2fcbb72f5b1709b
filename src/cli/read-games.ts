import { badOption, type Notify } from '../core/errors.js';
import { MAX_RECORD_BYTES } from '../core/limits.js';
import { countOf, quote, shellArgument } from '../core/text.js';
import { errorCode } from '../node/files.js';
import { LineDecoder } from '../node/line-decoder.js';
import { isUtf8Lines } from '../node/transcript-file.js';
import {
  cannotRead,
  type OpenSource,
  STDIN,
  type TranscriptSource,
  transcriptSources,
} from '../node/transcript-sources.js';
import type { ListSupply } from '../transcript/dictionary-resolver.js';
import { type Printer, Tally, type Write } from '../transcript/printer.js';
import { absentGame, Replayer, type Verdict } from '../transcript/replay.js';
import { GameSplitter, type StoredGame } from '../transcript/splitter.js';
import type { Args } from './args.js';
import { EXIT, type ExitCode, type Flags } from './command.js';
import { DICT_OPTION } from './common-options.js';
import type { Context } from './context.js';
import { NameFilter } from './name-filter.js';
import { Results } from './results.js';

export const PATHS = { usage: '[PATH...]', most: Infinity };

export const REVIEW_DICT_OPTION: Flags = {
  ...DICT_OPTION,
  dict: { ...DICT_OPTION.dict, help: 'The dictionary that every game must have used' },
};

export const SPARE_DICT_OPTION: Flags = {
  ...DICT_OPTION,
  dict: { ...DICT_OPTION.dict, help: 'The dictionary of games that store only its hash' },
};

/** What `replay` or `grade` makes of each game, and how it is shown. */
export interface Inspection<T> {
  readonly judge: (verdict: Verdict) => T;
  readonly hasPassed: (item: T) => boolean;
  readonly printer: Printer<T>;
}

/** Streams every game of the paths through a review, and prints as it goes. */
export async function runReview<T>(
  review: Inspection<T>,
  args: Args,
  context: Context,
): Promise<ExitCode> {
  const tally = new Tally();
  const name = args.text('name');
  const filter = name === undefined ? undefined : new NameFilter(name);
  const take = (verdict: Verdict, write: Write): void => {
    const item = review.judge(verdict);
    tally.count(verdict, review.hasPassed(item));
    review.printer.game(item, write);
  };
  const results = await readGames(readPaths(args, context), args, context, take, {
    isWanted: filter?.keeps,
  });
  if (filter !== undefined) {
    if (filter.strays > 0) context.io.notify(describeUnchecked(filter.strays));
    if (tally.games === 0) {
      context.io.notify(`No game was played by ${quote(filter.name)}.${filter.suggestion()}`);
      return EXIT.no;
    }
  }
  review.printer.end(tally, results.write);
  await results.finish();
  // A game too damaged to show its players may have been this player's, so it does not pass unseen.
  return tally.passed === tally.games && !filter?.strays ? EXIT.done : EXIT.no;
}

export function describeUnchecked(games: number): string {
  return `Left out ${countOf(games, 'game')} that could not be checked. "wordgames replay" says why.`;
}

interface ReadingOptions {
  readonly lists?: ListSupply;
  readonly isCsv?: boolean;
  readonly isWanted?: (game: StoredGame) => boolean;
}

/** Replays each game of the paths, and hands it to `take`. The caller finishes the results. */
export async function readGames(
  paths: readonly string[],
  args: Args,
  context: Context,
  take: (verdict: Verdict, write: Write) => void,
  { lists, isCsv = args.has('csv'), isWanted }: ReadingOptions = {},
): Promise<Results> {
  const sources = [...transcriptSources(paths, context.io.host)];
  const results = new Results(
    args,
    context,
    sources.map(({ name }) => name),
    isCsv,
  );
  const replayer = replayerFor(args, context, lists);
  let games = 0;
  try {
    for await (const verdicts of replaySources(sources, replayer, context.io.notify, isWanted)) {
      for (const verdict of verdicts) {
        take(verdict, results.write);
        games++;
        if (results.progress.isDue) await results.flush(games);
      }
      await results.flush(games);
    }
  } finally {
    results.progress.clear();
  }
  return results;
}

export function replayerFor(args: Args, context: Context, lists?: ListSupply): Replayer {
  const given = args.has('dict') ? context.store().load() : undefined;
  return new Replayer(context.shelf, { ...lists, given });
}

/** A class plays with many lists. So the copies in the data folder are used, and --dict is only for games that have none. */
export function spareLists(context: Context): ListSupply {
  return { isSpare: true, findCopy: (sha256) => context.keptLists().find(sha256) };
}

export function readPaths({ operands }: Args, { io }: Context): readonly string[] {
  if (operands.length > 0) return operands;
  if (!io.host.stdin.isTTY) return [STDIN];
  throw badOption('No games to read. Name a transcript file or a folder, or pipe a game in.');
}

// Reads games from files and streams, a batch for each piece that arrives, so that memory stays flat.

/** Replays the games of these sources. With `isWanted`, a game that is not wanted costs no replay. */
export async function* replaySources(
  sources: Iterable<TranscriptSource>,
  replayer: Replayer,
  notify: Notify,
  isWanted?: (game: StoredGame) => boolean,
): AsyncGenerator<Verdict[]> {
  for (const source of sources) {
    if ('failure' in source) {
      yield [absentGame(source.name, source.failure)];
      continue;
    }
    try {
      let isEmpty = true;
      for await (const games of storedGames(source, notify)) {
        isEmpty &&= games.length === 0;
        yield games
          .filter((game) => isWanted?.(game) !== false)
          .map((game) => replayer.replay(game));
      }
      if (isEmpty && isWanted === undefined) yield [absentGame(source.name)];
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      yield [absentGame(source.name, cannotRead(error))];
    }
  }
}

/** The games of one source as they are stored: all of them, or the one at its line. */
export async function* storedGames(
  source: OpenSource,
  notify: Notify,
): AsyncGenerator<StoredGame[]> {
  const { name, line } = source;
  const batches = split(source, notify);
  if (line === undefined) {
    yield* batches;
    return;
  }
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

async function* split({ name, chunks }: OpenSource, notify: Notify): AsyncGenerator<StoredGame[]> {
  const splitter = new GameSplitter(name);
  const decoder = new LineDecoder(MAX_RECORD_BYTES);
  let isMisread = false;
  for await (const bytes of chunks) {
    // Zero bytes mean UTF-16, which is read right.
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
