import { itemAt, sumOf } from '../core/arrays.js';
import {
  columnWidths,
  INK,
  labelled,
  type Paint,
  tableRow,
  textCell,
  widthOf,
} from '../core/layout.js';
import { countOf, formatNumber } from '../core/text.js';
import { TITLES } from '../transcript/text.js';
import type { BuiltIns } from '../words/built-ins.js';
import type { ClassProgress, PlayerProgress } from './gradebook.js';
import type { Remark } from './remarks.js';
import {
  describeList,
  describeRight,
  describeSpan,
  drawTrend,
  formatFigure,
  gridColumn,
  HIDDEN,
  HIDDEN_MEANS,
  LATEST_ONLY,
  markOf,
  nameOf,
  needsHelp,
  newsOf,
  RESULT_MARKS,
  type Section,
  sectionsOf,
  showTries,
  type ShowTyped,
  splitPractice,
  standouts,
  trackIn,
  typedTextFor,
} from './wording.js';
import { countResults } from './words.js';

const WORDS_SHOWN = 10;
const GAP = '  ';
const HEADING_LINES = 2;
const TERMINAL_WIDTH = 80;

/** The grid of the latest list, the class table, who stands out, and the words to practise. */
export function progressText(progress: ClassProgress, builtIns: BuiltIns, paint: Paint): string[] {
  const { players } = progress;
  const show = typedTextFor(players, builtIns);
  const paragraphs = [
    [`${countOf(players.length, 'player')}, ${describeSpan(players, progress.games)}`],
    ...grids(progress, show, paint),
    ...classTables(progress, paint),
    remarkLines(players, 'help', paint(INK.warning, '! Could use some help')),
    remarkLines(players, 'good', paint(INK.good, '+ Coming on well')),
    practiceLines(progress, show, paint),
  ];
  if (paragraphs.flat().some((line) => line.includes(HIDDEN))) {
    paragraphs.push(labelled('', HIDDEN_MEANS.split(' ')));
  }
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, place) => (place === 0 ? lines : ['', ...lines]))
    .map((line) => `${line}\n`);
}

/** Players against the words of the latest list, in as many blocks as a terminal's width needs. */
function grids({ players, latestList }: ClassProgress, show: ShowTyped, paint: Paint): string[][] {
  if (latestList === undefined) return [];
  const names = ['name', ...players.map((player) => textCell(nameOf(player))), 'right'];
  const totals = [
    'right',
    ...players.map((player) => describeRight(player.latestList?.words ?? [])),
    '',
  ];
  const blocks = [[names, totals]];
  const widthIn = (columns: readonly string[][]): number =>
    sumOf(columns, (cells) => GAP.length + Math.max(...cells.map(widthOf)));
  latestList.words.forEach((word, place) => {
    const results = gridColumn(players, place);
    const column = [
      show(word),
      ...results.map(({ result }) => markOf(result).sign),
      `${countResults(results, 'right')}`,
    ];
    const block = itemAt(blocks, blocks.length - 1);
    if (widthIn([...block, column]) > TERMINAL_WIDTH) blocks.push([names, column]);
    else block.push(column);
  });
  const tables = blocks.map((columns) => {
    const rows = names.map((_, row) => columns.map((cells) => itemAt(cells, row)));
    const widths = columnWidths(rows);
    return rows.map((cells, row) =>
      paint(row === 0 ? INK.strong : INK.plain, GAP + tableRow(cells, widths)),
    );
  });
  const marks = RESULT_MARKS.map(({ sign, meaning }) => `${sign} ${meaning}`);
  const legend = [marks.slice(0, -1).join(GAP), `${marks.slice(-1).join()}. ${LATEST_ONLY}`];
  return [[paint(INK.strong, describeList(latestList)), ...legend], ...tables];
}

/** One table if that fits a terminal, or else one for each kind of game. */
function classTables(progress: ClassProgress, paint: Paint): string[][] {
  const { players } = progress;
  const names = players.map((player) => [`${signOf(player, paint)} ${textCell(nameOf(player))}`]);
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

function signOf(player: PlayerProgress, paint: Paint): string {
  if (needsHelp(player)) return paint(INK.warning, '!');
  return newsOf(player).length > 0 ? paint(INK.good, '+') : ' ';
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

function remarkLines(
  players: readonly PlayerProgress[],
  wanted: Remark['tone'],
  heading: string,
): string[] {
  const lines = standouts(players, wanted).flatMap(({ player, remarks }) =>
    remarks.flatMap(({ label, evidence }) =>
      labelled(`  ${textCell(nameOf(player))}: `, `${label}. ${evidence}`.split(' ')),
    ),
  );
  return lines.length === 0 ? [] : [heading, ...lines];
}

function practiceLines({ practise }: ClassProgress, show: ShowTyped, paint: Paint): string[] {
  const { words, strays } = splitPractice(practise);
  if (words.length + strays.length === 0) return [];
  const rows = words
    .slice(0, WORDS_SHOWN)
    .map((entry) => [
      `  ${show(entry.word)}`,
      formatNumber(entry.count),
      formatNumber(entry.players),
      showTries(entry.tries, show),
    ]);
  const table = rows.length === 0 ? [] : [['  word', 'slips', 'players', 'typed as'], ...rows];
  const widths = columnWidths(table);
  const more = words.length - rows.length;
  return [
    paint(INK.strong, 'Words to practise'),
    ...table.map((cells) => tableRow(cells, widths, [1, 2])),
    ...(more === 0 ? [] : [`  and ${formatNumber(more)} more, which --json lists`]),
    ...labelled('  Word meant not known: ', [...new Set(strays.slice(0, WORDS_SHOWN).map(show))]),
  ];
}
