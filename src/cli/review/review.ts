import { badOption, type Notify } from '../../core/errors.js';
import { MAX_RECORD_BYTES } from '../../core/limits.js';
import type { ListSupply } from '../../engine/replay/dictionary-resolver.js';
import { SourceReplay } from '../../engine/replay/replay.js';
import { type ReplayServices, replayServices } from '../../engine/replay/rerun.js';
import { absentGame, type ReplayVerdict, Tally } from '../../engine/replay/verdict.js';
import { errorCode } from '../../node/files.js';
import { LineDecoder } from '../../node/line-decoder.js';
import { isUtf8Lines } from '../../node/transcript-file.js';
import {
  cannotRead,
  STDIN,
  type TranscriptSource,
  transcriptSources,
} from '../../node/transcript-sources.js';
import type { Printer, Write } from '../../reports/printer.js';
import type { Args } from '../args.js';
import { EXIT, type ExitCode, type Flags } from '../command.js';
import { DICT_OPTION } from '../common-options.js';
import type { Context } from '../context.js';
import { Results } from './results.js';

export const PATHS = { usage: '[PATH...]', most: Infinity };

export const REVIEW_DICT_OPTION: Flags = {
  dict: { ...DICT_OPTION.dict, help: 'The dictionary that every game must have used' },
};

/** What `replay` or `grade` makes of each game, and how it is shown. */
export interface Review<T> {
  readonly judge: (verdict: ReplayVerdict) => T;
  readonly hasPassed: (item: T) => boolean;
  readonly printer: Printer<T>;
}

/** Streams every game of the paths through a review, and prints as it goes. */
export async function runReview<T>(
  review: Review<T>,
  args: Args,
  context: Context,
): Promise<ExitCode> {
  const tally = new Tally();
  const results = await readGames(readPaths(args, context), args, context, (verdict, write) => {
    const item = review.judge(verdict);
    tally.count(verdict, review.hasPassed(item));
    review.printer.game(item, write);
  });
  review.printer.end(tally, results.write);
  await results.finish();
  return tally.passed === tally.games ? EXIT.done : EXIT.no;
}

/** Replays each game of the paths, and hands it to `take`. The caller finishes the results. */
export async function readGames(
  paths: readonly string[],
  args: Args,
  context: Context,
  take: (verdict: ReplayVerdict, write: Write) => void,
  { lists = {}, isCsv = args.has('csv') }: { lists?: ListSupply; isCsv?: boolean } = {},
): Promise<Results> {
  const sources = [...transcriptSources(paths, context.io.host)];
  const results = new Results(args, context, sources, isCsv);
  const given = args.has('dict') ? context.store().load() : undefined;
  const services = replayServices(context.games, context.shelf, { ...lists, given });
  let games = 0;
  try {
    for await (const verdicts of replaySources(sources, services, context.io.notify)) {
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

/** The verdicts on the games, a batch for each piece of a source that arrives. */
export async function* replaySources(
  sources: Iterable<TranscriptSource>,
  services: ReplayServices,
  notify: Notify,
): AsyncGenerator<ReplayVerdict[]> {
  for (const source of sources) {
    if ('failure' in source) {
      yield [absentGame(source.name, source.failure)];
      continue;
    }
    const decoder = new LineDecoder(MAX_RECORD_BYTES);
    const replay = new SourceReplay(source.name, services);
    try {
      let isMisread = false;
      for await (const bytes of source.chunks) {
        // Zero bytes mean UTF-16, which is read right.
        if (!isMisread && !isUtf8Lines(bytes) && !bytes.includes(0)) {
          isMisread = true;
          notify(
            `${source.name} is no longer UTF-8, as happens when it is saved as ANSI. Letters with accents are misread, so one player may appear as two. Save it as UTF-8, and check those names.`,
          );
        }
        yield replay.take(decoder.push(bytes));
      }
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
