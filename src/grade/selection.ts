import { lazy } from '../core/cache.js';
import { countOf } from '../core/text.js';
import { playerNamed } from '../transcript/records.js';
import { checkedStart, type Replayer, type Verdict } from '../transcript/replay.js';
import type { StoredGame } from '../transcript/splitter.js';
import { COLUMN_TYPES, gradeRow, type Review, startRow, WORKS } from './columns.js';
import { type GradeTerms, reviewOf } from './grade.js';
import { meets, TypoCheck } from './tests.js';

/** A game that is kept, with the work that its tests took, so that grading it does not repeat that. */
export interface Picked {
  readonly verdict: () => Verdict;
  /** Undefined unless a test needed a search. */
  review?: Review | null;
}

/** Picks games by --name and --where. A game for which a test cannot be decided is kept, so that a forged one still gets graded. */
export class Selection {
  /** The pieces of text that were left out as they belong to no game. Each may have been a game that fits. */
  strays = 0;
  /** The games that were kept although a test of them could not be decided. */
  private undecided = 0;
  /** The games that a test of `name` has left out, although that player had the other seat. */
  private inSecondSeat = 0;
  private readonly typos: TypoCheck;

  /** With `keepsStrays`, text that belongs to no game is kept too, and so is reported as an invalid game. */
  constructor(
    private readonly terms: GradeTerms,
    private readonly replayer: Replayer,
    private readonly keepsStrays: boolean,
  ) {
    this.typos = new TypoCheck(terms.name, [...terms.where, ...terms.require]);
  }

  /** Undefined for a game that is left out. The cheapest tests come first, and the first that is missed ends the work. */
  pick(game: StoredGame): Picked | undefined {
    const { name, where, nodes } = this.terms;
    const verdict = lazy(() => this.replayer.replay(game));
    const picked: Picked = { verdict };
    this.typos.note(game);
    if (game.start === undefined) {
      if (this.keepsStrays) return picked;
      this.strays++;
      return undefined;
    }
    const player = name === undefined ? 1 : playerNamed(name, game.start);
    if (player === undefined) return undefined;
    const rows = {
      start: lazy(() => startRow(game, checkedStart(game), player)),
      replay: lazy(() => gradeRow(verdict(), player, null)),
      search: lazy(() => {
        picked.review = reviewOf(verdict(), nodes);
        return gradeRow(verdict(), player, picked.review);
      }),
    };
    let isDecided = true;
    for (const work of WORKS) {
      for (const test of where) {
        if (COLUMN_TYPES[test.column].work !== work) continue;
        const isMet = meets(rows[work](), test);
        if (isMet === false) {
          const isByName = test.column === 'name' && test.operator === '=' && name === undefined;
          if (isByName && playerNamed(String(test.value), game.start) === 2) this.inSecondSeat++;
          return undefined;
        }
        isDecided &&= isMet === true;
      }
    }
    if (!isDecided) this.undecided++;
    return picked;
  }

  notices(): string[] {
    const { undecided, strays, inSecondSeat } = this;
    return [
      inSecondSeat > 0 &&
        `Left out ${countOf(inSecondSeat, 'game')} in which that name is player 2. A test of name reads player 1, and --name finds either seat.`,
      undecided > 0 &&
        `Kept ${countOf(undecided, 'game')} for which a test cannot be decided. --where status=verified leaves out games that do not verify, and --where unproven=0 those with an unproven move.`,
      strays > 0 &&
        `Left out ${countOf(strays, 'piece')} of text that ${strays === 1 ? 'belongs' : 'belong'} to no game. "wordgames replay" says where.`,
      ...this.typos.notices(),
    ].filter((notice) => notice !== false);
  }
}
