import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { itemAt } from '../../core/arrays.js';
import { formatJsonLine } from '../../core/json.js';
import { quote } from '../../core/text.js';
import { characters } from '../../core/word.js';
import type { GameTypes } from '../../engine/play/records.js';
import { GRADE_NODES } from '../../grade/grade.js';
import { BotProcess } from '../../node/bot-process.js';
import { describeFailure, removeFile, temporaryPath } from '../../node/files.js';
import type { Io } from '../../node/io.js';
import { ProcessGroups } from '../../node/process-groups.js';
import { Progress } from '../../terminal/progress.js';
import type { AnyRecording, Replayer } from '../../transcript/replay.js';
import { splitGames } from '../../transcript/splitter.js';
import { referee } from '../referee.js';
import type { Fixture, Match, Schedule } from '../schedule.js';
import { type ScheduledWork, Scheduler } from '../scheduler.js';
import { Standings } from '../standings.js';
import type { MatchOptions } from './options.js';
import type { MatchTranscript } from './transcript.js';
import { describeTrouble, type Trouble } from './trouble.js';

const READ_ONLY = 0o444;
const LONGEST_NAME_IN_A_LOG = 40;

/** Starts the bots of each game that the scheduler asks for, and tells the user how it goes. */
export class MatchPlay<T extends GameTypes> {
  readonly standings = new Standings(GRADE_NODES);
  finished = 0;
  private readonly progress: Progress;
  private readonly noticed = new Set<string>();

  constructor(
    private readonly match: Match<T>,
    private readonly options: MatchOptions,
    private readonly schedule: Schedule,
    private readonly transcript: MatchTranscript | undefined,
    private readonly replayer: Replayer,
    private readonly io: Io,
  ) {
    this.progress = new Progress(io);
  }

  count(recording: AnyRecording): void {
    this.standings.add(recording, 'the match');
    this.finished++;
  }

  async playAll(): Promise<void> {
    const { interruption, host, notify } = this.io;
    const wordsPath = this.writeWords();
    const groups = new ProcessGroups(host, notify);
    const work: ScheduledWork = {
      isKept: (index) => this.transcript?.resumption.held.has(index) === true,
      play: (index) => this.play(index, groups, wordsPath),
      save: async (index, text) => this.transcript?.append(index, text),
      isStopped: () => interruption.cause !== undefined,
      fail: (error) => interruption.fail(error instanceof Error ? error : new Error(String(error))),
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
      const text = this.match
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
    const { rules } = this.match;
    const fixture = this.schedule.at(index);
    const programGame = this.match.open(fixture);
    const bots = fixture.names.map((name, place) => {
      const program = this.options.bots.get(name);
      if (program === undefined) throw new Error(`no bot is called ${name}`);
      const logPath = this.logPath(fixture, index, place);
      return new BotProcess(
        { ...program, wordsPath, player: place + 1, logPath },
        groups,
        this.io.interruption,
      );
    });
    const moves = await referee(programGame, rules, bots, this.options).finally(() =>
      Promise.all(bots.map((bot) => bot.dismiss())),
    );
    const { start, end } = programGame.recorded;
    if (end === null || end.reason === 'interrupted') return undefined;
    const transcript = [start, ...moves, end].map(formatJsonLine).join('');
    // The standings come from the transcript, so that they are the same as those of `grade --standings`.
    const { recording, problem } = this.replayer.replay(itemAt(splitGames(transcript), 0));
    if (recording === null) throw new Error(`a game does not replay: ${problem?.message ?? ''}`);
    this.count(recording);
    moves.forEach((move, turn) => {
      const place = rules.moverOf(moves[turn - 1]?.next ?? start.next);
      const bot = bots[place];
      const trouble = bot && describeTrouble(move, bot, this.options.jobs);
      if (trouble !== undefined) this.note(trouble, itemAt(fixture.names, place), fixture);
    });
    this.progress.show(this.finished, this.schedule.size);
    return transcript;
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
