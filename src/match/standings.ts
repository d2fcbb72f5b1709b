import { formatCsvRow } from '../core/csv.js';
import { formatJsonLine } from '../core/json-lines.js';
import { INK, type Paint, table, textCell } from '../core/layout.js';
import type { SeedRange } from '../core/random.js';
import { countOf, FirstFew, formatNumber } from '../core/text.js';
import { LineWordReview } from '../games/lineword/solver/review.js';
import { WordLinkReview } from '../games/wordlink/solver/review.js';
import { countMoves } from '../grade/columns.js';
import { differences } from '../grade/reference.js';
import { type GameTypes, namesIn } from '../transcript/records.js';
import type { AnyRecording, AnyStart } from '../transcript/replay.js';
import { describePairing, lineups, type Pairing, pairingOf } from './schedule.js';

interface Standing {
  readonly rank: number;
  readonly name: string;
  readonly games: number;
  readonly score: number;
  /** The bounds of a 95% interval; null with one seed. */
  readonly low: number | null;
  readonly high: number | null;
  readonly forfeits: number;
  readonly invalid: number;
  readonly rejected: number;
}

export interface Ranking {
  /** Best first. */
  readonly standings: readonly Standing[];
  readonly games: number;
  readonly seeds: number;
  /** The players who never made a move of their own. */
  readonly idle: ReadonlySet<string>;
}

interface Entrant {
  games: number;
  forfeits: number;
  invalid: number;
  rejected: number;
  hasMoved: boolean;
  readonly pointsBySeed: Map<string, number>;
}

/** The terms that differ from seed to seed. */
const DEALT = ['seed', 'opening', 'board'];

/** Ranks the players of a set of games, and finds what would make that ranking unfair. */
export class Standings {
  private readonly entrants = new Map<string, Entrant>();
  private readonly played = new Set<string>();
  /** The start of a game on each seed. */
  private readonly starts = new Map<string, AnyStart>();
  private first: AnyStart | undefined;
  private readonly problems = new FirstFew();

  /** `nodes` is the solver's budget for a game. */
  constructor(private readonly nodes: number) {}

  /** Takes a verified game. `place` says where it is, for messages. */
  add(recording: AnyRecording, place: string): void {
    const { start } = recording;
    const pairing = pairingOf(start);
    const unscored = whyUnscored(start);
    if (unscored !== undefined || pairing === undefined) {
      this.reject(place, `the game ${unscored ?? 'has no name, or no seed'}`);
      return;
    }
    const problem = this.whyUnfair(pairing, start);
    if (problem === undefined) this.count(pairing, recording, place);
    else this.reject(place, problem);
  }

  reject(place: string, why: string): void {
    this.problems.add(`${place}: ${why}`);
  }

  /** The first few reasons why these games give no fair ranking, over their seeds and those of `required`. */
  findProblems(required?: SeedRange): string[] {
    // Missing games are not listed beside other problems, since each rejected game would be named twice.
    return this.problems.count > 0 ? this.problems.lines() : this.findMissing(required);
  }

  rank(): Ranking {
    const rows = [...this.entrants]
      .map(([name, { games, pointsBySeed, hasMoved, ...counts }]) => {
        const gamesPerSeed = games / pointsBySeed.size;
        // A bot that never moved scores 0. It can only have won because another such bot had to move first.
        const scores = [...pointsBySeed.values()].map((points) =>
          hasMoved ? points / gamesPerSeed : 0,
        );
        return { name, games, ...estimateScore(scores), ...counts };
      })
      .sort((first, second) => second.score - first.score || (first.name < second.name ? -1 : 1));
    const standings = rows.map((row) => ({
      rank: rows.findIndex(({ score }) => score === row.score) + 1,
      ...row,
    }));
    const idle = new Set(
      [...this.entrants].flatMap(([name, { hasMoved }]) => (hasMoved ? [] : name)),
    );
    return { standings, games: this.played.size, seeds: this.starts.size, idle };
  }

  private whyUnfair(pairing: Pairing, start: AnyStart): string | undefined {
    // Older releases did not record --move-seconds, so their games go with any value of it.
    const { moveSeconds = start.moveSeconds } = this.first ?? start;
    this.first = { ...(this.first ?? start), moveSeconds };
    const onSeed = this.starts.get(pairing.seed);
    const [term] = differences(
      { ...(onSeed ?? this.first), moveSeconds },
      { moveSeconds, ...start },
    ).filter(({ field }) => onSeed !== undefined || !DEALT.includes(field));
    if (term !== undefined) {
      return `the games differ in ${term.field}: this has ${term.found}, and an earlier one has ${term.wanted}`;
    }
    if (new Set(pairing.names).size < pairing.names.length) {
      return 'the game has one name in both seats';
    }
    return this.played.has(keyOf(pairing)) ? `${describePairing(pairing)} stands twice` : undefined;
  }

  private count(pairing: Pairing, recording: AnyRecording, place: string): void {
    const { seed, names } = pairing;
    const all: readonly GameTypes['outcome'][] = recording.moves;
    this.played.add(keyOf(pairing));
    this.starts.set(seed, recording.start);
    names.forEach((name, seat) => {
      const moves = all.filter(({ player = 1 }) => player === seat + 1);
      const score = this.scoreOf(recording, seat + 1, `${place}: ${describePairing(pairing)}`);
      const entrant = this.entrants.get(name) ?? {
        games: 0,
        forfeits: 0,
        invalid: 0,
        rejected: 0,
        hasMoved: false,
        pointsBySeed: new Map<string, number>(),
      };
      const { forfeit, invalid, rejected } = countMoves(moves);
      entrant.hasMoved ||= moves.some((move) => move.action !== 'invalid' && !move.forfeit);
      entrant.games++;
      entrant.forfeits += forfeit === null ? 0 : 1;
      entrant.invalid += invalid;
      entrant.rejected += rejected;
      entrant.pointsBySeed.set(seed, (entrant.pointsBySeed.get(seed) ?? 0) + score);
      this.entrants.set(name, entrant);
    });
  }

  /** `game` names it in a message. */
  private scoreOf(recording: AnyRecording, player: number, game: string): number {
    if (recording.game === 'lineword') return new LineWordReview(recording).ratio ?? 0;
    const { start, end } = recording;
    if (start.names !== undefined || end.winner === 1) return Number(end.winner === player);
    const review = new WordLinkReview(recording, this.nodes);
    if (review.count(1, 'unknown') > 0) {
      this.problems.add(
        `${game} has an unproven move, so its score may be too high. Give "grade --standings" a larger --budget`,
      );
    }
    return (review.held(1) ?? 0) / (start.maxMoves ?? 1);
  }

  private findMissing(required: SeedRange | undefined): string[] {
    const full = lineups([...this.entrants.keys()], namesIn(this.first ?? {}).length);
    const others = [...this.starts.keys()].filter((seed) => required?.has(seed) !== true);
    const count = full.length * (others.length + (required?.size ?? 0)) - this.played.size;
    const missing = new FirstFew();
    for (const seeds of count > 0 ? [required ?? [], others] : []) {
      for (const seed of seeds) {
        for (const names of full) {
          const pairing = { seed, names };
          if (!this.played.has(keyOf(pairing))) {
            missing.add(`${describePairing(pairing)} is missing`);
          }
        }
        if (missing.isFull) return missing.lines(count);
      }
    }
    return missing.lines();
  }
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
  const mean = values.reduce((sum, value) => sum + value, 0) / length;
  if (length < 2) return { mean, margin: null };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (length - 1);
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

const FIELDS = [
  'rank',
  'name',
  'games',
  'score',
  'low',
  'high',
  'forfeits',
  'invalid',
  'rejected',
] as const;
/** An interval from fewer seeds is often of no width, or covers every score, and would mislead a reader. */
const FEWEST_SEEDS_FOR_INTERVAL = 5;

function standingsText({ standings, games, seeds, idle }: Ranking, paint: Paint): string {
  const hasInterval = seeds >= FEWEST_SEEDS_FOR_INTERVAL;
  // One column of text shows both bounds.
  const interval = hasInterval ? '95% interval' : [];
  const headings = FIELDS.filter((field) => field !== 'high').flatMap((field) =>
    field === 'low' ? interval : field,
  );
  const rows = [
    headings.map((heading) => paint(INK.strong, heading)),
    ...standings.map((standing) => [
      String(standing.rank),
      textCell(standing.name),
      formatNumber(standing.games),
      standing.score.toFixed(3),
      ...(hasInterval
        ? [[standing.low, standing.high].map((bound) => bound?.toFixed(3)).join(' to ')]
        : []),
      ...[standing.forfeits, standing.invalid, standing.rejected].map(formatNumber),
      idle.has(standing.name) ? 'never moved' : '',
    ]),
  ];
  const flushRight = headings.flatMap((heading, place) =>
    heading === 'name' || heading === interval ? [] : place,
  );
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
    const records = standings.map((standing) => ({ type: 'standing', ...standing }));
    const summary = { type: 'summary', games, players: standings.length, seeds };
    return [...records, summary].map(formatJsonLine).join('');
  }
  if (format !== 'csv') return standingsText(ranking, paint);
  const rows = standings.map((standing) => FIELDS.map((field) => standing[field]));
  return [FIELDS, ...rows].map(formatCsvRow).join('');
}
