import { itemAt, sumOf } from '../core/arrays.js';
import { INK, labelled, type Paint, table, widthOf, withCommas, wrap } from '../core/layout.js';
import { countOf, escapeControls, formatNumber } from '../core/text.js';
import {
  describeTotal,
  RESULT_MARKS,
  stillWrong,
  totalOf,
} from '../games/wordlink/spelling/results.js';
import { TITLES } from '../transcript/printer.js';
import { formatFigure } from './figures.js';
import type { ClassProgress, PlayerProgress } from './gradebook.js';
import {
  describeSpan,
  drawTrend,
  FREE_SLIPS,
  freeSlipsOf,
  type Grid,
  gridsOf,
  HIDDEN,
  HIDDEN_MEANS,
  nameOf,
  type Section,
  sectionsOf,
  showTries,
  type ShowTyped,
  signsOf,
  TOTALS,
  TRIES_SHOWN,
  TWO_MARKS,
  typedTextFor,
} from './view.js';

const WORDS_SHOWN = 10;
const GAP = '  ';
const TERMINAL_WIDTH = 80;

/** The grids, a table for each game, and the slips from free play. */
export function progressText(progress: ClassProgress, paint: Paint): string[] {
  const { players } = progress;
  const show = typedTextFor(players);
  const { grids, others } = gridsOf(players);
  const marks = Object.values(RESULT_MARKS).map(({ sign, meaning }) => `${sign} ${meaning} `);
  const paragraphs = [
    [`${countOf(players.length, 'player')}, ${describeSpan(players, progress.games)}`],
    ...grids.flatMap((grid) => gridParagraphs(grid, show, paint)),
    grids.length > 0 ? wrap([...marks, TWO_MARKS]).map((line) => line.trimEnd()) : [],
    ...others.map(([why, named]) => [`${why}:`, ...labelled(GAP, withCommas(named.map(nameCell)))]),
    ...sectionsOf(progress).map((section) => classTable(section, players, paint)),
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
  grid.columns.forEach(({ word, results }, place) => {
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
    return table(rows).map((line, row) => paint(row === 0 ? INK.strong : INK.plain, GAP + line));
  });
  const totals = grid.rows.flatMap(({ player, list }) => [
    `  ${nameCell(player)}: ${describeTotal(list.words)}`,
    ...labelled(
      '    still wrong: ',
      withCommas(stillWrong(list.words).map((word) => show(word, word))),
    ),
  ]);
  return [[paint(INK.strong, grid.title)], ...tables, totals];
}

function classTable(section: Section, players: readonly PlayerProgress[], paint: Paint): string[] {
  const { game, figures, weeks, isPlayed } = section;
  const headings = figures.map((key) => (key === 'firstTry' ? 'first try' : key));
  const rows = players.map((player) => [
    GAP + nameCell(player),
    ...figures.map((key) => formatFigure(key, player.tracks[game]?.totals)),
    drawTrend(section, player),
  ]);
  const heading = [`${GAP}name`, ...headings, weeks.length > 0 ? 'weeks' : ''];
  const numbers = figures.map((_, place) => place + 1);
  return isPlayed ? [paint(INK.strong, TITLES[game]), ...table([heading, ...rows], numbers)] : [];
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
  const heading = ['  word', 'slips', 'players', 'most often typed as'];
  const more = known.length - rows.length;
  return [
    paint(INK.strong, FREE_SLIPS),
    ...(rows.length === 0 ? [] : table([heading, ...rows], [1, 2])),
    ...(more === 0 ? [] : [`  and ${formatNumber(more)} more, which --json lists`]),
    ...labelled(
      '  Word meant not known: ',
      withCommas(showTries(strays.slice(0, WORDS_SHOWN), show)),
    ),
  ];
}
