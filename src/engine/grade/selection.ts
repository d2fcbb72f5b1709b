import { itemAt } from '../../core/arrays.js';
import { lazy } from '../../core/cache.js';
import { kindOf } from '../kind.js';
import { namesIn, playerNamed } from '../play/players.js';
import type { ReplayServices } from '../replay/rerun.js';
import { checkedStart, replayStored, type StoredGame } from '../replay/stored-games.js';
import { GRADE_NODES, gradeVerdict, replayedRow, termsOf } from './grade.js';
import { type GradeColumn, type GradeRow, workFor } from './measures.js';
import { meets, type Requirement } from './requirements.js';

/** What a game must be, to be chosen. */
export interface Criteria {
  /** A player in either seat. The tests then read that player's fields. */
  readonly name: string | undefined;
  readonly tests: readonly Requirement[];
}

/** These can be told of a game that does not verify. */
const ABOUT_THE_VERDICT: readonly GradeColumn[] = ['status', 'passed', 'problem'];
/** And these of one whose start record is not in order. */
const ABOUT_THE_PLACE: readonly GradeColumn[] = ['source', 'line', 'name', 'game'];

/**
 * Whether a game meets the criteria; undefined if it is too damaged to tell. The cheapest tests come
 * first, and the first that fails ends the work.
 */
export function isChosen(
  game: StoredGame,
  { name, tests }: Criteria,
  services: ReplayServices,
): boolean | undefined {
  const { source, line, start } = game;
  if (start === undefined) return undefined;
  const player = name === undefined ? 1 : playerNamed(name, start);
  if (player === undefined) return false;
  const kind = kindOf(start, services.games);
  const terms = lazy(() => {
    const checked = checkedStart(game, services.games);
    return { row: checked && termsOf(checked.kind, checked.record, player) };
  });
  const verdict = lazy(() => itemAt(replayStored(game, services), 0));
  const replayed = lazy(() => replayedRow(verdict(), player));
  const searched = lazy(
    () => gradeVerdict(verdict(), { name, requirements: [], nodes: GRADE_NODES }).row,
  );

  const rowWith = (column: GradeColumn): GradeRow | undefined => {
    if (ABOUT_THE_PLACE.includes(column)) {
      return { source, line, name: namesIn(start)[player - 1], game: kind?.name };
    }
    if (workFor(column) === 'start') return terms().row;
    if (verdict().status !== 'verified' && !ABOUT_THE_VERDICT.includes(column)) return undefined;
    return workFor(column) === 'replay' ? replayed() : searched();
  };
  let isKnown = true;
  for (const work of ['start', 'replay', 'search']) {
    for (const test of tests.filter(({ column }) => workFor(column) === work)) {
      const row = rowWith(test.column);
      if (row === undefined) isKnown = false;
      else if (!meets(row, test)) return false;
    }
  }
  return isKnown ? true : undefined;
}
