import { groupBy } from '../core/arrays.js';
import { weekOf } from '../core/dates.js';
import { type ListProgress, SpellingRecord } from '../games/wordlink/spelling/results.js';
import {
  compareWhen,
  GameOrder,
  identityOf,
  type Player,
  playerKey,
  PLAYERS,
  type When,
} from '../transcript/records.js';
import type { AnyRecording } from '../transcript/replay.js';
import {
  type GameFigures,
  LINEWORD_FIGURES,
  type LineWordSummary,
  lineWordTotals,
  summariseBoard,
  summariseTurns,
  type Totals,
  WORDLINK_FIGURES,
  type WordLinkSummary,
  wordLinkTotals,
} from './figures.js';
import { readTurns, type Slip } from './turns.js';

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
  /** For each kind of game that they have played. */
  readonly tracks: readonly Track[];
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
  readonly shown: GameFigures;
  readonly totals: Totals;
  /** In order, each by its Monday. */
  readonly weeks: readonly { readonly week: string; readonly totals: Totals }[];
}

/** Takes verified games in any order, and keeps a few facts from each. */
export class Gradebook {
  private readonly players = new Map<string, PlayerGames>();
  /**
   * How far each game that has an id had gone. A page may send a game half way, and again
   * when it has ended. The longest copy counts.
   */
  private readonly counted = new Map<string, number>();
  private games = 0;

  /** Each player's newest `keptWhole` games are kept with their moves. */
  constructor(private readonly keptWhole = 0) {}

  /** Whether it has this game already, and at least as much of it. */
  has(recording: AnyRecording): boolean {
    return lengthOf(recording) <= (this.counted.get(identityOf(recording.start) ?? '') ?? -1);
  }

  /** Counts a game for the players in it. `names` has each seat's name, or undefined for a seat to pass over. */
  add(recording: AnyRecording, names: readonly (string | undefined)[]): void {
    if (this.has(recording)) return;
    const identity = identityOf(recording.start);
    const isOfAnyone = names.some((name) => name !== undefined);
    if (isOfAnyone && !this.counted.has(identity ?? '')) this.games++;
    if (identity !== undefined) this.counted.set(identity, lengthOf(recording));
    for (const player of PLAYERS) {
      const name = names[player - 1];
      if (name !== undefined) {
        this.gamesOf(name).add({ recording, player }, this.keptWhole);
      }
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
}

/** What is kept of one player's games. A longer copy of a game takes the place of the shorter. */
class PlayerGames {
  readonly spelling = new SpellingRecord();
  private readonly order = new GameOrder();
  private readonly chains = new Map<string, When & WordLinkSummary & { isFreePlay: boolean }>();
  private readonly boards = new Map<string, When & LineWordSummary>();
  private recent: (When & PlayedGame)[] = [];

  constructor(readonly name: string | null) {}

  add({ recording, player }: PlayedGame, keptWhole: number): void {
    const when = this.order.whenOf(recording.start);
    if (recording.game === 'wordlink') {
      const summary = summariseTurns(readTurns(recording, player));
      const isFreePlay = recording.start.spell === undefined;
      this.chains.set(when.identity, { ...when, ...summary, isFreePlay });
      this.spelling.add(recording);
    } else this.boards.set(when.identity, { ...when, ...summariseBoard(recording) });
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
      tracks: [
        trackOf(WORDLINK_FIGURES, chains, wordLinkTotals),
        trackOf(LINEWORD_FIGURES, boards, lineWordTotals),
      ].filter((track) => track !== undefined),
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

/** Undefined for a game that the player has not played. */
function trackOf<Summary>(
  shown: GameFigures,
  games: readonly (When & Summary)[],
  total: (games: readonly Summary[]) => Totals,
): Track | undefined {
  if (games.length === 0) return undefined;
  const weeks = [...groupBy(games, ({ date }) => date && weekOf(date))]
    .flatMap(([week, own]) => (week ? { week, totals: total(own) } : []))
    .filter(({ totals }) => totals.games !== 0);
  return { shown, totals: total(games), weeks };
}
