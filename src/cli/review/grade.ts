import { formatNumber } from '../../core/text.js';
import { type Grade, GRADE_NODES, gradeReport, readGradeOptions } from '../../engine/grade.js';
import { gradeCsv } from '../../reports/csv.js';
import { gradeText } from '../../reports/grade-text.js';
import { gradeJunit } from '../../reports/junit.js';
import { gradeJson, type Reporter } from '../../reports/reporter.js';
import type { Args } from '../args.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { OUTPUT_OPTION } from './results.js';
import { PATHS, REVIEW_DICT_OPTION, runReview } from './review.js';

export const gradeCommand: Command = {
  name: 'grade',
  summary: 'Replay games, and measure them against best play',
  examples: [
    ['See where each game was won or lost', 'wordgames grade games.jsonl'],
    ['Results for a spreadsheet', 'wordgames grade games.jsonl --csv --output results.csv'],
    [
      'Fail unless every game meets these tests',
      'wordgames grade games.jsonl --require "words>=1" --junit',
    ],
  ],
  operands: PATHS,
  options: {
    require: {
      value: 'TEST',
      help: 'A test of a CSV column, such as "score>=10"; may be repeated',
    },
    budget: {
      value: 'NODES',
      help: `WordLink positions to look at in a game (default: ${formatNumber(GRADE_NODES)})`,
    },
    json: { help: 'JSON Lines: a record a game, then a summary', conflicts: ['csv', 'junit'] },
    csv: { help: 'A row a game', conflicts: ['junit'] },
    junit: { help: 'JUnit XML: a test case a game' },
    ...OUTPUT_OPTION,
    ...REVIEW_DICT_OPTION,
  },

  run(args, context) {
    const options = readGradeOptions(args);
    return runReview<Grade>(
      {
        judge: (report) => gradeReport(report, options),
        hasPassed: ({ passed }) => passed,
        reporter: chooseReporter(args, context),
      },
      args,
      context,
    );
  },
};

function chooseReporter(args: Args, { paint, files, games }: Context): Reporter<Grade> {
  if (args.has('csv')) return gradeCsv();
  if (args.has('junit')) return gradeJunit();
  return args.has('json') ? gradeJson(files.version) : gradeText(games, paint);
}
