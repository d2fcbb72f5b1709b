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
import type { ClassProgress, PlayerProgress } from '../engine/progress/gradebook.js';
import type { Remark } from '../engine/progress/tracker.js';
import {
  describeSpan,
  drawTrend,
  formatFigure,
  nameOf,
  needsHelp,
  type Section,
  sectionsOf,
  showTries,
  showTyped,
  splitPractice,
  trackIn,
} from './progress-wording.js';

const WORDS_SHOWN = 10;
const GAP = '  ';
const HEADING_LINES = 2;
const TERMINAL_WIDTH = 80;

/** The class table, who stands out, and the words to practise. */
export function progressText(
  progress: ClassProgress,
  blocklist: ReadonlySet<string>,
  paint: Paint,
): string[] {
  const { players } = progress;
  const paragraphs = [
    [`${countOf(players.length, 'player')}, ${describeSpan(players, progress.games)}`],
    ...classTables(progress, paint),
    remarkLines(players, 'help', paint(INK.warning, '! Could use some help')),
    remarkLines(players, 'good', paint(INK.good, '+ Coming on well')),
    practiceLines(progress, blocklist, paint),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, place) => (place === 0 ? lines : ['', ...lines]))
    .map((line) => `${line}\n`);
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
  return player.remarks.length > 0 ? paint(INK.good, '+') : ' ';
}

function sectionBlock(section: Section, players: readonly PlayerProgress[]): string[] {
  const { kind, figures, weeks } = section;
  const withTrend = (cells: string[], trend: string): string[] =>
    weeks.length === 0 ? cells : [...cells, trend];
  const rows = players.map((player) => {
    const track = trackIn(player, kind);
    const cells = figures.map((figure) => formatFigure(figure, track?.totals));
    return withTrend(cells, drawTrend(section, track));
  });
  const headings = figures.map(({ heading }) => heading);
  return alignBlock(kind.title, [withTrend(headings, 'weeks'), ...rows], [...figures.keys()]);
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
  const lines = players.flatMap((player) =>
    player.remarks
      .filter(({ tone }) => tone === wanted)
      .flatMap(({ label, evidence }) =>
        labelled(`  ${textCell(nameOf(player))}: `, `${label}. ${evidence}`.split(' ')),
      ),
  );
  return lines.length === 0 ? [] : [heading, ...lines];
}

function practiceLines(
  { practise }: ClassProgress,
  blocklist: ReadonlySet<string>,
  paint: Paint,
): string[] {
  const { words, strays } = splitPractice(practise, blocklist);
  if (words.length + strays.length === 0) return [];
  const rows = words
    .slice(0, WORDS_SHOWN)
    .map((entry) => [
      `  ${entry.word}`,
      formatNumber(entry.count),
      formatNumber(entry.players),
      showTries(entry),
    ]);
  const table = rows.length === 0 ? [] : [['  word', 'slips', 'players', 'typed as'], ...rows];
  const widths = columnWidths(table);
  const more = words.length - rows.length;
  return [
    paint(INK.strong, 'Words to practise'),
    ...table.map((cells) => tableRow(cells, widths, [1, 2])),
    ...(more === 0 ? [] : [`  and ${formatNumber(more)} more, which --json lists`]),
    ...labelled('  Word meant not known: ', strays.slice(0, WORDS_SHOWN).map(showTyped)),
  ];
}
