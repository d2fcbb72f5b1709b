import { formatJsonLine } from '../../core/json.js';
import { replayRecord, summaryRecord } from '../../engine/grade.js';
import type { GameReport } from '../../engine/report.js';
import { replayText } from '../../reports/replay-text.js';
import type { Reporter } from '../../reports/reporter.js';
import type { Command } from '../command.js';
import { PATHS, REVIEW_DICT_OPTION, runReview } from './run-review.js';

const JSON_REPORTER: Reporter<GameReport> = {
  game: (report) => formatJsonLine(replayRecord(report)),
  end: (tally) => formatJsonLine(summaryRecord(tally)),
};

export const replayCommand: Command = {
  name: 'replay',
  summary: 'Check recorded games against the rules',
  examples: [
    ['Check the games in a file, or in a folder', 'wordgames replay games.jsonl'],
    ['Watch a game move by move', 'echo grass | wordgames wordlink play --json | wordgames replay'],
  ],
  operands: PATHS,
  options: { json: { help: 'JSON Lines: a record a game, then a summary' }, ...REVIEW_DICT_OPTION },

  run(args, context) {
    const reporter = args.has('json') ? JSON_REPORTER : replayText(context.paint);
    const hasPassed = ({ status }: GameReport): boolean => status === 'verified';
    return runReview({ judge: (report) => report, hasPassed, reporter }, args, context);
  },
};
