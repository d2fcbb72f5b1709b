import { existsSync } from 'node:fs';
import { countOf, quote } from '../../core/text.js';
import { DictionaryResolver } from '../../engine/dictionary-resolver.js';
import { type ClassProgress, playerKey, Register } from '../../engine/register.js';
import { type GameReport, Rejection } from '../../engine/report.js';
import { replayServices, type ReplayServices } from '../../engine/rerun.js';
import { transcriptSources } from '../../node/transcript-sources.js';
import { describeProblem } from '../../reports/game-text.js';
import { progressHtml, RECENT_GAMES } from '../../reports/html/document.js';
import { progressCsv, progressJson } from '../../reports/progress-data.js';
import { progressText } from '../../reports/progress-text.js';
import type { Shelf } from '../../words/built-ins.js';
import type { Dictionary } from '../../words/dictionary.js';
import type { Args } from '../args.js';
import { type Command, EXIT } from '../command.js';
import { DICT_OPTION } from '../common-options.js';
import type { Context } from '../context.js';
import { OUTPUT_OPTION, Results } from './results.js';
import { PATHS, replaySources } from './review.js';

const REASONS_GIVEN = 3;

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
    json: { help: 'JSON Lines: a record a player, then a summary', conflicts: ['csv', 'html'] },
    csv: { help: 'A row a player', conflicts: ['html'] },
    html: { help: 'One web page, to print or to mail' },
    ...OUTPUT_OPTION,
    dict: { ...DICT_OPTION.dict, help: 'The dictionary of games that store only its hash' },
  },

  async run(args, context) {
    const { io, games, savedGames } = context;
    const name = args.text('name');
    const isOfSavedGames = args.operands.length === 0;
    if (isOfSavedGames && !existsSync(savedGames)) {
      io.notify(
        `No games to report: none is saved in ${savedGames} yet. Play one, or name a file.`,
      );
      return EXIT.no;
    }
    const sources = [...transcriptSources(isOfSavedGames ? [savedGames] : args.operands, io.host)];
    const results = new Results(args, context, sources);
    const register = new Register(games, args.has('html') ? RECENT_GAMES : 0);
    const skipped = new SkippedGames();
    let read = 0;
    try {
      for await (const reports of replaySources(sources, servicesFor(args, context))) {
        for (const report of reports.filter((game) => mayBelongTo(name, game))) {
          if (report.status === 'verified' && report.recording) register.add(report.recording);
          else skipped.add(report);
        }
        await results.flush((read += reports.length));
      }
    } finally {
      results.progress.clear();
    }
    for (const notice of skipped.notices()) io.notify(notice);
    const progress = register.progress(skipped.count);
    if (progress.games === 0) {
      io.notify(`No games to report${name === undefined ? '' : ` for ${quote(name)}`}.`);
      return EXIT.no;
    }
    for (const piece of format(progress, args, context)) results.write(piece);
    await results.finish();
    return EXIT.done;
  },
};

function format(progress: ClassProgress, args: Args, { shelf, paint }: Context): Iterable<string> {
  if (args.has('json')) return progressJson(progress);
  if (args.has('csv')) return progressCsv(progress);
  if (args.has('html')) return progressHtml(progress, shelf);
  return progressText(progress, shelf.blocklist, paint);
}

/** Lines too damaged to tell which game they were may have been anyone's. */
function mayBelongTo(name: string | undefined, report: GameReport): boolean {
  return name === undefined || report.game === null || playerKey(report.name) === playerKey(name);
}

class SkippedGames {
  count = 0;
  private readonly reasons: string[] = [];

  add(report: GameReport): void {
    if (++this.count > REASONS_GIVEN) return;
    this.reasons.push(`  ${report.source}, ${describeProblem(report).join('')}`);
  }

  notices(): string[] {
    const { count, reasons } = this;
    if (count === 0) return [];
    return [
      `Left out ${countOf(count, 'game that does', 'games that do')} not verify:`,
      ...reasons,
      ...(count > reasons.length ? ['  "wordgames replay" lists them all.'] : []),
    ];
  }
}

function servicesFor(args: Args, { games, shelf, store }: Context): ReplayServices {
  const services = replayServices(games, shelf);
  if (!args.has('dict')) return services;
  return { ...services, dictionaries: new ResolverWithSpare(shelf, store().load()) };
}

/** A class plays with many lists, so the one given is only for games that cannot do without. */
class ResolverWithSpare extends DictionaryResolver {
  private readonly spare: DictionaryResolver;

  constructor(shelf: Shelf, given: Dictionary) {
    super(shelf);
    this.spare = new DictionaryResolver(shelf, given);
  }

  override resolve(...question: Parameters<DictionaryResolver['resolve']>): Dictionary {
    try {
      return super.resolve(...question);
    } catch (error) {
      if (!(error instanceof Rejection) || error.status !== 'needs-dictionary') throw error;
      return this.spare.resolve(...question);
    }
  }
}
