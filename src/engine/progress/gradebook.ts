import { countWhere, groupBy } from '../../core/arrays.js';
import { compareDates, weekOf, weeksBetween } from '../../core/dates.js';
import type { Shelf } from '../../words/built-ins.js';
import type { GameKind, ReplayedGame } from '../kind.js';
import { playerKey, PLAYERS } from '../play/players.js';
import { type GameTypes, identityOf, type StartRecord, startTimeOf } from '../play/records.js';
import { SpellingRecord, type WeekList, WeekLists } from './lists.js';
import { remarkOnHabits, wordsToPractise } from './practice.js';
import type { ClassProgress, PlayedGame, PlayerProgress, Track } from './progress.js';
import type { ListProgress, Misspelling, Spelling } from './tracker.js';

/** When a game was played. Only a page's games tell their time, so others stay in the order in which they were read. */
interface When {
  readonly date: string | undefined;
  readonly time: number;
}

/** What is kept of a game. */
interface GameEntry extends When {
  readonly kind: GameKind;
  readonly summary: object;
  readonly list: WeekList | undefined;
  readonly identity: string | undefined;
}

interface PlayerGames {
  readonly name: string | null;
  entries: GameEntry[];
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
    private readonly kinds: readonly GameKind[],
    private readonly shelf: Shelf,
    private readonly keptWhole = 0,
  ) {}

  /** Gives a player a place, even if they turn out to have no game. */
  enrol(name: string): void {
    this.gamesOf(name);
  }

  /** For a game that is not counted, but tells when its list began, and whether that list is still current. */
  noteList(
    kind: GameKind,
    start: StartRecord<GameTypes>,
    isCurrent: boolean,
  ): WeekList | undefined {
    const words = kind.tracker.spelling?.listOf(start);
    return words && this.lists.note(words, start.date, isCurrent);
  }

  /** Counts a game for the players in it. `names` has each seat's name, or undefined for a seat to pass over. */
  add(recording: ReplayedGame, names: readonly (string | undefined)[]): void {
    const { kind, start } = recording;
    const identity = identityOf(start);
    if (identity !== undefined) {
      const moves = this.counted.get(identity);
      if (moves !== undefined && moves >= recording.moves.length) return;
      if (moves !== undefined) this.forget(identity);
      this.counted.set(identity, recording.moves.length);
    }
    const list = this.noteList(kind, start, true);
    this.games++;
    for (const player of PLAYERS) {
      const name = names[player - 1];
      if (name === undefined) continue;
      const own = this.gamesOf(name);
      const { entries, recent } = own;
      const when = { date: start.date, time: startTimeOf(start) ?? own.latestTime };
      own.latestTime = Math.max(own.latestTime, when.time);
      entries.push({
        kind,
        ...when,
        list,
        identity,
        summary: kind.tracker.summarise(recording, player, this.shelf),
      });
      const newer = recent.findLastIndex((kept) => compareWhen(kept, when) > 0);
      recent.splice(newer + 1, 0, { recording, player, ...when });
      recent.splice(this.keptWhole);
    }
  }

  progress(skipped: number): ClassProgress {
    const kinds = this.kinds.toSorted((a, b) => a.tracker.place - b.tracker.place);
    // Numeric, so that Pupil 2 comes before Pupil 10.
    const collator = new Intl.Collator('en', { numeric: true });
    const players = [...this.players.values()].sort(({ name: a }, { name: b }) =>
      a === null || b === null ? Number(a === null) - Number(b === null) : collator.compare(a, b),
    );
    for (const { entries } of players) entries.sort(compareWhen);
    const lists = this.lists.newestFirst();
    const lastDay = players
      .flatMap(({ entries }) => entries.at(-1)?.date ?? [])
      .sort()
      .at(-1);
    return {
      kinds,
      players: players.map((player) => this.progressOf(player, kinds, lists, lastDay)),
      games: this.games,
      skipped,
      practise: wordsToPractise(players.map(({ entries }) => misspellingsIn(entries))),
      latestList: lists[0],
    };
  }

  private forget(identity: string): void {
    this.games--;
    for (const player of this.players.values()) {
      player.entries = player.entries.filter((entry) => entry.identity !== identity);
      player.recent = player.recent.filter((game) => identityOf(game.recording.start) !== identity);
    }
  }

  private gamesOf(name: string): PlayerGames {
    const key = playerKey(name);
    const player = this.players.get(key) ?? {
      name: key === '' ? null : name.trim(),
      entries: [],
      recent: [],
      latestTime: 0,
    };
    this.players.set(key, player);
    return player;
  }

  private progressOf(
    { name, entries, recent }: PlayerGames,
    kinds: readonly GameKind[],
    allLists: readonly WeekList[],
    lastDay: string | undefined,
  ): PlayerProgress {
    const record = new SpellingRecord(spellingsIn(entries));
    const played = new Set(entries.map(({ list }) => list));
    const [latest] = allLists;
    if (latest && [...played].some((list) => list && isMended(list, latest))) played.add(latest);
    const lists = allLists
      .filter((list) => played.has(list))
      .map((list) => record.progressWith(list));
    const tracks = kinds.flatMap((kind) => {
      const own = entries.filter((entry) => entry.kind === kind);
      return own.length === 0 ? [] : this.trackOf(kind, own, lists[0]);
    });
    const dates = [...new Set(entries.flatMap(({ date }) => date ?? []))];
    const ownLastDay = dates.at(-1);
    return {
      name,
      games: entries.length,
      dates,
      hasLapsed:
        lastDay !== undefined &&
        ownLastDay !== undefined &&
        weeksBetween(ownLastDay, lastDay) > WEEKS_UNTIL_LAPSED,
      latestList: latest && record.progressWith(latest),
      lists,
      tracks,
      remarks: tracks.flatMap(({ remarks }) => remarks).filter(({ tone }) => tone !== 'steady'),
      practise: wordsToPractise([misspellingsIn(entries)]),
      recent,
    };
  }

  private trackOf(
    kind: GameKind,
    entries: readonly GameEntry[],
    list: ListProgress | undefined,
  ): Track {
    const { tracker } = kind;
    const summariesOf = (games: readonly GameEntry[]): object[] =>
      games.map(({ summary }) => summary);
    const weeks = [...groupBy(entries, ({ date }) => date && weekOf(date))]
      .flatMap(([week, games]) =>
        week ? { week, games, totals: tracker.total(summariesOf(games)) } : [],
      )
      .filter(({ totals }) => totals.games !== 0);
    const latest = entries.slice(-LATEST_GAMES);
    const latestWeeks = weeks.slice(-LATEST_WEEKS).map(({ games }) => summariesOf(games));
    const half = Math.floor(latestWeeks.length / 2);
    const form = {
      latest: summariesOf(latest),
      earlier: latestWeeks.slice(0, half).flat(),
      later: latestWeeks.slice(latestWeeks.length - half).flat(),
      list,
    };
    // A remark is printed as it stands. The word that it names was on the teacher's list or was offered
    // by the speller, which keeps rude words back, so only a blocked one needs to be left out.
    const misses = latest.map((entry) =>
      misspellingsIn([entry]).filter(({ word }) => !this.shelf.blocklist.has(word ?? '')),
    );
    return {
      kind,
      totals: tracker.total(summariesOf(entries)),
      weeks,
      practise: wordsToPractise([misspellingsIn(entries)]),
      remarks: [...tracker.remarks(form), ...remarkOnHabits(misses)],
    };
  }
}

function compareWhen(first: When, second: When): number {
  return compareDates(first.date, second.date) || first.time - second.time;
}

/** Whether a newer list is an older one with a typo mended. A list that only brings back a word or two is not. */
function isMended(older: WeekList, newer: WeekList): boolean {
  const words = new Set(older.words);
  return 2 * countWhere(newer.words, (word) => words.has(word)) >= newer.words.length;
}

function spellingsIn(entries: readonly GameEntry[]): Spelling[] {
  return entries.flatMap(({ kind, summary }) => kind.tracker.spelling?.of(summary) ?? []);
}

function misspellingsIn(entries: readonly GameEntry[]): Misspelling[] {
  return spellingsIn(entries).flatMap(({ misspellings }) => misspellings);
}
