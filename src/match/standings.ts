import { itemAt, sumOf } from '../core/arrays.js';
import { formatCsvRow } from '../core/csv.js';
import { formatJsonLine } from '../core/json-lines.js';
import { INK, type Paint, table, textCell } from '../core/layout.js';
import type { SeedRange } from '../core/random.js';
import { countOf, FirstFew, formatNumber, quote } from '../core/text.js';
import { LineWordReview } from '../games/lineword/solver/review.js';
import { WordLinkReview } from '../games/wordlink/solver/review.js';
import { countMoves } from '../grade/columns.js';
import { differences } from '../grade/reference.js';
import { describeProblem } from '../transcript/printer.js';
import { type GameTypes, PLAYERS } from '../transcript/records.js';
import type { AnyRecording, AnyStart, Verdict } from '../transcript/replay.js';
import { describePairing, lineups, type Pairing, pairingOf } from './schedule.js';

interface Counts {
  games: number;
  forfeits: number;
  invalid: number;
  rejected: number;
  /** Whether the player ever made a move of their own. */
  hasMoved: boolean;
}

interface Standing extends Counts {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  /** The bounds of a 95% interval; null with one seed. */
  readonly low: number | null;
  readonly high: number | null;
}

export interface Ranking {
  /** Best first. */
  readonly standings: readonly Standing[];
  readonly games: number;
  readonly seeds: number;
}

type Entrant = Counts & { readonly pointsBySeed: Map<string, number> };

const NO_GAMES: Counts = { games: 0, forfeits: 0, invalid: 0, rejected: 0, hasMoved: false };

/** The terms that differ from seed to seed. */
const DEALT = ['seed', 'opening', 'board'];

/** Ranks the players of a set of games, and finds what would make that ranking unfair. */
export class Standings {
  private readonly entrants = new Map<string, Entrant>();
  private readonly played = new Set<string>();
  /** The opening of the games on each seed. A whole start record may list thousands of words. */
  private readonly openings = new Map<string, string>();
  private first: AnyStart | undefined;
  private moveSeconds: number | undefined;
  private readonly problems = new FirstFew();

  /** `nodes` is the solver's budget for a game. */
  constructor(private readonly nodes: number) {}

  /** `place` says where the game is, for messages. */
  add(verdict: Verdict, place: string): void {
    const { recording, status } = verdict;
    const problem = recording
      ? this.admit(recording)
      : `the game is not verified (${status}): ${describeProblem(verdict)}`;
    if (problem !== undefined) this.problems.add(`${place}: ${problem}`);
  }

  /** The first few reasons why these games give no fair ranking, over their seeds and those of `required`. */
  findProblems(required?: SeedRange): string[] {
    // Missing games are not listed beside other problems, since each rejected game would be named twice.
    return this.problems.count > 0 ? this.problems.lines() : this.findMissing(required);
  }

  rank(): Ranking {
    const rows = [...this.entrants]
      .map(([name, { pointsBySeed, ...counts }]) => {
        const gamesPerSeed = counts.games / pointsBySeed.size;
        // A bot that never moved scores 0. It can only have won because another such bot had to move first.
        const scores = [...pointsBySeed.values()].map((points) =>
          counts.hasMoved ? points / gamesPerSeed : 0,
        );
        return { name, ...estimateScore(scores), ...counts };
      })
      .sort((first, second) => second.score - first.score || (first.name < second.name ? -1 : 1));
    const standings = rows.map((row) => ({
      rank: rows.findIndex(({ score }) => score === row.score) + 1,
      ...row,
    }));
    return { standings, games: this.played.size, seeds: this.openings.size };
  }

  /** Counts a game if it goes with the others. It gives what is wrong with the game, if anything is. */
  private admit(recording: AnyRecording): string | undefined {
    const unscored = whyUnscored(recording.start);
    if (unscored !== undefined) return `the game ${unscored}`;
    const pairing = pairingOf(recording.start);
    if (pairing === undefined) return 'the game has no name, or no seed';
    const unfair = this.whyUnfair(pairing, recording.start);
    if (unfair !== undefined) return unfair;
    const { scores, isUnproven = false } = scoresOf(recording, this.nodes);
    this.count(pairing, recording.moves, scores);
    if (!isUnproven) return undefined;
    return `${describePairing(pairing)} has an unproven move, so its score may be too high. Give "grade --standings" a larger --budget`;
  }

  private whyUnfair(pairing: Pairing, start: AnyStart): string | undefined {
    this.first ??= start;
    // Older releases did not record --move-seconds, so their games go with any value of it.
    this.moveSeconds ??= start.moveSeconds;
    const { first, moveSeconds, openings } = this;
    const term = differences({ ...first, moveSeconds }, { moveSeconds, ...start }).find(
      ({ field }) => !DEALT.includes(field),
    );
    if (term !== undefined) {
      return `the games differ in ${term.field}: this has ${term.found}, and an earlier one has ${term.wanted}`;
    }
    const { seed, names } = pairing;
    const opening = start.game === 'wordlink' ? (start.opening ?? []).join() : '';
    if (!openings.has(seed)) openings.set(seed, opening);
    if (openings.get(seed) !== opening) return `the games on seed ${quote(seed)} differ in opening`;
    if (new Set(names).size < names.length) return 'the game has one name in both seats';
    return this.played.has(keyOf(pairing)) ? `${describePairing(pairing)} stands twice` : undefined;
  }

  private count(pairing: Pairing, all: readonly GameTypes['outcome'][], scores: number[]): void {
    const { seed, names } = pairing;
    this.played.add(keyOf(pairing));
    names.forEach((name, seat) => {
      const moves = all.filter(({ player = 1 }) => player === seat + 1);
      const entrant: Entrant = this.entrants.get(name) ?? { ...NO_GAMES, pointsBySeed: new Map() };
      const { forfeit, invalid, rejected } = countMoves(moves);
      entrant.hasMoved ||= moves.some((move) => move.action !== 'invalid' && !move.forfeit);
      entrant.games++;
      entrant.forfeits += forfeit === null ? 0 : 1;
      entrant.invalid += invalid;
      entrant.rejected += rejected;
      entrant.pointsBySeed.set(seed, (entrant.pointsBySeed.get(seed) ?? 0) + itemAt(scores, seat));
      this.entrants.set(name, entrant);
    });
  }

  private findMissing(required: SeedRange | undefined): string[] {
    const seats = this.first && pairingOf(this.first)?.names.length;
    const full = lineups([...this.entrants.keys()], seats ?? 1);
    const others = [...this.openings.keys()].filter((seed) => required?.has(seed) !== true);
    const count = full.length * (others.length + (required?.size ?? 0)) - this.played.size;
    const missing = new FirstFew();
    for (const seeds of [required ?? [], others]) {
      for (const seed of seeds) {
        for (const pairing of full.map((names) => ({ seed, names }))) {
          if (this.played.has(keyOf(pairing))) continue;
          missing.add(`${describePairing(pairing)} is missing`);
        }
        if (missing.isFull) return missing.lines(count);
      }
    }
    return missing.lines();
  }
}

/** The score of each seat, and whether it rests on a move that may be a blunder. */
function scoresOf(game: AnyRecording, nodes: number): { scores: number[]; isUnproven?: boolean } {
  if (game.game === 'lineword') return { scores: [new LineWordReview(game).ratio ?? 0] };
  const { start, end } = game;
  if (start.names !== undefined || end.winner === 1) {
    return { scores: PLAYERS.map((player) => Number(end.winner === player)) };
  }
  const review = new WordLinkReview(game, nodes);
  const score = (review.held(1) ?? 0) / (start.maxMoves ?? 1);
  return { scores: [score], isUnproven: review.count(1, 'unknown') > 0 };
}

/** Why a game has no place in any standings, if it has none. */
function whyUnscored(start: AnyStart): string | undefined {
  if (start.game === 'lineword' && start.boardFrom === 'option') return 'has a chosen board';
  if (start.game === 'wordlink') {
    if (start.focus !== undefined) return 'has focus words';
    if (start.goal !== undefined) return 'has a goal';
    if (start.openingFrom !== undefined) return 'has a chosen opening';
    if (start.names !== undefined) return undefined;
    if (start.players[1] !== 'perfect') {
      return 'is of another kind: neither between two named bots nor against perfect';
    }
  }
  return start.maxMoves === undefined ? 'has no move limit to score it by' : undefined;
}

function keyOf({ seed, names }: Pairing): string {
  return JSON.stringify([seed, ...names]);
}

/** Takes a player's score on each seed. It gives their mean, and Student's interval cut to the range that a score can have. */
function estimateScore(scores: readonly number[]): Pick<Standing, 'score' | 'low' | 'high'> {
  const { mean, margin } = estimateMean(scores);
  // Rounding keeps floating-point error from giving equal scores different ranks.
  const tidy = (value: number): number => Number(value.toFixed(12));
  if (margin === null) return { score: tidy(mean), low: null, high: null };
  const ceiling = scores.reduce((most, score) => Math.max(most, score), 1);
  return {
    score: tidy(mean),
    low: tidy(Math.max(0, mean - margin)),
    high: tidy(Math.min(ceiling, mean + margin)),
  };
}

/** The two-sided 95% point of the normal distribution. */
const Z = 1.959964;
/** The same of Student's t, for 1 to 4 degrees of freedom, where the series below is poor. */
const FIRST_T = [12.706205, 4.302653, 3.182446, 2.776445];

/** The mean of a sample, in any order, and half the width of its 95% interval; null for one value. */
export function estimateMean(sample: readonly number[]): { mean: number; margin: number | null } {
  const values = sample.toSorted((first, second) => first - second);
  const { length } = values;
  const mean = sumOf(values, (value) => value) / length;
  if (length < 2) return { mean, margin: null };
  const variance = sumOf(values, (value) => (value - mean) ** 2) / (length - 1);
  return { mean, margin: studentsT(length - 1) * Math.sqrt(variance / length) };
}

/** By Fisher's expansion, which is right to three decimals. */
function studentsT(freedom: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return (
    FIRST_T[freedom - 1] ?? terms.reduce((sum, term, power) => sum + term / freedom ** power, 0)
  );
}

const COUNTED = ['forfeits', 'invalid', 'rejected'] as const;
const FIELDS = ['rank', 'name', 'games', 'score', 'low', 'high', ...COUNTED] as const;
/** An interval from fewer seeds is often of no width, or covers every score, and would mislead a reader. */
const FEWEST_SEEDS_FOR_INTERVAL = 5;

function standingsText({ standings, games, seeds }: Ranking, paint: Paint): string {
  const interval = (text: string): string[] => (seeds >= FEWEST_SEEDS_FOR_INTERVAL ? [text] : []);
  const headings = ['rank', 'name', 'games', 'score', ...interval('95% interval'), ...COUNTED];
  const rows = [
    headings.map((heading) => paint(INK.strong, heading)),
    ...standings.map((standing) => [
      String(standing.rank),
      textCell(standing.name),
      formatNumber(standing.games),
      standing.score.toFixed(3),
      ...interval([standing.low, standing.high].map((bound) => bound?.toFixed(3)).join(' to ')),
      ...COUNTED.map((field) => formatNumber(standing[field])),
      standing.hasMoved ? '' : 'never moved',
    ]),
  ];
  const flushRight = ['rank', 'games', 'score', ...COUNTED].map((name) => headings.indexOf(name));
  const total = `${countOf(games, 'game')}, ${countOf(standings.length, 'player')}, ${countOf(seeds, 'seed')}.`;
  return `${table(rows, flushRight).join('\n')}\n\n${total}\n`;
}

export const STANDINGS_FORMATS = ['json', 'csv'] as const;

export function formatStandings(
  ranking: Ranking,
  format: string | undefined,
  paint: Paint,
): string {
  const { standings, games, seeds } = ranking;
  if (format === 'json') {
    const records = standings.map((standing) => ({
      type: 'standing',
      ...Object.fromEntries(FIELDS.map((field) => [field, standing[field]])),
    }));
    const summary = { type: 'summary', games, players: standings.length, seeds };
    return [...records, summary].map(formatJsonLine).join('');
  }
  if (format !== 'csv') return standingsText(ranking, paint);
  const rows = standings.map((standing) => FIELDS.map((field) => standing[field]));
  return [FIELDS, ...rows].map(formatCsvRow).join('');
}
