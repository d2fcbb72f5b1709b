import { badOption } from '../../core/errors.js';
import { DictionaryResolver } from '../../engine/dictionary-resolver.js';
import { Tally } from '../../engine/grade.js';
import { SourceReplay } from '../../engine/replay.js';
import { absentGame, type GameReport } from '../../engine/report.js';
import type { ReplayServices } from '../../engine/rerun.js';
import { errorCode } from '../../node/files.js';
import {
  cannotRead,
  STDIN,
  transcriptLines,
  type TranscriptSource,
  transcriptSources,
} from '../../node/transcript-sources.js';
import type { Reporter } from '../../reports/reporter.js';
import { Progress } from '../../terminal/progress.js';
import type { Args } from '../args.js';
import { EXIT, type ExitCode, type Flags } from '../command.js';
import type { Context } from '../context.js';

export const PATHS = { usage: '[PATH...]', most: Infinity };

export const REVIEW_DICT_OPTION: Flags = {
  dict: { value: 'NAME|FILE', help: 'The dictionary that every game must have used' },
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
  const { io } = context;
  const paths = readPaths(args, context);
  const services = replayServices(args, context);
  const tally = new Tally();
  const progress = new Progress(io);
  let text = '';
  const print = async (): Promise<void> => {
    if (text !== '') progress.clear();
    io.out.write(text);
    text = '';
    await io.out.flush();
    progress.show(tally.games);
  };
  try {
    for (const source of transcriptSources(paths, io.host)) {
      for await (const reports of replaySource(source, services)) {
        for (const report of reports) {
          const item = review.judge(report);
          tally.count(report, review.hasPassed(item));
          text += review.reporter.game(item);
          if (progress.isDue) await print();
        }
        await print();
      }
    }
  } finally {
    progress.clear();
  }
  io.out.write(review.reporter.end(tally));
  return tally.passed === tally.games ? EXIT.done : EXIT.no;
}

/** The reports of a source, a batch for each piece of it that arrives. */
async function* replaySource(
  source: TranscriptSource,
  services: ReplayServices,
): AsyncGenerator<GameReport[]> {
  if ('failure' in source) {
    yield [absentGame(source.name, source.failure)];
    return;
  }
  const replay = new SourceReplay(source.name, services);
  try {
    for await (const lines of transcriptLines(source.chunks)) yield replay.take(lines);
    yield replay.finish();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    yield [absentGame(source.name, cannotRead(error))];
  }
}

function readPaths({ operands }: Args, { io }: Context): readonly string[] {
  if (operands.length > 0) return operands;
  if (!io.host.stdin.isTTY) return [STDIN];
  throw badOption('No games to read. Name a transcript file or a folder, or pipe a game in.');
}

function replayServices(args: Args, context: Context): ReplayServices {
  const given = args.has('dict') ? context.store().load() : undefined;
  return {
    dictionaries: new DictionaryResolver(context.shelf, given),
    shelf: context.shelf,
  };
}
