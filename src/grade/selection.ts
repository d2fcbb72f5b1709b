import { lazy } from '../core/cache.js';
import { namesIn, playerNamed } from '../engine/play/players.js';
import { checkedStart, gameNameOf, type Replayer } from '../transcript/replay.js';
import type { StoredGame } from '../transcript/splitter.js';
import {
  type GradeColumn,
  type GradeRow,
  replayColumns,
  startColumns,
  workFor,
} from './columns.js';
import { GRADE_NODES, gradeVerdict } from './grade.js';
import { meets, type Requirement } from './tests.js';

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
  replayer: Replayer,
): boolean | undefined {
  const { source, line, start } = game;
  if (start === undefined) return undefined;
  const player = name === undefined ? 1 : playerNamed(name, start);
  if (player === undefined) return false;
  const terms = lazy(() => {
    const checked = checkedStart(game);
    return { row: checked && startColumns(checked, player) };
  });
  const verdict = lazy(() => replayer.replay(game));
  const replayed = lazy(() => replayColumns(verdict(), player));
  const searched = lazy(
    () => gradeVerdict(verdict(), { name, requirements: [], nodes: GRADE_NODES }).row,
  );

  const rowWith = (column: GradeColumn): GradeRow | undefined => {
    if (ABOUT_THE_PLACE.includes(column)) {
      return { source, line, name: namesIn(start)[player - 1], game: gameNameOf(start) };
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
