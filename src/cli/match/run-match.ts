import { groupBy } from '../../core/arrays.js';
import { badOption } from '../../core/errors.js';
import { countOf, formatNumber, listOf, quote } from '../../core/text.js';
import type { GameTypes } from '../../engine/play/records.js';
import { playerKey } from '../../engine/play/players.js';
import { Schedule } from '../../engine/tournament/schedule.js';
import type { Tournament } from '../../engine/tournament/tournament.js';
import { attempt, ensureFolder } from '../../node/files.js';
import { Interrupted } from '../../node/io.js';
import { formatStandings } from '../../reports/standings.js';
import type { Args } from '../args.js';
import { EXIT, type ExitCode } from '../command.js';
import type { Context } from '../context.js';
import { checkRecordable, readTranscriptFile } from '../game-runner.js';
import { Results } from '../review/results.js';
import type { MatchOptions } from './options.js';
import { MatchPlay } from './play.js';
import { MatchTranscript } from './transcript.js';

const MOST_GAMES = 1_000_000;

/** Checks all that it can, plays the games that are lacking, and prints the standings. */
export async function runMatch<T extends GameTypes>(
  tournament: Tournament<T>,
  options: MatchOptions,
  args: Args,
  context: Context,
): Promise<ExitCode> {
  const { io, paint } = context;
  const { bots, seeds, logs, redo, isResuming } = options;
  const schedule = new Schedule([...bots.keys()], tournament.seats, seeds);
  if (schedule.size > MOST_GAMES) {
    throw badOption(
      `That is over the limit of ${formatNumber(MOST_GAMES)} games for a match. Use fewer --seeds.`,
    );
  }
  const file = readTranscriptFile(args, io);
  const results = new Results(args, context, file ? [file.path] : [], args.has('csv'));
  for (const names of groupBy([...bots.keys()], playerKey).values()) {
    if (names.length === 1) continue;
    io.notify(
      `${listOf(
        names.map((name) => quote(name)),
        'and',
      )} are ranked apart, but "grade --name" and "report" take them for one player. Rename one.`,
    );
  }
  // A seed that gives no game must be found before any bot starts.
  for (const seed of seeds) tournament.open({ ...schedule.at(0), seed });
  if (file !== undefined) checkRecordable(tournament.open(schedule.at(0)).recorded, io);

  const transcript = file && new MatchTranscript(file, tournament, schedule, redo, context);
  const play = new MatchPlay(tournament, options, schedule, transcript, io);
  const release = await transcript?.claim();
  try {
    await transcript?.resume(isResuming, (recording) => play.count(recording));
    if (logs !== undefined) {
      attempt(`make the folder ${logs}`, () => ensureFolder(logs));
    }
    const kept = play.finished;
    await io.catchingSignals(() => play.playAll());
    if ((io.failure ?? io.signal.reason) instanceof Interrupted && file !== undefined) {
      const advice =
        redo.length === 0
          ? 'Add --resume to go on.'
          : 'No old game was replaced. Give the same command to redo them.';
      io.notify(
        `Stopped after ${formatNumber(play.finished)} of ${countOf(schedule.size, 'game')}. ${advice}`,
      );
    }
    io.signal.throwIfAborted();
    await transcript?.finish();
    if (isResuming) {
      const warning =
        kept > 0 && redo.length === 0 ? ' If a bot has changed since, add --redo NAME.' : '';
      io.notify(
        `Kept ${countOf(kept, 'game')}, and played ${formatNumber(play.finished - kept)}.${warning}`,
      );
    }
  } finally {
    release?.();
  }
  results.write(formatStandings(play.standings.rank(), args, paint));
  await results.finish();
  return EXIT.done;
}
