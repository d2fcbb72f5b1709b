import { countWhere, groupBy } from '../core/arrays.js';
import { compareDates, weekOf, weeksBetween } from '../core/dates.js';
import { type Misspelling, readTurns } from '../games/wordlink/spelling/turns.js';
import { identityOf, type Player, playerKey, PLAYERS, startTimeOf } from '../transcript/records.js';
import type { AnyRecording, AnyStart } from '../transcript/replay.js';
import type { BuiltIns } from '../words/built-ins.js';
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
import { type Form, lineWordRemarks, type Remark, wordLinkRemarks } from './remarks.js';
import {
  type ListProgress,
  type Practice,
  SpellingRecord,
  type WeekList,
  WeekLists,
  wordsToPractise,
} from './words.js';

/** How everyone is doing. Each form of `report` is made from this. */
export interface ClassProgress {
  /** By name, with the nameless last. */
  readonly players: readonly PlayerProgress[];
  readonly games: number;
  /** The games that did not verify. */
  readonly skipped: number;
  readonly practise: readonly Practice[];
  /** The list that anyone began most recently, if there is one. */
  readonly latestList: WeekList | undefined;
}

export interface PlayerProgress {
  readonly name: string | null;
  readonly games: number;
  /** The days played on, in order. */
  readonly dates: readonly string[];
  /** Whether they stopped playing so long before the others that a remark on them is no news. */
  readonly hasLapsed: boolean;
  /** Their row in the grid of the class's latest list, whether or not they have played it. */
  readonly latestList: ListProgress | undefined;
  /** The lists that they have worked on, newest first. */
  readonly lists: readonly ListProgress[];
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
  readonly recording: AnyRecording;
  readonly player: Player;
}

/** One player's games of one kind. */
export interface Track {
  readonly shown: GameFigures;
  readonly totals: Totals;
  /** In order, each by its Monday. */
  readonly weeks: readonly { readonly week: string; readonly totals: Totals }[];
  readonly remarks: readonly Remark[];
}

/** When a game was played. Only a page's games tell their time, so others stay in the order in which they were read. */
interface When {
  readonly date: string | undefined;
  readonly time: number;
}

/** What is kept of a game. */
type Entry<Summary> = When & Summary & { readonly identity: string | undefined };

interface PlayerGames {
  readonly name: string | null;
  chains: Entry<WordLinkSummary & { readonly list: WeekList | undefined }>[];
  boards: Entry<LineWordSummary>[];
  recent: (PlayedGame & When)[];
  latestTime: number;
}

/** Remarks rest on the latest games and weeks alone, so that a trouble which is over is not brought up all year. */
const LATEST_GAMES = 6;
const LATEST_WEEKS = 6;
const WEEKS_UNTIL_LAPSED = 4;

/** Takes verified games in any order, and keeps a few numbers from each. */
export class Gradebook {
  private readonly players = new Map<string, PlayerGames>();
  private readonly lists = new WeekLists();
  /**
   * The number of moves of each game that has an id. A page may have sent a game and saved it too, or
   * saved it half way and then gone on with it. The longest copy counts.
   */
  private readonly counted = new Map<string, number>();
  private games = 0;

  /** Each player's newest `keptWhole` games are kept with their moves. */
  constructor(
    private readonly builtIns: BuiltIns,
    private readonly keptWhole = 0,
  ) {}

  /** Gives a player a place, even if they turn out to have no game. */
  enrol(name: string): void {
    this.gamesOf(name);
  }

  /** For a game that is not counted, but tells when its list began, and whether that list is still current. */
  noteList(start: AnyStart, isCurrent: boolean): WeekList | undefined {
    const words = start.game === 'wordlink' ? start.focus : undefined;
    return words && this.lists.note(words, start.date, isCurrent);
  }

  /** Counts a game for the players in it. `names` has each seat's name, or undefined for a seat to pass over. */
  add(recording: AnyRecording, names: readonly (string | undefined)[]): void {
    const { start } = recording;
    const identity = identityOf(start);
    if (identity !== undefined) {
      const moves = this.counted.get(identity);
      if (moves !== undefined && moves >= recording.moves.length) return;
      if (moves !== undefined) this.forget(identity);
      this.counted.set(identity, recording.moves.length);
    }
    const list = this.noteList(start, true);
    this.games++;
    for (const player of PLAYERS) {
      const name = names[player - 1];
      if (name === undefined) continue;
      const own = this.gamesOf(name);
      const { recent } = own;
      const when = { date: start.date, time: startTimeOf(start) ?? own.latestTime };
      own.latestTime = Math.max(own.latestTime, when.time);
      if (recording.game === 'wordlink') {
        const turns = readTurns(recording, player, this.builtIns);
        own.chains.push({
          ...when,
          identity,
          list,
          ...summariseTurns(turns, recording.start.focus),
        });
      } else own.boards.push({ ...when, identity, ...summariseBoard(recording) });
      const newer = recent.findLastIndex((kept) => compareWhen(kept, when) > 0);
      recent.splice(newer + 1, 0, { recording, player, ...when });
      recent.splice(this.keptWhole);
    }
  }

  progress(skipped: number): ClassProgress {
    // Numeric, so that Pupil 2 comes before Pupil 10.
    const collator = new Intl.Collator('en', { numeric: true });
    const players = [...this.players.values()].sort(({ name: a }, { name: b }) =>
      a === null || b === null ? Number(a === null) - Number(b === null) : collator.compare(a, b),
    );
    for (const { chains, boards } of players) {
      [chains, boards].forEach((games) => games.sort(compareWhen));
    }
    const lists = this.lists.newestFirst();
    const lastDay = players.flatMap(datesOf).sort().at(-1);
    return {
      players: players.map((player) => this.progressOf(player, lists, lastDay)),
      games: this.games,
      skipped,
      practise: wordsToPractise(players.map(misspellingsOf)),
      latestList: lists[0],
    };
  }

  private forget(identity: string): void {
    this.games--;
    for (const player of this.players.values()) {
      player.chains = player.chains.filter((entry) => entry.identity !== identity);
      player.boards = player.boards.filter((entry) => entry.identity !== identity);
      player.recent = player.recent.filter((game) => identityOf(game.recording.start) !== identity);
    }
  }

  private gamesOf(name: string): PlayerGames {
    const key = playerKey(name);
    const player = this.players.get(key) ?? {
      name: key === '' ? null : name.trim(),
      chains: [],
      boards: [],
      recent: [],
      latestTime: 0,
    };
    this.players.set(key, player);
    return player;
  }

  private progressOf(
    player: PlayerGames,
    allLists: readonly WeekList[],
    lastDay: string | undefined,
  ): PlayerProgress {
    const { name, chains, boards, recent } = player;
    const record = new SpellingRecord(chains);
    const played = new Set(chains.map(({ list }) => list));
    const [latest] = allLists;
    if (latest && [...played].some((list) => list && isMended(list, latest))) played.add(latest);
    const lists = allLists
      .filter((list) => played.has(list))
      .map((list) => record.progressWith(list));
    const tracks = [
      trackOf(WORDLINK_FIGURES, chains, wordLinkTotals, (form) =>
        wordLinkRemarks(form, lists[0], this.builtIns),
      ),
      trackOf(LINEWORD_FIGURES, boards, lineWordTotals, lineWordRemarks),
    ].filter((track) => track !== undefined);
    const dates = datesOf(player);
    const ownLastDay = dates.at(-1);
    return {
      name,
      games: chains.length + boards.length,
      dates,
      hasLapsed:
        lastDay !== undefined &&
        ownLastDay !== undefined &&
        weeksBetween(ownLastDay, lastDay) > WEEKS_UNTIL_LAPSED,
      latestList: latest && record.progressWith(latest),
      lists,
      tracks,
      remarks: tracks.flatMap(({ remarks }) => remarks).filter(({ tone }) => tone !== 'steady'),
      practise: wordsToPractise([misspellingsOf(player)]),
      recent,
    };
  }
}

/** Undefined for a game that the player has not played. */
function trackOf<Summary>(
  shown: GameFigures,
  entries: readonly Entry<Summary>[],
  total: (games: readonly Summary[]) => Totals,
  remarkOn: (form: Form<Summary>) => Remark[],
): Track | undefined {
  if (entries.length === 0) return undefined;
  const weeks = [...groupBy(entries, ({ date }) => date && weekOf(date))]
    .flatMap(([week, games]) => (week ? { week, games, totals: total(games) } : []))
    .filter(({ totals }) => totals.games !== 0);
  const latestWeeks = weeks.slice(-LATEST_WEEKS).map(({ games }) => games);
  const half = Math.floor(latestWeeks.length / 2);
  const remarks = remarkOn({
    latest: entries.slice(-LATEST_GAMES),
    earlier: latestWeeks.slice(0, half).flat(),
    later: latestWeeks.slice(latestWeeks.length - half).flat(),
  });
  return { shown, totals: total(entries), weeks, remarks };
}

function compareWhen(first: When, second: When): number {
  return compareDates(first.date, second.date) || first.time - second.time;
}

/** Whether a newer list is an older one with a typo mended. A list that only brings back a word or two is not. */
function isMended(older: WeekList, newer: WeekList): boolean {
  const words = new Set(older.words);
  return 2 * countWhere(newer.words, (word) => words.has(word)) >= newer.words.length;
}

function datesOf({ chains, boards }: PlayerGames): string[] {
  return [...new Set([...chains, ...boards].flatMap(({ date }) => date ?? []))].sort();
}

function misspellingsOf({ chains }: PlayerGames): Misspelling[] {
  return chains.flatMap(({ misspellings }) => misspellings);
}
