import { weekOf } from '../../core/dates.js';
import type { GameKind, ReplayedGame } from '../kind.js';
import { namesIn, type Player, playerKey, playerNamed, PLAYERS } from '../play/players.js';
import {
  type Misspelling,
  type Practice,
  remarkOnHabits,
  SlipReader,
  wordsToPractise,
} from './practice.js';
import type { Remark, Totals } from './tracker.js';

/** How everyone is doing. Each form of `report` is made from this. */
export interface ClassProgress {
  /** Every kind of game, played or not, in the order of their columns. */
  readonly kinds: readonly GameKind[];
  /** By name, with the nameless last. */
  readonly players: readonly PlayerProgress[];
  readonly games: number;
  /** The games that did not verify. */
  readonly skipped: number;
  readonly practise: readonly Practice[];
}

export interface PlayerProgress {
  readonly name: string | null;
  readonly games: number;
  /** The days played on, in order. */
  readonly dates: readonly string[];
  /** For each kind of game that they have played. */
  readonly tracks: readonly Track[];
  /** What makes them stand out, if anything does. */
  readonly remarks: readonly Remark[];
  readonly practise: readonly Practice[];
  /** Newest first. */
  readonly recent: readonly PlayedGame[];
}

/** A game, and which of its players is meant. */
export interface PlayedGame {
  readonly recording: ReplayedGame;
  readonly player: Player;
}

/** One player's games of one kind. */
export interface Track {
  readonly kind: GameKind;
  readonly totals: Totals;
  /** In order, each by its Monday. */
  readonly weeks: readonly { readonly week: string; readonly totals: Totals }[];
  readonly practise: readonly Practice[];
  readonly remarks: readonly Remark[];
}

/** What is kept of a game. */
interface GameEntry {
  readonly kind: GameKind;
  /** Empty for none, so that such a game counts as the oldest. */
  readonly date: string;
  readonly summary: object;
  readonly misspellings: readonly Misspelling[];
}

interface PlayerGames {
  readonly name: string | null;
  readonly entries: GameEntry[];
  readonly recent: PlayedGame[];
}

/** Remarks rest on the latest games and weeks alone, so that a trouble which is over is not brought up all year. */
const LATEST_GAMES = 6;
const LATEST_WEEKS = 6;

/** Takes verified games in any order, and keeps a few numbers from each. */
export class Gradebook {
  private readonly players = new Map<string, PlayerGames>();
  private games = 0;
  private readonly slips = new SlipReader();

  /** Each player's newest `keptWhole` games are kept with their moves. */
  constructor(
    private readonly kinds: readonly GameKind[],
    private readonly keptWhole: number,
  ) {}

  /** Counts the game for each of its named players, or only for the one called `only`. */
  add(recording: ReplayedGame, only?: string): void {
    const names = namesIn(recording.start);
    this.games++;
    for (const player of PLAYERS.slice(0, names.length)) {
      const name = names[player - 1] ?? '';
      // Two seats under one name are one player, who has played one game.
      if (playerNamed(only ?? name, recording.start) === player)
        this.addFor(name, { recording, player });
    }
  }

  progress(skipped: number): ClassProgress {
    const kinds = this.kinds.toSorted((a, b) => a.tracker.place - b.tracker.place);
    // Numeric, so that Pupil 2 comes before Pupil 10.
    const collator = new Intl.Collator('en', { numeric: true });
    const players = [...this.players.values()].sort(({ name: a }, { name: b }) =>
      a === null || b === null ? Number(a === null) - Number(b === null) : collator.compare(a, b),
    );
    return {
      kinds,
      players: players.map((player) => progressOf(player, kinds)),
      games: this.games,
      skipped,
      practise: wordsToPractise(players.map(({ entries }) => misspellingsIn(entries))),
    };
  }

  private addFor(name: string, played: PlayedGame): void {
    const { recording, player } = played;
    const { kind, start } = recording;
    const { date = '' } = start;
    const { entries, recent } = this.gamesOf(name);
    entries.push({
      kind,
      date,
      summary: kind.tracker.summarise(recording, player),
      misspellings:
        kind.tracker.slips?.(recording, player).map((slip) => this.slips.read(slip)) ?? [],
    });
    const newer = recent.findLastIndex((kept) => (kept.recording.start.date ?? '') > date) + 1;
    recent.splice(newer, 0, played);
    recent.splice(this.keptWhole);
  }

  private gamesOf(name: string): PlayerGames {
    const key = playerKey(name);
    const player = this.players.get(key) ?? {
      name: key === '' ? null : name.trim(),
      entries: [],
      recent: [],
    };
    this.players.set(key, player);
    return player;
  }
}

function progressOf(
  { name, entries, recent }: PlayerGames,
  kinds: readonly GameKind[],
): PlayerProgress {
  const inOrder = entries.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
  const tracks = kinds.flatMap((kind) => {
    const own = inOrder.filter((entry) => entry.kind === kind);
    return own.length === 0 ? [] : trackOf(kind, own);
  });
  return {
    name,
    games: entries.length,
    dates: [...new Set(inOrder.map(({ date }) => date))].filter((date) => date !== ''),
    tracks,
    remarks: tracks.flatMap(({ remarks }) => remarks).filter(({ tone }) => tone !== 'steady'),
    practise: wordsToPractise([misspellingsIn(inOrder)]),
    recent,
  };
}

function trackOf(kind: GameKind, entries: readonly GameEntry[]): Track {
  const { tracker } = kind;
  const weeks = [...summariesByWeek(entries)]
    .map(([week, games]) => ({ week, games, totals: tracker.total(games) }))
    .filter(({ totals }) => totals.games !== 0);
  const latest = entries.slice(-LATEST_GAMES);
  const latestWeeks = weeks.slice(-LATEST_WEEKS).map(({ games }) => games);
  const half = Math.floor(latestWeeks.length / 2);
  const form = {
    latest: latest.map(({ summary }) => summary),
    earlier: latestWeeks.slice(0, half).flat(),
    later: latestWeeks.slice(latestWeeks.length - half).flat(),
  };
  return {
    kind,
    totals: tracker.total(entries.map(({ summary }) => summary)),
    weeks,
    practise: wordsToPractise([misspellingsIn(entries)]),
    remarks: [
      ...tracker.remarks(form),
      ...remarkOnHabits(latest.map(({ misspellings }) => misspellings)),
    ],
  };
}

function summariesByWeek(entries: readonly GameEntry[]): Map<string, object[]> {
  const weeks = new Map<string, object[]>();
  for (const { date, summary } of entries) {
    if (date === '') continue;
    const week = weekOf(date);
    const games = weeks.get(week) ?? [];
    games.push(summary);
    weeks.set(week, games);
  }
  return weeks;
}

function misspellingsIn(entries: readonly GameEntry[]): Misspelling[] {
  return entries.flatMap(({ misspellings }) => misspellings);
}
