import { join } from 'node:path';
import { itemAt } from '../../core/arrays.js';
import { formatJsonLine } from '../../core/json.js';
import { quote } from '../../core/text.js';
import { characters } from '../../core/word.js';
import { GRADE_NODES } from '../../engine/grade.js';
import type { Recording } from '../../engine/kind.js';
import type { GameTypes } from '../../engine/records.js';
import { referee } from '../../engine/referee.js';
import type { Fixture, Schedule } from '../../engine/schedule.js';
import { Standings } from '../../engine/standings.js';
import { BotProcess } from '../../node/bot-process.js';
import type { Io } from '../../node/io.js';
import { ProcessGroups } from '../../node/process-groups.js';
import { Progress } from '../../terminal/progress.js';
import type { MatchEvent } from './event.js';
import type { MatchOptions } from './options.js';
import type { MatchTranscript } from './transcript.js';
import { describeTrouble, type Trouble } from './trouble.js';

/** How far each job may run ahead of a slow game, whose successors wait in memory for their turn. */
const GAMES_AHEAD_PER_JOB = 32;
const LONGEST_NAME_IN_A_LOG = 40;

/** Plays the games of a schedule, several at once, and saves them in its order. */
export class MatchPlay<T extends GameTypes> {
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
    const { interruption, host, notify } = this.io;
    const groups = new ProcessGroups(host, notify);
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
    const { start, end } = table.match;
    if (end === null || end.reason === 'interrupted') return;
    this.count({ kind, dictionary: words.dictionary, start, moves, end });
    if (this.transcript) {
      this.waiting.set(index, [start, ...moves, end].map(formatJsonLine).join(''));
    }
    moves.forEach((move, turn) => {
      const place = kind.contest.moverOf(moves[turn - 1]?.next ?? start.next);
      const bot = bots[place];
      const trouble = bot && describeTrouble(move, bot);
      if (trouble !== undefined) this.note(trouble, itemAt(fixture.names, place), fixture);
    });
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
