import { lazy } from '../core/cache.js';
import { countOf } from '../core/text.js';
import { playerNamed } from '../transcript/records.js';
import type { Replayer } from '../transcript/replay.js';
import type { StoredGame } from '../transcript/splitter.js';
import { COLUMN_TYPES, replayRow, startRow, WORKS } from './columns.js';
import { gradeGame, type GradeTerms } from './grade.js';
import { meets } from './tests.js';

/** Picks games by --name and --where. It keeps a game that it cannot rule out, so that none vanishes on its way to a grader. */
export class Selection {
  /** The games that were kept although a test of them could not be decided. */
  undecided = 0;
  /** The runs of text that belong to no game, and so may have been a game that fits. */
  strays = 0;
  /** The games that a test of `name` has left out, although that player had the other seat. */
  private inSecondSeat = 0;

  constructor(
    private readonly terms: GradeTerms,
    private readonly replayer: Replayer,
  ) {}

  /** Whether any game can be left out at all. */
  get isPicking(): boolean {
    return this.terms.name !== undefined || this.terms.where.length > 0;
  }

  /** The cheapest tests come first, and the first that is missed ends the work. */
  keeps(game: StoredGame): boolean {
    const { name, where, nodes } = this.terms;
    if (game.start === undefined) {
      this.strays++;
      return false;
    }
    const player = name === undefined ? 1 : playerNamed(name, game.start);
    if (player === undefined) return false;
    const verdict = lazy(() => this.replayer.replay(game));
    const rows = {
      start: lazy(() => startRow(game, player)),
      replay: lazy(() => replayRow(verdict(), player)),
      search: lazy(() => gradeGame(verdict(), { require: [], nodes }, player).row),
    };
    let isDecided = true;
    for (const work of WORKS) {
      for (const test of where) {
        if (COLUMN_TYPES[test.column].work !== work) continue;
        const isMet = meets(rows[work](), test);
        if (isMet === false) {
          const isByName = test.column === 'name' && test.operator === '=' && name === undefined;
          if (isByName && playerNamed(String(test.value), game.start) === 2) this.inSecondSeat++;
          return false;
        }
        isDecided &&= isMet === true;
      }
    }
    if (!isDecided) this.undecided++;
    return true;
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
    ].filter((notice) => notice !== false);
  }
}
