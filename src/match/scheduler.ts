/** How far each job may run ahead of a slow game, since later games wait in memory until it is saved. */
const GAMES_AHEAD_PER_JOB = 32;

/** What the scheduler needs from outside. A game is known by its place in the schedule. */
export interface ScheduledWork {
  /** Whether the game was played and saved in an earlier run. */
  isKept(index: number): boolean;
  /** Resolves to the game's transcript, or to undefined if it was cut short by a stop. */
  play(index: number): Promise<string | undefined>;
  save(index: number, transcript: string): Promise<void>;
  isStopped(): boolean;
  /** Is told of a failure. `isStopped` must hold from then on, so that the other jobs end too. */
  fail(error: unknown): void;
}

/** Plays several games at once, and saves them in the order of the schedule, so that the file is the same at any speed. */
export class Scheduler {
  /** The transcripts of games that wait for an earlier game to finish. */
  private readonly waiting = new Map<number, string>();
  private readonly playing = new Set<Promise<void>>();
  private nextToSave = 0;
  private saving = Promise.resolve();

  constructor(
    private readonly work: ScheduledWork,
    private readonly jobs: number,
  ) {}

  async playAll(games: number): Promise<void> {
    const { work, playing, waiting, jobs } = this;
    const isBusy = (): boolean =>
      playing.size >= jobs || (playing.size > 0 && waiting.size > GAMES_AHEAD_PER_JOB * jobs);
    for (let index = 0; index < games; index++) {
      while (isBusy()) await Promise.race(playing);
      if (work.isStopped()) break;
      if (work.isKept(index)) continue;
      const job: Promise<void> = this.play(index)
        .catch((error: unknown) => work.fail(error))
        .finally(() => playing.delete(job));
      playing.add(job);
    }
    await Promise.all(playing);
    await this.saving;
    // After a stop, the games that finished ahead of their turn are worth keeping too.
    for (const [index, text] of [...waiting].sort(([first], [second]) => first - second)) {
      await work.save(index, text);
    }
  }

  private async play(index: number): Promise<void> {
    const transcript = await this.work.play(index);
    if (transcript !== undefined) this.waiting.set(index, transcript);
    await (this.saving = this.saving.then(() => this.saveInOrder()));
  }

  private async saveInOrder(): Promise<void> {
    const { work, waiting } = this;
    for (; waiting.size > 0; this.nextToSave++) {
      const text = waiting.get(this.nextToSave);
      if (text === undefined && !work.isKept(this.nextToSave)) return;
      waiting.delete(this.nextToSave);
      if (text !== undefined) await work.save(this.nextToSave, text);
    }
  }
}
