import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { itemAt } from '../../core/arrays.js';
import { formatJsonLine } from '../../core/json.js';
import { quote } from '../../core/text.js';
import { characters } from '../../core/word.js';
import { GRADE_NODES } from '../../engine/grade/grade.js';
import type { ReplayedGame } from '../../engine/kind.js';
import type { GameTypes } from '../../engine/play/records.js';
import { referee } from '../../engine/tournament/referee.js';
import type { Fixture, Schedule } from '../../engine/tournament/schedule.js';
import { type ScheduledWork, Scheduler } from '../../engine/tournament/scheduler.js';
import { Standings } from '../../engine/tournament/standings.js';
import type { Tournament } from '../../engine/tournament/tournament.js';
import { BotProcess } from '../../node/bot-process.js';
import { describeFailure, removeFile, temporaryPath } from '../../node/files.js';
import type { Io } from '../../node/io.js';
import { ProcessGroups } from '../../node/process-groups.js';
import { Progress } from '../../terminal/progress.js';
import type { MatchOptions } from './options.js';
import type { MatchTranscript } from './transcript.js';
import { describeTrouble, type Trouble } from './trouble.js';

const READ_ONLY = 0o444;
const LONGEST_NAME_IN_A_LOG = 40;

/** Starts the bots of each game that the scheduler asks for, and tells the user how it goes. */
export class MatchPlay<T extends GameTypes> {
  readonly standings = new Standings();
  finished = 0;
  private readonly progress: Progress;
  private readonly noticed = new Set<string>();

  constructor(
    private readonly tournament: Tournament<T>,
    private readonly options: MatchOptions,
    private readonly schedule: Schedule,
    private readonly transcript: MatchTranscript | undefined,
    private readonly io: Io,
  ) {
    this.progress = new Progress(io);
  }

  count(recording: ReplayedGame): void {
    this.standings.add(
      recording,
      () => recording.kind.grader.search(recording, 1, GRADE_NODES),
      'the match',
    );
    this.finished++;
  }

  async playAll(): Promise<void> {
    const { signal, host, notify } = this.io;
    const wordsPath = this.writeWords();
    const groups = new ProcessGroups(host, notify);
    const work: ScheduledWork = {
      isKept: (index) => this.transcript?.resumption.held.has(index) === true,
      play: (index) => this.play(index, groups, wordsPath),
      save: async (index, text) => this.transcript?.append(index, text),
      isStopped: () => signal.aborted,
      fail: (error) => this.io.fail(error),
    };
    try {
      await new Scheduler(work, this.options.jobs).playAll(this.schedule.size);
    } finally {
      await groups.close();
      if (wordsPath !== undefined) removeFile(wordsPath);
      this.progress.clear();
    }
  }

  /** The file is read-only, so that one bot does not spoil it for the others by accident. */
  private writeWords(): string | undefined {
    const path = resolve(temporaryPath('txt'));
    try {
      const text = this.tournament
        .playableWords()
        .map((word) => `${word}\n`)
        .join('');
      writeFileSync(path, text, { flag: 'wx', mode: READ_ONLY });
      return path;
    } catch (error) {
      // Bots that bring their own words can still play.
      this.io.notify(
        `WORDGAMES_WORDS is not set. Cannot write ${path}: ${describeFailure(error)}.`,
      );
      return undefined;
    }
  }

  private async play(
    index: number,
    groups: ProcessGroups,
    wordsPath: string | undefined,
  ): Promise<string | undefined> {
    const { kind, words } = this.tournament;
    const fixture = this.schedule.at(index);
    const programGame = this.tournament.open(fixture);
    const bots = fixture.names.map((name, place) => {
      const program = this.options.bots.get(name);
      if (program === undefined) throw new Error(`no bot is called ${name}`);
      const logPath = this.logPath(fixture, index, place);
      return new BotProcess({ ...program, wordsPath, player: place + 1, logPath }, groups, this.io);
    });
    const moves = await referee(programGame, kind.tournament, bots, this.options).finally(() =>
      Promise.all(bots.map((bot) => bot.dismiss())),
    );
    const { start, end } = programGame.recorded;
    if (end === null || end.reason === 'interrupted') return undefined;
    this.count({ kind, dictionary: words.dictionary, start, moves, end });
    moves.forEach((move, turn) => {
      const place = kind.tournament.moverOf(moves[turn - 1]?.next ?? start.next);
      const bot = bots[place];
      const trouble = bot && describeTrouble(move, bot, this.options.jobs);
      if (trouble !== undefined) this.note(trouble, itemAt(fixture.names, place), fixture);
    });
    this.progress.show(this.finished, this.schedule.size);
    return [start, ...moves, end].map(formatJsonLine).join('');
  }

  /** Once for each bot and cause. The standings count the rest. */
  private note({ cause, text }: Trouble, name: string, { seed, names }: Fixture): void {
    if (this.noticed.has(`${cause} ${name}`)) return;
    this.noticed.add(`${cause} ${name}`);
    const against = names.flatMap((other) => (other === name ? [] : ` against ${quote(other)}`));
    this.progress.clear();
    this.io.notify(`${quote(name)}, on seed ${seed}${against.join('')}, ${text}`);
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
