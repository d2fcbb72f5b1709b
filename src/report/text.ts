import { itemAt, sumOf } from '../core/arrays.js';
import {
  columnWidths,
  INK,
  labelled,
  type Paint,
  tableRow,
  widthOf,
  wrap,
} from '../core/layout.js';
import { countOf, escapeControls, formatNumber } from '../core/text.js';
import {
  describeTotal,
  RESULT_MARKS,
  stillWrong,
  totalOf,
} from '../games/wordlink/spelling/results.js';
import { TITLES } from '../transcript/text.js';
import type { ClassProgress, PlayerProgress } from './gradebook.js';
import { columnOf, type Grid, gridsOf, signsOf, TOTALS, TWO_MARKS } from './grids.js';
import {
  describeSpan,
  drawTrend,
  formatFigure,
  FREE_SLIPS,
  freeSlipsOf,
  HIDDEN,
  HIDDEN_MEANS,
  nameOf,
  type Section,
  sectionsOf,
  showTries,
  type ShowTyped,
  trackIn,
  TRIES_SHOWN,
  typedTextFor,
} from './wording.js';

const WORDS_SHOWN = 10;
const GAP = '  ';
const HEADING_LINES = 2;
const TERMINAL_WIDTH = 80;

/** The grids, the class table, and the slips from free play. */
export function progressText(progress: ClassProgress, paint: Paint): string[] {
  const { players } = progress;
  const show = typedTextFor(players);
  const { grids, others } = gridsOf(players);
  const marks = Object.values(RESULT_MARKS).map(({ sign, meaning }) => `${sign} ${meaning} `);
  const paragraphs = [
    [`${countOf(players.length, 'player')}, ${describeSpan(players, progress.games)}`],
    ...grids.flatMap((grid) => gridParagraphs(grid, show, paint)),
    grids.length > 0 ? wrap([...marks, TWO_MARKS]).map((line) => line.trimEnd()) : [],
    ...others.map(([why, named]) => [`${why}:`, ...commaLines(named.map(nameCell))]),
    ...classTables(progress, paint),
    slipLines(players, show, paint),
  ];
  if (paragraphs.flat().some((line) => line.includes(HIDDEN))) {
    paragraphs.push(labelled('', HIDDEN_MEANS.split(' ')));
  }
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, place) => (place === 0 ? lines : ['', ...lines]))
    .map((line) => `${line}\n`);
}

const nameCell = (player: PlayerProgress): string => escapeControls(nameOf(player));

/** No item is broken across lines. */
function commaLines(items: readonly string[], label = '  '): string[] {
  return labelled(
    label,
    items.map((item, place) => (place < items.length - 1 ? `${item},` : item)),
  );
}

/** The grid, in as many blocks as a terminal's width needs, and then each pupil's total. */
function gridParagraphs(grid: Grid, show: ShowTyped, paint: Paint): string[][] {
  const names = [
    'name',
    ...grid.rows.map(({ player }) => nameCell(player)),
    ...TOTALS.map(([, label]) => label.toLowerCase()),
  ];
  const blocks = [[names]];
  const widthIn = (columns: readonly string[][]): number =>
    sumOf(columns, (cells) => GAP.length + Math.max(...cells.map(widthOf)));
  grid.words.forEach((word, place) => {
    const results = columnOf(grid, place);
    const column = [
      show(word, word),
      ...results.map(signsOf),
      ...TOTALS.map(([key]) => `${totalOf(results)[key]}`),
    ];
    const block = itemAt(blocks, blocks.length - 1);
    if (place > 0 && widthIn([...block, column]) > TERMINAL_WIDTH) blocks.push([names, column]);
    else block.push(column);
  });
  const tables = blocks.map((columns) => {
    const rows = names.map((_, row) => columns.map((cells) => itemAt(cells, row)));
    const widths = columnWidths(rows);
    return rows.map((cells, row) =>
      paint(row === 0 ? INK.strong : INK.plain, GAP + tableRow(cells, widths)),
    );
  });
  const totals = grid.rows.flatMap(({ player, list }) => [
    `  ${nameCell(player)}: ${describeTotal(list.words)}`,
    ...commaLines(
      stillWrong(list.words).map((word) => show(word, word)),
      '    still wrong: ',
    ),
  ]);
  return [[paint(INK.strong, grid.title)], ...tables, totals];
}

/** One table if that fits a terminal, or else one for each kind of game. */
function classTables(progress: ClassProgress, paint: Paint): string[][] {
  const { players } = progress;
  const names = players.map((player) => [`  ${nameCell(player)}`]);
  const sideBySide = (blocks: readonly string[][]): string[] =>
    alignBlock('', [['  name'], ...names], []).map((name, row) => {
      const line = [name, ...blocks.map((block) => block[row])].join(GAP).trimEnd();
      return paint(row < HEADING_LINES ? INK.strong : INK.plain, line);
    });
  const blocks = sectionsOf(progress)
    .filter(({ isPlayed }) => isPlayed)
    .map((section) => sectionBlock(section, players));
  const whole = sideBySide(blocks);
  const fits = whole.every((line) => widthOf(line) <= TERMINAL_WIDTH);
  return fits ? [whole] : blocks.map((block) => sideBySide([block]));
}

function sectionBlock(section: Section, players: readonly PlayerProgress[]): string[] {
  const { shown, figures, weeks } = section;
  const withTrend = (cells: string[], trend: string): string[] =>
    weeks.length === 0 ? cells : [...cells, trend];
  const rows = players.map((player) => {
    const track = trackIn(player, shown);
    const cells = figures.map((figure) => formatFigure(figure, track?.totals));
    return withTrend(cells, drawTrend(section, track));
  });
  const headings = figures.map(({ heading }) => heading);
  return alignBlock(
    TITLES[shown.game],
    [withTrend(headings, 'weeks'), ...rows],
    [...figures.keys()],
  );
}

/** A title over some columns, as lines of one width. */
function alignBlock(title: string, rows: readonly string[][], flushRight: number[]): string[] {
  const widths = columnWidths(rows);
  const lines = [title, ...rows.map((cells) => tableRow(cells, widths, flushRight))];
  const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
  return lines.map((line) => line + ' '.repeat(width - widthOf(line)));
}

function slipLines(players: readonly PlayerProgress[], show: ShowTyped, paint: Paint): string[] {
  const { known, strays } = freeSlipsOf(players);
  if (known.length + strays.length === 0) return [];
  const rows = known
    .slice(0, WORDS_SHOWN)
    .map((entry) => [
      `  ${show(entry.word)}`,
      formatNumber(entry.count),
      formatNumber(entry.players),
      showTries(entry.tries.slice(0, TRIES_SHOWN), show).join(', '),
    ]);
  const table =
    rows.length === 0 ? [] : [['  word', 'slips', 'players', 'most often typed as'], ...rows];
  const widths = columnWidths(table);
  const more = known.length - rows.length;
  return [
    paint(INK.strong, FREE_SLIPS),
    ...table.map((cells) => tableRow(cells, widths, [1, 2])),
    ...(more === 0 ? [] : [`  and ${formatNumber(more)} more, which --json lists`]),
    ...commaLines(showTries(strays.slice(0, WORDS_SHOWN), show), '  Word meant not known: '),
  ];
}
