import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pMapIterable } from 'p-map';
import { EXIT, type ExitCode } from '../../cli/command.js';
import type { Context } from '../../cli/context.js';
import { Results } from '../../cli/results.js';
import { itemAt } from '../../core/arrays.js';
import { badOption } from '../../core/errors.js';
import { formatNumber } from '../../core/text.js';
import { GRADE_NODES } from '../../grade/grade.js';
import { monotonicMs } from '../../node/clock.js';
import {
  attempt,
  describeFailure,
  ensureFolder,
  removeFile,
  temporaryPath,
} from '../../node/files.js';
import { checkRecordable } from '../../transcript/cli/game-runner.js';
import type { GameTypes } from '../../transcript/records.js';
import { Replayer, type Verdict } from '../../transcript/replay.js';
import { splitGames } from '../../transcript/splitter.js';
import { referee } from '../referee.js';
import { type Match, Schedule } from '../schedule.js';
import { formatStandings, Standings, STANDINGS_FORMATS } from '../standings.js';
import { BotProcess, type BotProgram } from './bot-process.js';
import { FeedbackFolder, fileNameFor, Troubles } from './feedback.js';
import { ProcessGroups } from './process-groups.js';
import { MatchTranscript } from './transcript.js';

export const DEFAULT_MOVE_SECONDS = 10;
const MOST_JOBS = 256;
const MOST_GAMES = 1_000_000;
const READ_ONLY = 0o444;
/** How far each job may run ahead of a slow game, since later games wait in memory until it is saved. */
const GAMES_AHEAD_PER_JOB = 32;

/** Plays the games that a match lacks, and tells the user how it goes. A game's `index` is its place in the schedule. */
export class MatchRun<T extends GameTypes> {
  private readonly schedule: Schedule;
  private readonly jobs: number;
  private readonly results: Results;
  private readonly transcript: MatchTranscript;
  private readonly replayer: Replayer;
  private readonly troubles: Troubles;
  private readonly standings = new Standings(GRADE_NODES);
  private finished = 0;

  /** It checks all that it can, so that no match is played in vain. */
  constructor(
    private readonly match: Match<T>,
    private readonly bots: ReadonlyMap<string, BotProgram>,
    private readonly context: Context,
  ) {
    const { args, io } = context;
    const seeds = args.seeds();
    if (seeds === undefined) throw badOption('A match needs seeds, such as --seeds 1..50');
    this.jobs = args.integer('jobs', 1, MOST_JOBS) ?? 1;
    this.schedule = new Schedule([...bots.keys()], match.seats, seeds);
    if (this.schedule.size > MOST_GAMES) {
      throw badOption(
        `That is over the limit of ${formatNumber(MOST_GAMES)} games for a match. Use fewer --seeds.`,
      );
    }
    this.transcript = new MatchTranscript(match, this.schedule, bots, context);
    this.results = new Results(context, args.texts('transcript'), STANDINGS_FORMATS);
    // A seed that gives no game must be found before any bot starts.
    for (const seed of seeds) match.open({ ...this.schedule.at(0), seed });
    if (args.has('transcript')) checkRecordable(match.open(this.schedule.at(0)).recorded, io);
    this.replayer = new Replayer({ given: match.words.dictionary });
    this.troubles = new Troubles(this.jobs, (notice) => {
      this.results.progress.clear();
      io.notify(notice);
    });
  }

  async run(): Promise<ExitCode> {
    const { context, transcript, standings, results, replayer } = this;
    const { args, io, paint } = context;
    const [logs, feedback] = [args.text('logs'), args.text('feedback')];
    const release = await transcript.claim();
    try {
      await transcript.resume(replayer, (verdict, index) => {
        this.count(verdict);
        if (feedback !== undefined) this.troubles.noteEarlier(verdict, index);
      });
      if (logs !== undefined) attempt(`make the folder ${logs}`, () => ensureFolder(logs));
      const pages = feedback && new FeedbackFolder(feedback, this.bots.keys(), context);
      const kept = this.finished;
      await io.catchingSignals(() => this.playAll());
      await transcript.finish(kept, this.finished);
      // The pages come last, since they give the line of each game, which is final only now.
      if (pages) await pages.write(transcript.read(), replayer, standings.rank(), this.troubles);
    } finally {
      release?.();
    }
    for (const problem of standings.findProblems()) io.notify(`${problem}.`);
    results.write(formatStandings(standings.rank(), results.format, paint));
    await results.finish();
    return EXIT.done;
  }

  /** Plays several games at once, but saves them in the order of the schedule, so that the file is the same at any speed. */
  private async playAll(): Promise<void> {
    const { transcript, jobs, results } = this;
    const { io } = this.context;
    const wordsPath = this.writeWords();
    const groups = new ProcessGroups(io.host, io.notify);
    // A failure aborts the signal, which ends the other jobs too. The games that they have finished are still saved.
    const fail = (error: unknown): undefined => {
      io.fail(error);
    };
    const playAndCount = async (index: number): Promise<[number, string] | undefined> => {
      const text = await this.play(index, groups, wordsPath);
      if (text === undefined) return undefined;
      // Scoring may take a search, so it is done before this job starts the clock of another bot.
      this.count(this.verify(text));
      results.progress.show(this.finished, this.schedule.size);
      return [index, text];
    };
    const limits = { concurrency: jobs, backpressure: GAMES_AHEAD_PER_JOB * jobs };
    const games = pMapIterable(this.lacking(), (index) => playAndCount(index).catch(fail), limits);
    try {
      for await (const game of games) if (game) await transcript.append(...game).catch(fail);
      for (const index of this.troubles.unquoted()) await this.play(index, groups, wordsPath);
    } finally {
      await groups.close();
      if (wordsPath !== undefined) removeFile(wordsPath);
      results.progress.clear();
    }
  }

  private *lacking(): Generator<number> {
    for (let index = 0; index < this.schedule.size && !this.context.io.signal.aborted; index++) {
      if (!this.transcript.held.has(index)) yield index;
    }
  }

  private count(verdict: Verdict): void {
    this.standings.add(verdict, 'In the match');
    this.finished++;
  }

  /** The standings come from the transcript, so that they are the same as those of `grade --standings`. */
  private verify(text: string): Verdict {
    const verdict = this.replayer.replay(itemAt(splitGames(text), 0));
    if (verdict.problem) throw new Error(`a game does not replay: ${verdict.problem.message}`);
    return verdict;
  }

  /** The file is read-only, so that one bot does not spoil it for the others by accident. */
  private writeWords(): string | undefined {
    const path = resolve(temporaryPath('txt'));
    try {
      const lines = this.match.playableWords().map((word) => `${word}\n`);
      writeFileSync(path, lines.join(''), { flag: 'wx', mode: READ_ONLY });
      return path;
    } catch (error) {
      // Bots that bring their own words can still play.
      const why = describeFailure(error);
      this.context.io.notify(`WORDGAMES_WORDS is not set. Cannot write ${path}: ${why}.`);
      return undefined;
    }
  }

  /** Resolves to the game's transcript, or to undefined if a stop cut it short. */
  private async play(
    index: number,
    groups: ProcessGroups,
    wordsPath?: string,
  ): Promise<string | undefined> {
    const { args, io } = this.context;
    // p-map takes games from its list ahead of their turn, so some come here after a stop.
    if (io.signal.aborted) return undefined;
    const { rules } = this.match;
    const pairing = this.schedule.at(index);
    const programGame = this.match.open(pairing);
    const logs = args.text('logs');
    const bots = pairing.names.map((name, seat) => {
      const program = this.bots.get(name);
      if (program === undefined) throw new Error(`no bot is called ${name}`);
      // The game's number is in the name, since a file system may take two bots' names for the same.
      const log = `${fileNameFor(name)}-seed-${pairing.seed}-game-${index + 1}-player-${seat + 1}.log`;
      const logPath = logs && join(logs, log);
      return new BotProcess({ ...program, wordsPath, player: seat + 1, logPath }, groups, io);
    });
    const { moveSeconds = DEFAULT_MOVE_SECONDS, hashes } = this.transcript;
    const botHashes = hashes && pairing.names.map((name) => hashes.get(name) ?? '');
    const terms = { moveSeconds, botHashes };
    const refereeing = { terms, hasPrompts: args.has('prompts'), now: monotonicMs };
    const { moves, transcript } = await referee(programGame, rules, bots, refereeing).finally(() =>
      Promise.all(bots.map((bot) => bot.dismiss())),
    );
    if (programGame.recorded.end?.reason === 'interrupted') return undefined;
    for (const move of moves) this.troubles.note(move, bots, pairing);
    return transcript;
  }
}
