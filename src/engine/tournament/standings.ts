import { itemAt } from '../../core/arrays.js';
import type { SeedRange } from '../../core/random.js';
import { estimateMean } from '../../core/statistics.js';
import { FirstFew, quote } from '../../core/text.js';
import { dictionaryName } from '../../words/description.js';
import type { GameGrade } from '../grade/grader.js';
import { countMoves } from '../grade/measures.js';
import type { ReplayedGame } from '../kind.js';
import type { Scoring } from './rules.js';
import { describeFixture, type Fixture, fixtureOf, lineups } from './schedule.js';

export interface Standing {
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
  /** The players who never made a move of their own, so that their scores say nothing of how they play. */
  readonly idle: ReadonlySet<string>;
}

interface Entrant {
  games: number;
  forfeits: number;
  invalid: number;
  rejected: number;
  readonly pointsBySeed: Map<string, number>;
}

/** Ranks the players of a set of games, and finds what would make that ranking unfair. */
export class Standings {
  private readonly entrants = new Map<string, Entrant>();
  private readonly played = new Set<string>();
  private readonly positions = new Map<string, string>();
  private readonly movers = new Set<string>();
  private first: Scoring | undefined;
  private readonly problems = new FirstFew();

  /** Takes a verified game. `place` says where it is, for messages. */
  add(recording: ReplayedGame, grade: () => GameGrade, place: string): void {
    const { kind, start } = recording;
    const fixture = fixtureOf(start);
    const own = kind.tournament.score(recording, grade);
    if (typeof own === 'string' || fixture === undefined) {
      this.reject(place, `the game ${typeof own === 'string' ? own : 'has no name, or no seed'}`);
      return;
    }
    const common = {
      dictionary: dictionaryName(start.dictionary),
      'move limit': start.maxMoves ?? null,
    };
    const scoring = { ...own, terms: { ...own.terms, ...common } };
    const problem = this.whyUnfair(fixture, scoring);
    if (problem === undefined) this.count(fixture, scoring);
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
      .map(([name, { games, pointsBySeed, ...counts }]) => {
        const gamesPerSeed = games / pointsBySeed.size;
        const scores = [...pointsBySeed.values()].map((points) => points / gamesPerSeed);
        return { name, games, ...estimateScore(scores), ...counts };
      })
      .sort((first, second) => second.score - first.score || (first.name < second.name ? -1 : 1));
    const standings = rows.map((row) => ({
      rank: rows.findIndex(({ score }) => score === row.score) + 1,
      ...row,
    }));
    const idle = new Set([...this.entrants.keys()].filter((name) => !this.movers.has(name)));
    return { standings, games: this.played.size, seeds: this.positions.size, idle };
  }

  private whyUnfair(fixture: Fixture, scoring: Scoring): string | undefined {
    const { terms } = (this.first ??= scoring);
    const term = Object.keys(terms).find((name) => terms[name] !== scoring.terms[name]);
    if (term !== undefined) {
      return `the games differ in ${term}: this has ${scoring.terms[term] ?? 'none'}, and the first has ${terms[term] ?? 'none'}`;
    }
    if (new Set(fixture.names).size < fixture.names.length) {
      return 'the game has one name in both seats';
    }
    if (this.played.has(keyOf(fixture))) return `${describeFixture(fixture)} stands twice`;
    const position = this.positions.get(fixture.seed) ?? scoring.position;
    return position === scoring.position
      ? undefined
      : `the games on seed ${quote(fixture.seed)} differ in their opening`;
  }

  private count(fixture: Fixture, { position, seats }: Scoring): void {
    const { seed, names } = fixture;
    this.played.add(keyOf(fixture));
    this.positions.set(seed, position);
    seats.forEach(({ score, moves }, place) => {
      const name = itemAt(names, place);
      const entrant = this.entrants.get(name) ?? {
        games: 0,
        forfeits: 0,
        invalid: 0,
        rejected: 0,
        pointsBySeed: new Map<string, number>(),
      };
      const { forfeit, invalid, rejected } = countMoves(moves);
      if (moves.some((move) => move.action !== 'invalid' && move.forfeit === undefined)) {
        this.movers.add(name);
      }
      entrant.games++;
      entrant.forfeits += forfeit === null ? 0 : 1;
      entrant.invalid += invalid;
      entrant.rejected += rejected;
      entrant.pointsBySeed.set(seed, (entrant.pointsBySeed.get(seed) ?? 0) + score);
      this.entrants.set(name, entrant);
    });
  }

  private findMissing(required: SeedRange | undefined): string[] {
    const full = lineups([...this.entrants.keys()], this.first?.seats.length ?? 1);
    const others = [...this.positions.keys()].filter((seed) => required?.has(seed) !== true);
    const count = full.length * (others.length + (required?.size ?? 0)) - this.played.size;
    const missing = new FirstFew();
    for (const seeds of count > 0 ? [required ?? [], others] : []) {
      for (const seed of seeds) {
        for (const names of full.filter(
          (lineup) => !this.played.has(keyOf({ seed, names: lineup })),
        )) {
          missing.add(`${describeFixture({ seed, names })} is missing`);
        }
        if (missing.isFull) return missing.lines(count);
      }
    }
    return missing.lines();
  }
}

function keyOf({ seed, names }: Fixture): string {
  return JSON.stringify([seed, ...names]);
}

/** Takes a player's score on each seed. It gives their mean, and Student's interval cut to the range that a score can have. */
function estimateScore(scores: readonly number[]): Pick<Standing, 'score' | 'low' | 'high'> {
  const { mean, margin } = estimateMean(scores);
  // Equal scores must not be told apart by the rounding of their sums.
  const tidy = (value: number): number => Number(value.toFixed(12));
  if (margin === null) return { score: tidy(mean), low: null, high: null };
  const ceiling = scores.reduce((most, score) => Math.max(most, score), 1);
  return {
    score: tidy(mean),
    low: tidy(Math.max(0, mean - margin)),
    high: tidy(Math.min(ceiling, mean + margin)),
  };
}
