import { groupBy } from '../core/arrays.js';
import { weekOf } from '../core/dates.js';
import { type ListProgress, SpellingRecord } from '../games/wordlink/spelling/results.js';
import {
  compareWhen,
  GameOrder,
  identityOf,
  namesIn,
  type Player,
  playerKey,
  type PlayerNames,
  PLAYERS,
  type When,
} from '../transcript/records.js';
import type { AnyRecording, GameName } from '../transcript/replay.js';
import type { ClassList } from './class-list.js';
import {
  comparableScore,
  lineWordTotals,
  type Slip,
  summariseTurns,
  type Totals,
  type TurnSummary,
  wordLinkTotals,
} from './figures.js';

/** How everyone is doing. Each form of `report` is made from this. */
export interface ClassProgress {
  /** By name, with the nameless last. */
  readonly players: readonly PlayerProgress[];
  readonly games: number;
  /** The games that did not verify. */
  readonly skipped: number;
}

export interface PlayerProgress {
  readonly name: string | null;
  readonly games: number;
  /** The days played on, in order. */
  readonly dates: readonly string[];
  /** The lists of which they have tried a word, newest first. */
  readonly lists: readonly ListProgress[];
  /** Undefined for a game that they have not played. */
  readonly tracks: Readonly<Record<GameName, Track | undefined>>;
  /** Those of every game. */
  readonly slips: readonly Slip[];
  /** Those of the games in which they chose their own words. */
  readonly freeSlips: readonly Slip[];
  /** Newest first. */
  readonly recent: readonly PlayedGame[];
}

/** A game, and which of its players is meant. */
export interface PlayedGame {
  readonly recording: AnyRecording;
  readonly player: Player;
}

/** One player's games of one kind. */
export interface Track {
  readonly totals: Totals;
  /** In order, each by its Monday. */
  readonly weeks: readonly { readonly week: string; readonly totals: Totals }[];
}

/** Takes verified games in any order, and keeps a few facts from each. */
export class Gradebook {
  /** The names in games that are not on the class list, by their keys. */
  readonly strangers = new Map<string, string | null>();
  hasClassPlayed = false;
  private readonly onlyKey: string | undefined;
  private readonly players = new Map<string, PlayerGames>();
  /**
   * How far each game that has an id had gone. A page may send a game half way, and again
   * when it has ended. The longest copy counts.
   */
  private readonly counted = new Map<string, number>();
  private games = 0;

  /** It is about a class, or else everyone, or `only` one player of either. Each player's newest `keptWhole` games are kept with their moves. */
  constructor(
    readonly pupils: ClassList | undefined,
    private readonly keptWhole: number,
    only?: string,
  ) {
    this.onlyKey = only === undefined ? undefined : playerKey(pupils?.find(only) ?? only);
    // A pupil is reported on even if they have not played.
    for (const name of pupils?.names ?? []) if (this.isAskedFor(name)) this.gamesOf(name);
  }

  /** For each seat of a game, the name to count it under, or undefined if it is not to be counted. */
  namesFor(start: PlayerNames): (string | undefined)[] {
    const [first, second] = namesIn(start).map((name) => {
      const own = this.pupils ? this.pupils.find(name) : (name ?? '');
      if (own === undefined && !this.strangers.has(playerKey(name))) {
        this.strangers.set(playerKey(name), name);
      }
      this.hasClassPlayed ||= own !== undefined && this.pupils !== undefined;
      return own !== undefined && this.isAskedFor(own) ? own : undefined;
    });
    // Two seats under one name are one player, who has played one game.
    return first !== undefined && playerKey(first) === playerKey(second)
      ? [first]
      : [first, second];
  }

  /** Whether it has this game already, and at least as much of it. */
  has(recording: AnyRecording): boolean {
    return lengthOf(recording) <= (this.counted.get(identityOf(recording.start) ?? '') ?? -1);
  }

  /** Counts a game for the players in it. */
  add(recording: AnyRecording): void {
    if (this.has(recording)) return;
    const names = this.namesFor(recording.start);
    const identity = identityOf(recording.start);
    const isOfAnyone = names.some((name) => name !== undefined);
    if (isOfAnyone && !this.counted.has(identity ?? '')) this.games++;
    if (identity !== undefined) this.counted.set(identity, lengthOf(recording));
    for (const player of PLAYERS) {
      const name = names[player - 1];
      if (name !== undefined) this.gamesOf(name).add({ recording, player }, this.keptWhole);
    }
  }

  /** This gives a player a place, even if they turn out to have no game. */
  gamesOf(name: string): PlayerGames {
    const key = playerKey(name);
    const player = this.players.get(key) ?? new PlayerGames(key === '' ? null : name.trim());
    this.players.set(key, player);
    return player;
  }

  progress(skipped: number): ClassProgress {
    // Numeric, so that Pupil 2 comes before Pupil 10.
    const collator = new Intl.Collator('en', { numeric: true });
    const players = [...this.players.values()].sort(({ name: a }, { name: b }) =>
      a === null || b === null ? Number(a === null) - Number(b === null) : collator.compare(a, b),
    );
    return { players: players.map((player) => player.progress()), games: this.games, skipped };
  }

  private isAskedFor(name: string): boolean {
    return this.onlyKey === undefined || playerKey(name) === this.onlyKey;
  }
}

/** What is kept of one player's games. A longer copy of a game takes the place of the shorter. */
class PlayerGames {
  readonly spelling = new SpellingRecord();
  private readonly order = new GameOrder();
  private readonly chains = new Map<string, When & TurnSummary & { isFreePlay: boolean }>();
  private readonly boards = new Map<string, When & { score: number | null }>();
  private recent: (When & PlayedGame)[] = [];

  constructor(readonly name: string | null) {}

  add({ recording, player }: PlayedGame, keptWhole: number): void {
    const when = this.order.whenOf(recording.start);
    if (recording.game === 'wordlink') {
      const summary = summariseTurns(recording, player);
      const isFreePlay = recording.start.spell === undefined;
      this.chains.set(when.identity, { ...when, ...summary, isFreePlay });
      this.spelling.add(recording);
    } else this.boards.set(when.identity, { ...when, score: comparableScore(recording) });
    this.recent = this.recent
      .filter(({ identity }) => identity !== when.identity)
      .concat({ ...when, recording, player })
      .sort((one, other) => compareWhen(other, one))
      .slice(0, keptWhole);
  }

  progress(): PlayerProgress {
    const chains = [...this.chains.values()].sort(compareWhen);
    const boards = [...this.boards.values()].sort(compareWhen);
    return {
      name: this.name,
      games: chains.length + boards.length,
      dates: [...new Set([...chains, ...boards].flatMap(({ date }) => date ?? []))].sort(),
      lists: this.spelling.lists(),
      tracks: {
        wordlink: trackOf(chains, wordLinkTotals),
        lineword: trackOf(boards, lineWordTotals),
      },
      slips: chains.flatMap(({ slips }) => slips),
      freeSlips: chains.flatMap(({ slips, isFreePlay }) => (isFreePlay ? slips : [])),
      recent: this.recent,
    };
  }
}

/** A board whose time ran out has gone further than a copy of it with the same moves that was sent half way. */
function lengthOf({ moves, end }: AnyRecording): number {
  return moves.length + Number(end.reason !== 'interrupted');
}

function trackOf<Summary>(
  games: readonly (When & Summary)[],
  total: (games: readonly Summary[]) => Totals,
): Track | undefined {
  if (games.length === 0) return undefined;
  const weeks = [...groupBy(games, ({ date }) => date && weekOf(date))]
    .flatMap(([week, own]) => (week ? { week, totals: total(own) } : []))
    .filter(({ totals }) => totals.games !== 0);
  return { totals: total(games), weeks };
}
