import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../../core/arrays.js';
import { badOption } from '../../core/errors.js';
import { formatJsonLine } from '../../core/json.js';
import { countOf, formatNumber, quote } from '../../core/text.js';
import { characters } from '../../core/word.js';
import { GRADE_NODES } from '../../engine/grade.js';
import type { GameKind, Recording } from '../../engine/kind.js';
import type { Forfeit, GameTypes } from '../../engine/records.js';
import { referee } from '../../engine/referee.js';
import { type Fixture, Schedule } from '../../engine/schedule.js';
import type { Table } from '../../engine/session.js';
import { Standings } from '../../engine/standings.js';
import { BotProcess } from '../../node/bot-process.js';
import { attempt } from '../../node/files.js';
import { Interrupted } from '../../node/interruption.js';
import type { Io } from '../../node/io.js';
import { ProcessGroups } from '../../node/process-groups.js';
import { Progress } from '../../terminal/progress.js';
import type { DescribedDictionary } from '../../words/description.js';
import type { Args } from '../args.js';
import { EXIT, type ExitCode } from '../command.js';
import type { Context } from '../context.js';
import { checkRecordable, readTranscriptFile } from '../game-runner.js';
import { formatStandings, type MatchOptions } from './options.js';
import { MatchTranscript } from './transcript.js';

/** What a game's `match` command hands to the referee. */
export interface MatchEvent<T extends GameTypes> {
  readonly kind: GameKind<T>;
  readonly words: DescribedDictionary;
  /** How many bots play in each game. */
  readonly seats: number;
  open(fixture: Fixture): Table<T>;
}

const MOST_GAMES = 1_000_000;
/** How far each job may run ahead of a slow game, whose successors wait in memory for their turn. */
const GAMES_AHEAD_PER_JOB = 32;
const LONGEST_NAME_IN_A_LOG = 40;

const FORFEIT_NOTICES: Readonly<Record<Forfeit, string>> = {
  timeout: 'gave no answer within --move-seconds. Does it flush stdout after each line?',
  exit: 'had ended when it was to move.',
  invalid: 'sent three lines that were no move. Debug text belongs on stderr.',
  help: 'asked for a hint or a cheat.',
};

/** Checks all that it can, plays the games that are lacking, and prints the standings. */
export async function runMatch<T extends GameTypes>(
  event: MatchEvent<T>,
  options: MatchOptions,
  args: Args,
  context: Context,
): Promise<ExitCode> {
  const { io, paint } = context;
  const { bots, seeds, logs } = options;
  const schedule = new Schedule([...bots.keys()], event.seats, seeds);
  if (schedule.size > MOST_GAMES) {
    throw badOption(
      `That is over the limit of ${formatNumber(MOST_GAMES)} games for a match. Use fewer --seeds.`,
    );
  }
  const file = readTranscriptFile(args);
  // A seed that gives no game must be found before any bot starts.
  for (const seed of seeds) event.open({ ...schedule.at(0), seed });
  if (file !== undefined) checkRecordable(event.open(schedule.at(0)).match, io);

  const transcript = file && new MatchTranscript(file, event, schedule, context);
  const play = new MatchPlay(event, options, schedule, transcript, io);
  await transcript?.resume(args.has('resume'), (recording) => play.count(recording));
  if (logs !== undefined) {
    attempt(`make the folder ${logs}`, () => mkdirSync(logs, { recursive: true }));
  }
  await io.interruption.catchingSignals(() => play.playAll());
  if (io.interruption.cause instanceof Interrupted && file !== undefined) {
    io.notify(
      `Stopped after ${formatNumber(play.finished)} of ${countOf(schedule.size, 'game')}. Add --resume to go on.`,
    );
  }
  io.interruption.throwIfRaised();
  await transcript?.finish();
  io.out.write(formatStandings(play.standings.rank(), args, paint));
  return EXIT.done;
}

/** Plays the games of a schedule, several at once, and saves them in its order. */
class MatchPlay<T extends GameTypes> {
  readonly standings = new Standings();
  finished = 0;
  private readonly progress: Progress;
  /** The transcripts of games that wait for an earlier one. */
  private readonly waiting = new Map<number, string>();
  private readonly noticed = new Set<string>();
  private nextToPlay = 0;
  private nextToSave = 0;
  private saving = Promise.resolve();

  constructor(
    private readonly event: MatchEvent<T>,
    private readonly options: MatchOptions,
    private readonly schedule: Schedule,
    private readonly transcript: MatchTranscript | undefined,
    private readonly io: Io,
  ) {
    this.progress = new Progress(io);
  }

  count(recording: Recording): void {
    this.standings.add(recording, () => recording.kind.grade(recording, GRADE_NODES), 'the match');
    this.finished++;
  }

  async playAll(): Promise<void> {
    const { interruption, host } = this.io;
    const groups = new ProcessGroups(host);
    // A failure in one job stops the others, which must still end their bots.
    const job = (): Promise<void> =>
      this.work(groups).catch((error: unknown) =>
        interruption.fail(error instanceof Error ? error : new Error(String(error))),
      );
    await Promise.all(Array.from({ length: this.options.jobs }, job));
    await groups.close();
    this.progress.clear();
    await this.saving;
    for (const [index, text] of [...this.waiting].sort(([first], [second]) => first - second)) {
      await this.transcript?.append(index, text);
    }
  }

  private async work(groups: ProcessGroups): Promise<void> {
    const { interruption } = this.io;
    while (this.nextToPlay < this.schedule.size && interruption.cause === undefined) {
      if (this.waiting.size > GAMES_AHEAD_PER_JOB * this.options.jobs) {
        await interruption.sleep(Infinity);
        continue;
      }
      const index = this.nextToPlay++;
      if (this.transcript?.held.has(index) !== true) await this.play(index, groups);
      await (this.saving = this.saving.then(() => this.saveInOrder()));
      interruption.wake();
    }
  }

  private async play(index: number, groups: ProcessGroups): Promise<void> {
    const { kind, words } = this.event;
    const fixture = this.schedule.at(index);
    const table = this.event.open(fixture);
    const bots = fixture.names.map((name, place) => {
      const command = this.options.bots.get(name) ?? '';
      const logPath = this.logPath(fixture, index, place);
      return new BotProcess({ command, player: place + 1, logPath }, groups, this.io.interruption);
    });
    const moves = await referee(table, kind.contest, bots, this.options).finally(() =>
      Promise.all(bots.map((bot) => bot.dismiss())),
    );
    const { start, end, lastMove } = table.match;
    if (end === null || end.reason === 'interrupted') return;
    this.count({ kind, dictionary: words.dictionary, start, moves, end });
    if (this.transcript) {
      this.waiting.set(index, [start, ...moves, end].map(formatJsonLine).join(''));
    }
    if (lastMove?.forfeit !== undefined) {
      const place = kind.contest.moverOf(moves.at(-2)?.next ?? start.next);
      this.noteForfeit(
        lastMove.forfeit,
        itemAt(fixture.names, place),
        fixture.seed,
        itemAt(bots, place),
      );
    }
    this.progress.show(this.finished, this.schedule.size);
  }

  private async saveInOrder(): Promise<void> {
    const { transcript, waiting } = this;
    for (; transcript !== undefined; this.nextToSave++) {
      const text = waiting.get(this.nextToSave);
      if (text === undefined && !transcript.held.has(this.nextToSave)) return;
      waiting.delete(this.nextToSave);
      if (text !== undefined) await transcript.append(this.nextToSave, text);
    }
  }

  /** Once for each bot and cause. The standings count the rest. */
  private noteForfeit(forfeit: Forfeit, name: string, seed: string, { ending }: BotProcess): void {
    if (this.noticed.has(`${forfeit} ${name}`)) return;
    this.noticed.add(`${forfeit} ${name}`);
    const advice = this.options.logs === undefined ? ' --logs FOLDER keeps its stderr.' : '';
    const details =
      forfeit === 'exit' ? `${ending ? ` It left with ${ending}.` : ''}${advice}` : '';
    this.progress.clear();
    this.io.notify(
      `${quote(name)} forfeits on seed ${seed} (${forfeit}): it ${FORFEIT_NOTICES[forfeit]}${details}`,
    );
  }

  /** The game's number keeps apart the names that a file system would take for the same. */
  private logPath({ seed, names }: Fixture, index: number, place: number): string | undefined {
    const { logs } = this.options;
    const name = characters(itemAt(names, place).replace(/[^\p{L}\p{N}-]+/gu, '_'))
      .slice(0, LONGEST_NAME_IN_A_LOG)
      .join('');
    return logs && join(logs, `${name}-seed-${seed}-game-${index + 1}-player-${place + 1}.log`);
  }
}
