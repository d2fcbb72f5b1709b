import { existsSync } from 'node:fs';
import { compareDates } from '../../core/dates.js';
import { countOf, FirstFew, quote, shellArgument } from '../../core/text.js';
import { NO_NAME } from '../../engine/play/players.js';
import type { CommonOptions } from '../../engine/play/records.js';
import { Audience } from '../../engine/progress/audience.js';
import { Gradebook } from '../../engine/progress/gradebook.js';
import type { ClassProgress } from '../../engine/progress/progress.js';
import { checkedStart, type StoredGame } from '../../engine/replay/stored-games.js';
import type { ReplayVerdict } from '../../engine/replay/verdict.js';
import { describeProblem } from '../../reports/game-text.js';
import { progressHtml, RECENT_GAMES } from '../../reports/html/document.js';
import { progressCsv, progressJson } from '../../reports/progress-data.js';
import { progressText } from '../../reports/progress-text.js';
import type { Args } from '../args.js';
import { readClassList } from '../class-option.js';
import { type Command, EXIT } from '../command.js';
import type { Context } from '../context.js';
import { NameFilter } from './name-filter.js';
import { OUTPUT_OPTION } from './results.js';
import { PATHS, readGames, SPARE_DICT_OPTION, spareLists } from './review.js';

const REASONS_GIVEN = 3;
const STRANGERS_NAMED = 50;
const FORMATS = ['json', 'csv', 'html'] as const;
type OutputFormat = (typeof FORMATS)[number] | 'text';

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
    class: { value: 'FILE', help: 'Exactly the players of this class list, a name on each line' },
    since: { value: 'YYYY-MM-DD', help: 'Only the games of this day or a later one' },
    json: { help: 'JSON Lines: a record a player, then a summary', conflicts: ['csv', 'html'] },
    csv: { help: 'A row a player', conflicts: ['html'] },
    html: { help: 'One web page, to print or to mail' },
    ...OUTPUT_OPTION,
    ...SPARE_DICT_OPTION,
  },

  async run(args, context) {
    const { io, games, savedGames } = context;
    const name = args.text('name');
    const since = args.date('since');
    const format = readFormat(args);
    const audience = new Audience(readClassList(args), name);
    const isOfSavedGames = args.operands.length === 0;
    if (isOfSavedGames && !existsSync(savedGames)) {
      io.notify(
        `No games to report: none is saved in ${savedGames} yet. Play one, or name a file.`,
      );
      return EXIT.no;
    }
    const gradebook = new Gradebook(games, context.shelf, format === 'html' ? RECENT_GAMES : 0);
    for (const pupil of audience.enrolled) gradebook.enrol(pupil);
    const skipped = new FirstFew(REASONS_GIVEN);
    const filter = name === undefined ? undefined : new NameFilter(name);
    const isWanted = (game: StoredGame): boolean => {
      filter?.note(game);
      // Lines too damaged to tell which game they were may have been anyone's.
      if (game.start === undefined) return true;
      if (audience.namesFor(game.start).some((own) => own !== undefined)) return true;
      // A classmate's game is not counted, but it tells when a list began.
      const start = audience.isOfClass(game.start) ? checkedStart(game, games) : undefined;
      if (start) gradebook.noteList(start.kind, start.record, !isBefore(since, start.record));
      return false;
    };
    const take = (verdict: ReplayVerdict): void => {
      const { recording, status } = verdict;
      if (recording && isBefore(since, recording.start)) {
        gradebook.noteList(recording.kind, recording.start, false);
      } else if (recording && status === 'verified') {
        gradebook.add(recording, audience.namesFor(recording.start));
      } else skipped.add(`${verdict.source}, ${describeProblem(verdict).join('')}`);
    };
    const isForAll = name === undefined && !args.has('class');
    const results = await readGames(
      isOfSavedGames ? [savedGames] : args.operands,
      args,
      context,
      take,
      {
        lists: spareLists(context),
        isCsv: format === 'csv',
        isWanted: isForAll ? undefined : isWanted,
      },
    );
    if (skipped.count > 0) {
      io.notify(
        `Left out ${countOf(skipped.count, 'game that does', 'games that do')} not verify:`,
      );
      for (const line of skipped.lines()) io.notify(`  ${line}`);
    }
    if (audience.strangers.size > 0) io.notify(describeStrangers([...audience.strangers.values()]));
    const progress = gradebook.progress(skipped.count);
    // The parent of a pupil who was away still gets a page, with the words that were missed.
    const wasAway =
      name !== undefined && audience.enrolled.length > 0 && progress.latestList !== undefined;
    if (progress.games === 0 && !wasAway) {
      io.notify(
        explainNoGames(args, audience.enrolled.length > 0 ? '' : (filter?.suggestion() ?? '')),
      );
      return EXIT.no;
    }
    for (const piece of render(progress, format, context)) results.write(piece);
    await results.finish();
    return EXIT.done;
  },
};

/** With no flag, the ending of --output tells it. */
function readFormat(args: Args): OutputFormat {
  const output = args.text('output')?.toLowerCase() ?? '';
  return (
    FORMATS.find((format) => args.has(format)) ??
    FORMATS.find((format) => output.endsWith(`.${format}`)) ??
    'text'
  );
}

function render(
  progress: ClassProgress,
  format: OutputFormat,
  { shelf, paint }: Context,
): Iterable<string> {
  if (format === 'json') return progressJson(progress);
  if (format === 'csv') return progressCsv(progress);
  if (format === 'html') return progressHtml(progress, shelf);
  return progressText(progress, shelf, paint);
}

function explainNoGames(args: Args, suggestion: string): string {
  const [name, since] = [args.text('name'), args.text('since')];
  const none = `No games to report${name ? ` for ${quote(name)}` : ''}${since ? ` since ${since}` : ''}.`;
  if (suggestion !== '') return none + suggestion;
  const page = args.operands.find((path) => /\.(?:html|csv)$/i.test(path));
  return page ? `${none} To save the report, write --output ${shellArgument(page)}` : none;
}

/** A game with no date is before any day. */
function isBefore(day: string | undefined, { date }: CommonOptions): boolean {
  return day !== undefined && compareDates(date, day) < 0;
}

function describeStrangers(names: readonly (string | null)[]): string {
  const named = new FirstFew(STRANGERS_NAMED);
  for (const name of names) named.add(name === null ? NO_NAME : quote(name));
  return `Left out the games of those who are not on the class list: ${named.lines().join(', ')}. If one is a pupil's mistyped name, write that pupil's line as NAME = OTHER.`;
}
