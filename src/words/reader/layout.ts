// Cuts a table into its titles, its heading if it has one, and the rest.
import { countWhere } from '../../core/arrays.js';
import { isLetters } from '../../core/word.js';
import { type Column, columnsOf, detailsAmong, namesIn } from './columns.js';
import { entriesIn, holdsWord, isNumber, isWordClass, kindOf } from './entry.js';
import { isGroupName, parseLevelTitle } from './groups.js';
import { isKnownHeading, isTermOfGrammar, nameOf, roleOf, wordColumnsIn } from './headings.js';
import { isCapitalised } from './marks.js';
import { isMostly, sample, TOP_ROWS } from './sample.js';
import type { Row, Table } from './table.js';

/** The words of a `doubted` heading are counted as left out. Those of a `sure` one are not. */
type Verdict = 'sure' | 'doubted' | undefined;

export interface Layout {
  readonly titles: readonly Row[];
  readonly heading?: Row;
  readonly verdict?: Verdict;
  readonly body: readonly Row[];
}

/** What programs write above flash cards. */
const SIDES_OF_A_CARD = /^(?:front,back|key,value|source,target|question,answer)$/;

export function layoutAt(rows: readonly Row[], heading: number, verdict: Verdict = 'sure'): Layout {
  const [titles, body] = [rows.slice(0, heading), rows.slice(heading + 1)];
  return { titles, heading: rows[heading], verdict, body };
}

export function findLayout(table: Table): Layout {
  const { rows, heading } = table;
  if (heading === undefined) return { titles: [], body: rows };
  if (heading === 'certain') return layoutAt(rows, 0);
  const seen = sample(rows);
  const start = countTitles(seen);
  for (const index of new Set([headingBelowPreamble(seen), start])) {
    const [row, ...below] = index === -1 ? [] : seen.slice(index);
    const verdict = row && judge(row, below, table);
    if (verdict !== undefined) return layoutAt(rows, index, verdict);
  }
  return { titles: rows.slice(0, start), body: rows.slice(start) };
}

/** A row that names a column of words, and has no full row of a list above it; or -1. */
function headingBelowPreamble(rows: readonly Row[]): number {
  const top = rows.slice(0, TOP_ROWS).map(namesIn);
  const index = top.findIndex((names) => names.length > 1 && wordColumnsIn(names).length > 0);
  const wide = top.slice(0, index).filter((names) => names.length >= (top[index]?.length ?? 0));
  return wide.length > 1 || wide.some(([first = '']) => isLetters(first)) ? -1 : index;
}

/** A cell alone at the top is a title if it is no word, or if it has a capital and wider rows below. */
function countTitles(rows: readonly Row[]): number {
  const isWide = isMostly(rows.slice(-TOP_ROWS), (row) => namesIn(row).length > 1);
  const hasCapitals = isMostly(rows.slice(1), (row) => isCapitalised(namesIn(row)[0] ?? ''));
  const isTitle = (row: Row): boolean => {
    const [name, other] = namesIn(row);
    if (name === undefined || other !== undefined) return name === undefined;
    if (!entriesIn(name).some(holdsWord)) return isWide || !isKnownHeading(name);
    const standsOut = roleOf(name) === 'word' || (isCapitalised(name) && !hasCapitals);
    return standsOut && (isWide || row.cells.length > 1);
  };
  const count = rows.slice(0, TOP_ROWS).findIndex((row) => !isTitle(row));
  return Math.max(count, 0);
}

/** Whether a row heads those below it. The tests go from the strongest evidence to the weakest. */
function judge(row: Row, below: readonly Row[], { rows, heading, shape }: Table): Verdict {
  const [names, next] = [namesIn(row), below.slice(0, 1).flatMap(namesIn)];
  const columns = columnsOf(below);
  const roles = names.map(roleOf);
  const [namesWords, areKnown] = [roles.includes('word'), !roles.includes(undefined)];
  const haveCapitals = names.every((name) => name === '#' || isCapitalised(name));
  const standsOut = haveCapitals && columns.some((column) => column.holdsSmallWords);
  const isMarked = heading === 'marked' && row === rows[0] && (haveCapitals || areKnown);
  // A space after a comma shows that a person typed the row, and people type words.
  const isTyped = row.cells.slice(1).some((cell) => cell.startsWith(' '));
  const isForm = namesWords && areKnown && (roles.includes('level') || names.some(isTermOfGrammar));

  // Levels and languages head columns, unless the list is one of languages.
  if (countWhere(names, (name) => parseLevelTitle(name) !== undefined) > 1) return 'sure';
  const isAboveLanguages = next.length === 0 || next.map(roleOf).includes('language');
  const languages = isAboveLanguages ? 0 : countWhere(roles, (role) => role === 'language');
  if (languages > 1) return areKnown && !isTyped ? 'sure' : 'doubted';
  // A blank form such as "word,level" is an empty list, but a title over nothing is no table.
  if (next.length === 0) return isForm && !isTyped ? 'sure' : undefined;
  if (names.length === 1) {
    if (standsOut && (namesWords || (areKnown && heading !== 'possible'))) return 'sure';
    const isName = (namesWords || languages > 0) && heading !== 'possible';
    return isMarked || isName ? 'doubted' : undefined;
  }

  // A column of details bears out a name above it that is no such detail itself.
  const named = detailsAmong(columns).filter((column) => isNameOf(column, row, haveCapitals));
  if (named.length > 0 && (namesWords || areKnown)) return 'sure';
  if (namesWords && standsOut) return isTyped ? 'doubted' : 'sure';
  if (isForm && !isTyped) return columns.some((one) => one.share('word') < 1) ? 'sure' : 'doubted';
  if (shape === 'cards') return undefined;
  if (named.some((column) => standsOut || column.share('number') === 1)) return 'sure';
  if (named.some(({ index }) => isKnownHeading(row.cells[index] ?? ''))) return 'doubted';
  if (isTyped) return undefined;

  // Above single words, only capitals, bold type or the names themselves show a heading.
  const areGroups = names.every(isGroupName) && !next.every(isGroupName);
  if (standsOut && (isMarked || areKnown || areGroups)) return 'sure';
  const areTerms = namesWords ? names.some(isTermOfGrammar) : isMostly(names, isTermOfGrammar);
  const areNames = areTerms || areGroups || SIDES_OF_A_CARD.test(names.map(nameOf).join());
  return standsOut || isMarked || areNames ? 'doubted' : undefined;
}

function isNameOf({ index, cells, numbers }: Column, row: Row, haveCapitals: boolean): boolean {
  const name = (row.cells[index] ?? '').trim();
  if (cells.includes(name) || isGroupName(name)) return false;
  if (numbers.length === cells.length) return /[\p{L}#]/u.test(name) && !isNumber(name);
  if (isWordClass(name)) return false;
  const standsOut = haveCapitals && name !== '' && !isMostly(cells, isCapitalised);
  return standsOut || isKnownHeading(name) || kindOf(name) === 'word';
}
