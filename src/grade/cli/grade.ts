import type { Args } from '../../cli/args.js';
import { type Command, EXIT, type ExitCode } from '../../cli/command.js';
import type { Context } from '../../cli/context.js';
import {
  PATHS,
  readGames,
  readPaths,
  REVIEW_DICT_OPTION,
  runReview,
} from '../../cli/read-games.js';
import { OUTPUT_OPTION } from '../../cli/results.js';
import { badOption } from '../../core/errors.js';
import { FirstFew, formatNumber, quote } from '../../core/text.js';
import { formatStandings } from '../../match/standings-table.js';
import { Standings } from '../../match/standings.js';
import type { Printer } from '../../transcript/printer.js';
import { describeProblem, placeOf } from '../../transcript/text.js';
import { feedbackText } from '../feedback.js';
import { gradeCsv, gradeJson, gradeJunit } from '../formats.js';
import {
  type Grade,
  GRADE_NODES,
  type GradeTerms,
  gradeVerdict,
  readGradeTerms,
} from '../grade.js';
import { gradeMovesText, gradeText, whyFailed } from '../text.js';

export const gradeCommand: Command = {
  name: 'grade',
  summary: 'Replay games, and measure them against best play',
  examples: [
    ['See where each game was won or lost', 'wordgames grade games.jsonl'],
    ['A page of feedback for one player', 'wordgames grade games.jsonl --name "Pupil 1"'],
    ['Results for a spreadsheet', 'wordgames grade games.jsonl --csv --output results.csv'],
    [
      'Fail unless every game meets these tests',
      'wordgames grade games.jsonl --require "words>=1" --junit',
    ],
  ],
  operands: PATHS,
  options: {
    name: {
      value: 'TEXT',
      help: "Only this player's games, from their seat; as text, a page of feedback",
      conflicts: ['standings'],
    },
    moves: {
      help: 'Review every game move by move',
      conflicts: ['json', 'csv', 'junit', 'standings'],
    },
    require: {
      value: 'TEST',
      help: 'A test of a CSV column, such as "score>=10"; may be repeated',
    },
    budget: {
      value: 'NODES',
      help: `WordLink positions to look at in a game (default: ${formatNumber(GRADE_NODES)})`,
    },
    json: { help: 'JSON Lines: a record a game, then a summary', conflicts: ['csv', 'junit'] },
    csv: {
      help: "A row a game, with player 1's fields unless you give --name",
      conflicts: ['junit'],
    },
    junit: { help: 'JUnit XML: a test case a game' },
    standings: {
      help: 'Rank the players of a match, and fail unless its games are fair and all there',
      conflicts: ['junit'],
    },
    seeds: { value: 'A..B', help: 'With --standings: seeds that every player must have played' },
    ...OUTPUT_OPTION,
    ...REVIEW_DICT_OPTION,
  },

  run(args, context) {
    const options = readGradeTerms(args);
    if (args.has('standings')) return rankPlayers(options, args, context);
    if (args.has('seeds')) throw badOption('--seeds goes with --standings.');
    return runReview<Grade>(
      {
        judge: (verdict) => gradeVerdict(verdict, options),
        hasPassed: ({ passed }) => passed,
        printer: choosePrinter(args, context),
      },
      args,
      context,
    );
  },
};

function choosePrinter(args: Args, { paint, files }: Context): Printer<Grade> {
  if (args.has('csv')) return gradeCsv();
  if (args.has('junit')) return gradeJunit();
  if (args.has('json')) return gradeJson(files.version);
  if (args.has('moves')) return gradeMovesText(paint);
  const name = args.text('name');
  return name === undefined ? gradeText(paint) : feedbackText(name, paint);
}

/** Games that would give a false ranking give none. One that misses a test is named, and still counts. */
async function rankPlayers(options: GradeTerms, args: Args, context: Context): Promise<ExitCode> {
  const { io, paint } = context;
  const seeds = args.seeds();
  const standings = new Standings(options.nodes);
  const misses = new FirstFew();
  const results = await readGames(readPaths(args, context), args, context, (verdict) => {
    const { status, recording } = verdict;
    const place = placeOf(verdict);
    if (recording === null) {
      standings.reject(place, `the game is not verified (${status}): ${describeProblem(verdict)}`);
      return;
    }
    // A game between two bots is scored without the solver, unless a test needs it.
    const grade = options.requirements.length > 0 ? gradeVerdict(verdict, options) : undefined;
    if (grade?.passed === false) {
      misses.add(`${place}: ${quote(grade.row.name ?? '')} ${whyFailed(grade)}`);
    }
    standings.add(recording, place);
  });
  const problems = standings.findProblems(seeds);
  if (problems.length === 0) {
    results.write(formatStandings(standings.rank(), args, paint));
    await results.finish();
  } else io.notify('No standings, as these games would not give a fair ranking:');
  for (const line of [...problems, ...misses.lines()]) io.notify(`  ${line}`);
  return problems.length + misses.count === 0 ? EXIT.done : EXIT.no;
}
