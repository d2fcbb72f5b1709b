import { existsSync } from 'node:fs';
import { countOf, FirstFew, nearest, quote, shellArgument } from '../../core/text.js';
import { type ClassProgress, playerKey, Register } from '../../engine/register.js';
import type { GameReport } from '../../engine/report.js';
import { describeProblem } from '../../reports/game-text.js';
import { progressHtml, RECENT_GAMES } from '../../reports/html/document.js';
import { progressCsv, progressJson } from '../../reports/progress-data.js';
import { progressText } from '../../reports/progress-text.js';
import type { Dictionary } from '../../words/dictionary.js';
import type { Args } from '../args.js';
import { type Command, EXIT } from '../command.js';
import { DICT_OPTION } from '../common-options.js';
import type { Context } from '../context.js';
import { OUTPUT_OPTION } from './results.js';
import { PATHS, readGames } from './review.js';

const REASONS_GIVEN = 3;
const FORMATS = ['json', 'csv', 'html'] as const;
type Format = (typeof FORMATS)[number] | 'text';

export const reportCommand: Command = {
  name: 'report',
  summary: 'See how each player is doing, and which words to practise',
  examples: [
    ['A row for each player; with no file, from your saved games', 'wordgames report games.jsonl'],
    ['A page for each player, to print', 'wordgames report games.jsonl --html --output class.html'],
    ['The table, for a spreadsheet', 'wordgames report games.jsonl --csv --output class.csv'],
  ],
  operands: PATHS,
  options: {
    name: { value: 'TEXT', help: 'Only this player' },
    since: { value: 'YYYY-MM-DD', help: 'Only the games of this day or a later one' },
    json: { help: 'JSON Lines: a record a player, then a summary', conflicts: ['csv', 'html'] },
    csv: { help: 'A row a player', conflicts: ['html'] },
    html: { help: 'One web page, to print or to mail' },
    ...OUTPUT_OPTION,
    ...DICT_OPTION,
    dict: { ...DICT_OPTION.dict, help: 'The dictionary of games that store only its hash' },
  },

  async run(args, context) {
    const { io, games, savedGames } = context;
    const name = args.text('name');
    const since = args.date('since');
    const format = readFormat(args);
    const isOfSavedGames = args.operands.length === 0;
    if (isOfSavedGames && !existsSync(savedGames)) {
      io.notify(
        `No games to report: none is saved in ${savedGames} yet. Play one, or name a file.`,
      );
      return EXIT.no;
    }
    const register = new Register(games, format === 'html' ? RECENT_GAMES : 0);
    const skipped = new FirstFew(REASONS_GIVEN);
    const names = new Set<string>();
    const take = (report: GameReport): void => {
      if (report.name !== null) names.add(report.name.trim());
      if (!mayBelongTo(name, report) || isBefore(since, report)) return;
      if (report.status === 'verified' && report.recording) register.add(report.recording);
      else skipped.add(`${report.source}, ${describeProblem(report).join('')}`);
    };
    // A class plays with many lists, so the one given is only for games that cannot do without.
    const findCopy = (sha256: string): Dictionary | undefined => context.keptLists().find(sha256);
    const lists = { isSpare: true, findCopy };
    const results = await readGames(
      isOfSavedGames ? [savedGames] : args.operands,
      args,
      context,
      take,
      { lists, isCsv: format === 'csv' },
    );
    if (skipped.count > 0) {
      io.notify(
        `Left out ${countOf(skipped.count, 'game that does', 'games that do')} not verify:`,
      );
      for (const line of skipped.lines()) io.notify(`  ${line}`);
    }
    const progress = register.progress(skipped.count);
    if (progress.games === 0) {
      io.notify(explainNoGames(args, [...names]));
      return EXIT.no;
    }
    for (const piece of render(progress, format, context)) results.write(piece);
    await results.finish();
    return EXIT.done;
  },
};

/** With no flag, the ending of --output tells it. */
function readFormat(args: Args): Format {
  const output = args.text('output')?.toLowerCase() ?? '';
  return (
    FORMATS.find((format) => args.has(format)) ??
    FORMATS.find((format) => output.endsWith(`.${format}`)) ??
    'text'
  );
}

function render(
  progress: ClassProgress,
  format: Format,
  { shelf, paint }: Context,
): Iterable<string> {
  if (format === 'json') return progressJson(progress);
  if (format === 'csv') return progressCsv(progress);
  if (format === 'html') return progressHtml(progress, shelf);
  return progressText(progress, shelf.blocklist, paint);
}

function explainNoGames(args: Args, names: readonly string[]): string {
  const [name, since] = [args.text('name'), args.text('since')];
  const none = `No games to report${name ? ` for ${quote(name)}` : ''}${since ? ` since ${since}` : ''}.`;
  const near = name === undefined ? undefined : nearest(name, names);
  if (near !== undefined && near !== name) return `${none} Did you mean ${quote(near)}?`;
  const page = args.operands.find((path) => /\.(?:html|csv)$/i.test(path));
  return page ? `${none} To save the report, write --output ${shellArgument(page)}` : none;
}

/** A game with no date is before any day. */
function isBefore(day: string | undefined, { recording }: GameReport): boolean {
  return day !== undefined && recording !== null && (recording.start.date ?? '') < day;
}

/** Lines too damaged to tell which game they were may have been anyone's. */
function mayBelongTo(name: string | undefined, report: GameReport): boolean {
  return name === undefined || report.game === null || playerKey(report.name) === playerKey(name);
}
