import { existsSync } from 'node:fs';
import { type Command, EXIT, OUTPUT_OPTION, PATHS, SPARE_DICT_OPTION } from '../../cli/command.js';
import { readClassList } from '../../cli/lesson-options.js';
import { compareDates } from '../../core/dates.js';
import { badFile } from '../../core/errors.js';
import { countOf, FirstFew, quote, shellArgument } from '../../core/text.js';
import { TypoCheck } from '../../grade/tests.js';
import { GameReader, spareLists } from '../../transcript/cli/read-games.js';
import { describeProblem } from '../../transcript/printer.js';
import { NO_NAME } from '../../transcript/records.js';
import type { StoredGame } from '../../transcript/splitter.js';
import { progressCsv, progressJson } from '../data.js';
import { Gradebook } from '../gradebook.js';
import { progressHtml, RECENT_GAMES } from '../html/document.js';
import { progressText } from '../text.js';

const REASONS_GIVEN = 3;
const STRANGERS_NAMED = 50;

export const reportCommand: Command = {
  name: 'report',
  summary: 'See what each player got right, and which words to practise',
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

  async run(context) {
    const { args, io, savedGames } = context;
    const name = args.text('name');
    const since = args.date('since');
    const pupils = readClassList(args);
    const isOfSavedGames = args.operands.length === 0;
    if (isOfSavedGames && !existsSync(savedGames)) {
      io.notify(
        `No games to report: none is saved in ${savedGames} yet. Play one, or name a file.`,
      );
      return EXIT.no;
    }
    const paths = isOfSavedGames ? [savedGames] : args.operands;
    const reader = new GameReader(context, ['json', 'csv', 'html'], spareLists(context), paths);
    const { results } = reader;
    const { format } = results;
    const gradebook = new Gradebook(pupils, format === 'html' ? RECENT_GAMES : 0, name);
    const skipped = new FirstFew(REASONS_GIVEN);
    const typos = new TypoCheck(name);
    const take = (game: StoredGame): void => {
      typos.note(game);
      // Lines too damaged to tell which game they were may have been anyone's.
      if (game.start && gradebook.namesFor(game.start).every((own) => own === undefined)) return;
      const verdict = reader.replayer.replay(game);
      // A game with no date is before any day.
      if (verdict.partial && compareDates(verdict.partial.start.date, since) < 0) return;
      if (verdict.recording) gradebook.add(verdict.recording);
      else skipped.add(`${verdict.source}, ${describeProblem(verdict)}`);
    };
    await reader.read(take, ({ source, why, isUnreadable }) => {
      // A report of half a class looks like a whole one.
      if (isUnreadable) throw badFile(`${source}: ${why}${adviseOutput(source)}.`);
      skipped.add(`${source}: ${why}`);
    });
    if (skipped.count > 0) {
      io.notify(
        `Left out ${countOf(skipped.count, 'game that does', 'games that do')} not verify:`,
      );
      for (const line of skipped.lines()) io.notify(`  ${line}`);
    }
    if (gradebook.strangers.size > 0) {
      io.notify(describeStrangers([...gradebook.strangers.values()]));
    }
    const progress = gradebook.progress(skipped.count);
    // The parent of a pupil who was away still gets a page, which says so.
    const wasAway = name !== undefined && progress.players.length > 0 && gradebook.hasClassPlayed;
    if (progress.games === 0 && !wasAway) {
      if (progress.players.length === 0) typos.notices().forEach((notice) => io.notify(notice));
      const which = `${name ? ` for ${quote(name)}` : ''}${since ? ` since ${since}` : ''}`;
      io.notify(`No games to report${which}${args.operands.map(adviseOutput).join('')}.`);
      return EXIT.no;
    }
    const render = { json: progressJson, csv: progressCsv, html: progressHtml, text: progressText };
    for (const piece of render[format ?? 'text'](progress, context.paint)) results.write(piece);
    await results.finish();
    return EXIT.done;
  },
};

/** For a path that was probably meant for the report itself. */
function adviseOutput(path: string): string {
  return /\.(?:html|csv)$/i.test(path)
    ? `. To save the report, write --output ${shellArgument(path)}`
    : '';
}

function describeStrangers(names: readonly (string | null)[]): string {
  const named = new FirstFew(STRANGERS_NAMED);
  for (const name of names) named.add(name === null ? NO_NAME : quote(name));
  return `Left out the games of those who are not on the class list: ${named.lines().join(', ')}. If one is a pupil's mistyped name, write that pupil's line as NAME = OTHER.`;
}
