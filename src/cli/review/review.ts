import { badOption } from '../../core/errors.js';
import { countOf, quote } from '../../core/text.js';
import type { ListSupply } from '../../engine/replay/dictionary-resolver.js';
import { type ReplayServices, replayServices } from '../../engine/replay/rerun.js';
import type { StoredGame } from '../../engine/replay/stored-games.js';
import { type ReplayVerdict, Tally } from '../../engine/replay/verdict.js';
import { STDIN, transcriptSources } from '../../node/transcript-sources.js';
import type { Printer, Write } from '../../reports/printer.js';
import type { Args } from '../args.js';
import { EXIT, type ExitCode, type Flags } from '../command.js';
import { DICT_OPTION } from '../common-options.js';
import type { Context } from '../context.js';
import { NameFilter } from './name-filter.js';
import { Results } from './results.js';
import { replaySources } from './sources.js';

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
  readonly judge: (verdict: ReplayVerdict) => T;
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
  const take = (verdict: ReplayVerdict, write: Write): void => {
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
  take: (verdict: ReplayVerdict, write: Write) => void,
  { lists, isCsv = args.has('csv'), isWanted }: ReadingOptions = {},
): Promise<Results> {
  const sources = [...transcriptSources(paths, context.io.host)];
  const results = new Results(
    args,
    context,
    sources.map(({ name }) => name),
    isCsv,
  );
  const services = servicesFor(args, context, lists);
  let games = 0;
  try {
    for await (const verdicts of replaySources(sources, services, context.io.notify, isWanted)) {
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

export function servicesFor(args: Args, context: Context, lists?: ListSupply): ReplayServices {
  const given = args.has('dict') ? context.store().load() : undefined;
  return replayServices(context.games, context.shelf, { ...lists, given });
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
