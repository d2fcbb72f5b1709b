import { itemAt } from '../core/arrays.js';
import type { SeedRange } from '../core/random.js';
import { quote } from '../core/text.js';
import { type GameTypes, namesIn } from '../transcript/records.js';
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

/** Who plays on each seed: each name alone, or with two seats each pair in both orders. */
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
export function pairingOf(start: GameTypes['setup']): Pairing | undefined {
  const names = namesIn(start);
  if (start.seed === undefined || !names.every((name) => name !== null)) return undefined;
  return { seed: start.seed, names };
}
