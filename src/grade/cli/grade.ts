import { type Command, EXIT, OUTPUT_OPTION, PATHS, REVIEW_DICT_OPTION } from '../../cli/command.js';
import type { Context } from '../../cli/context.js';
import type { Results } from '../../cli/results.js';
import { badOption } from '../../core/errors.js';
import { FirstFew, formatNumber, quote } from '../../core/text.js';
import { formatStandings, Standings, STANDINGS_FORMATS } from '../../match/standings.js';
import { packageVersion } from '../../package-files.js';
import { GameReader, refuseAbsence } from '../../transcript/cli/read-games.js';
import { placeOf, type Printer, Tally } from '../../transcript/printer.js';
import { absentGame, type Verdict } from '../../transcript/replay.js';
import type { Review } from '../columns.js';
import { feedbackText } from '../feedback.js';
import { gradeCsv, gradeJson, gradeJunit } from '../formats.js';
import { type Grade, GRADE_NODES, gradeGame, type GradeTerms, readGradeTerms } from '../grade.js';
import { Reference } from '../reference.js';
import { Selection } from '../selection.js';
import { gradeMovesText, gradeText, GradeTotals, whyFailed } from '../text.js';

export const gradeCommand: Command = {
  name: 'grade',
  summary: 'Replay games, and measure them against best play',
  examples: [
    ['See where each game was won or lost', 'wordgames grade games.jsonl'],
    ['A page of feedback for one player', 'wordgames grade games.jsonl --name "Pupil 1"'],
    ['Results for a spreadsheet', 'wordgames grade games.jsonl --output results.csv'],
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
    where: { value: 'TEST', help: 'Grade only the games that meet this test; may be repeated' },
    like: {
      value: 'FILE',
      help: "Fail unless these are FILE's games on FILE's terms, with no forfeit or help",
      conflicts: ['standings'],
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

  async run(context) {
    const { args, io } = context;
    const isRanking = args.has('standings');
    if (args.has('seeds') && !isRanking) throw badOption('--seeds goes with --standings.');
    const given = readGradeTerms(args);
    const formats = isRanking ? STANDINGS_FORMATS : (['json', 'csv', 'junit'] as const);
    const reader = new GameReader(context, formats);
    const { results, replayer } = reader;
    const likePath = args.text('like');
    const like = likePath === undefined ? undefined : new Reference();
    if (like) await reader.read((game) => like.add(replayer.replay(game)), refuseAbsence, likePath);
    const terms = { ...given, like };
    const grader = isRanking
      ? ranker(terms, results, context)
      : printingGrader(terms, results, context);
    const isPicking = terms.name !== undefined || terms.where.length > 0;
    const selection = new Selection(terms, replayer, !isPicking);
    let games = 0;
    const take: Grader['take'] = (verdict, review) => {
      games++;
      grader.take(verdict, review);
    };
    await reader.read(
      (game) => {
        const picked = selection.pick(game);
        if (picked) take(picked.verdict(), picked.review);
      },
      ({ source, why }) => {
        // With --output the results are not shown, so without this notice a mistyped path would go unseen.
        if (args.has('output')) io.notify(`${source}: ${why}.`);
        take(absentGame(source, why));
      },
    );
    for (const verdict of like?.missing() ?? []) take(verdict);
    for (const notice of selection.notices()) io.notify(notice);
    if (games === 0) {
      io.notify('No game fits.');
      return EXIT.no;
    }
    const hasPassed = await grader.finish();
    return hasPassed && selection.strays === 0 ? EXIT.done : EXIT.no;
  },
};

/** What is done with the games: they are graded one by one, or ranked. */
interface Grader {
  take(verdict: Verdict, review?: Review | null): void;
  /** Prints what is left to print, and tells whether all has passed. */
  finish(): Promise<boolean>;
}

function printingGrader(terms: GradeTerms, results: Results, { args, paint }: Context): Grader {
  const tally = new Tally();
  const choosePrinter = (): Printer<Grade> => {
    if (results.format === 'csv') return gradeCsv();
    if (results.format === 'junit') return gradeJunit();
    if (results.format === 'json') return gradeJson(packageVersion());
    const totals = new GradeTotals(terms.require.length > 0 || terms.like !== undefined);
    if (args.has('moves')) return gradeMovesText(totals, paint);
    return terms.name === undefined
      ? gradeText(totals, paint)
      : feedbackText(terms.name, totals, paint);
  };
  const printer = choosePrinter();
  return {
    take(verdict, review) {
      const grade = gradeGame(verdict, terms, review);
      tally.count(verdict, grade.passed);
      printer.game(grade, results.write);
    },
    async finish() {
      printer.end(tally, results.write);
      await results.finish();
      return tally.passed === tally.games;
    },
  };
}

/** Prints no standings if they would be unfair. A game that misses a test is named, but still counts in them. */
function ranker(terms: GradeTerms, results: Results, { args, io, paint }: Context): Grader {
  const seeds = args.seeds();
  const standings = new Standings(terms.nodes);
  const misses = new FirstFew();
  return {
    take(verdict, review) {
      const place = placeOf(verdict);
      standings.add(verdict, place);
      // A game between two bots is scored without the solver, unless a test needs it.
      if (verdict.recording === null || terms.require.length === 0) return;
      const grade = gradeGame(verdict, terms, review);
      if (!grade.passed) misses.add(`${place}: ${quote(grade.row.name ?? '')} ${whyFailed(grade)}`);
    },
    async finish() {
      const problems = standings.findProblems(seeds);
      if (problems.length === 0) {
        results.write(formatStandings(standings.rank(), results.format, paint));
        await results.finish();
      } else io.notify('No standings, as these games would not give a fair ranking:');
      for (const line of [...problems, ...misses.lines()]) io.notify(`  ${line}`);
      return problems.length + misses.count === 0;
    },
  };
}
