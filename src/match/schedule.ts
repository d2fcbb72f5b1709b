import { itemAt } from '../core/arrays.js';
import type { SeedRange } from '../core/random.js';
import { quote } from '../core/text.js';
import type { GameTypes } from '../transcript/records.js';
import type { ProgramGame } from '../transcript/session.js';
import type { DescribedDictionary } from '../words/description.js';
import type { BotRules } from './referee.js';

/** What the command `match` plays. Each game's command makes one from its options. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly rules: BotRules<T>;
  readonly words: DescribedDictionary;
  /** How many bots play in each game. */
  readonly seats: number;
  /** The words that the bots may play, sorted. */
  playableWords(): readonly string[];
  /** Sets a game up. The same pairing always gives the same game. */
  open(pairing: Pairing): ProgramGame<T>;
}

/** A game of a match: its seed, and the names of its bots in order. */
export interface Pairing {
  readonly seed: string;
  readonly names: readonly string[];
}

export function describePairing({ seed, names }: Pairing): string {
  return `the game of ${names.map((name) => quote(name)).join(' against ')} on seed ${quote(seed)}`;
}

/** Each name alone; or, for two seats, each pair from both sides. */
export function lineups(names: readonly string[], seats: number): string[][] {
  if (seats === 1) return names.map((name) => [name]);
  return names.flatMap((first, place) =>
    names.slice(place + 1).flatMap((second) => [
      [first, second],
      [second, first],
    ]),
  );
}

/** The games of a match in their order: seed by seed, so that a match cut short is still fair. */
export class Schedule {
  readonly size: number;
  private readonly lineups: readonly string[][];
  private readonly places: ReadonlyMap<string, number>;

  constructor(
    names: readonly string[],
    seats: number,
    private readonly seeds: SeedRange,
  ) {
    this.lineups = lineups(names, seats);
    this.places = new Map(this.lineups.map((lineup, place) => [JSON.stringify(lineup), place]));
    this.size = seeds.size * this.lineups.length;
  }

  at(index: number): Pairing {
    const { length } = this.lineups;
    const seed = this.seeds.first + Math.floor(index / length);
    return { seed: String(seed), names: itemAt(this.lineups, index % length) };
  }

  /** Undefined for a game that is not of this match. */
  indexOf({ seed, names }: Pairing): number | undefined {
    const place = this.places.get(JSON.stringify(names));
    if (place === undefined || !this.seeds.has(seed)) return undefined;
    return (Number(seed) - this.seeds.first) * this.lineups.length + place;
  }
}

/** Undefined for a game that lacks a seed or a name. */
export function pairingOf({ seed, name, names }: GameTypes['setup']): Pairing | undefined {
  return seed === undefined || name === undefined ? undefined : { seed, names: names ?? [name] };
}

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
