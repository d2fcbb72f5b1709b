import { badOption } from '../../core/errors.js';
import { MAX_RECORD_BYTES } from '../../core/limits.js';
import type { ListSupply } from '../../engine/dictionary-resolver.js';
import { SourceReplay } from '../../engine/replay.js';
import { absentGame, type GameReport, Tally } from '../../engine/report.js';
import { replayServices, type ReplayServices } from '../../engine/rerun.js';
import { errorCode } from '../../node/files.js';
import { LineDecoder } from '../../node/line-decoder.js';
import {
  cannotRead,
  STDIN,
  type TranscriptSource,
  transcriptSources,
} from '../../node/transcript-sources.js';
import type { Reporter, Write } from '../../reports/reporter.js';
import type { Args } from '../args.js';
import { EXIT, type ExitCode, type Flags } from '../command.js';
import { DICT_OPTION } from '../common-options.js';
import type { Context } from '../context.js';
import { Results } from './results.js';

export const PATHS = { usage: '[PATH...]', most: Infinity };

export const REVIEW_DICT_OPTION: Flags = {
  ...DICT_OPTION,
  dict: { ...DICT_OPTION.dict, help: 'The dictionary that every game must have used' },
};

/** What `replay` or `grade` makes of each game, and how it is shown. */
export interface Review<T> {
  readonly judge: (report: GameReport) => T;
  readonly hasPassed: (item: T) => boolean;
  readonly reporter: Reporter<T>;
}

/** Streams every game of the paths through a review, and prints as it goes. */
export async function runReview<T>(
  review: Review<T>,
  args: Args,
  context: Context,
): Promise<ExitCode> {
  const tally = new Tally();
  const results = await readGames(readPaths(args, context), args, context, (report, write) => {
    const item = review.judge(report);
    tally.count(report, review.hasPassed(item));
    review.reporter.game(item, write);
  });
  review.reporter.end(tally, results.write);
  await results.finish();
  return tally.passed === tally.games ? EXIT.done : EXIT.no;
}

/** Replays each game of the paths, and hands it to `take`. The caller finishes the results. */
export async function readGames(
  paths: readonly string[],
  args: Args,
  context: Context,
  take: (report: GameReport, write: Write) => void,
  { lists = {}, isCsv = args.has('csv') }: { lists?: ListSupply; isCsv?: boolean } = {},
): Promise<Results> {
  const sources = [...transcriptSources(paths, context.io.host)];
  const results = new Results(args, context, sources, isCsv);
  const given = args.has('dict') ? context.store().load() : undefined;
  const services = replayServices(context.games, context.shelf, { ...lists, given });
  let games = 0;
  try {
    for await (const reports of replaySources(sources, services)) {
      for (const report of reports) {
        take(report, results.write);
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

/** The reports of the games, a batch for each piece of a source that arrives. */
export async function* replaySources(
  sources: Iterable<TranscriptSource>,
  services: ReplayServices,
): AsyncGenerator<GameReport[]> {
  for (const source of sources) {
    if ('failure' in source) {
      yield [absentGame(source.name, source.failure)];
      continue;
    }
    const decoder = new LineDecoder(MAX_RECORD_BYTES);
    const replay = new SourceReplay(source.name, services);
    try {
      for await (const bytes of source.chunks) yield replay.take(decoder.push(bytes));
      yield replay.take(decoder.end()).concat(replay.finish());
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      yield [absentGame(source.name, cannotRead(error))];
    }
  }
}

export function readPaths({ operands }: Args, { io }: Context): readonly string[] {
  if (operands.length > 0) return operands;
  if (!io.host.stdin.isTTY) return [STDIN];
  throw badOption('No games to read. Name a transcript file or a folder, or pipe a game in.');
}
