import type { ReplayVerdict } from '../../engine/replay/verdict.js';
import { replayJson } from '../../reports/printer.js';
import { replayText } from '../../reports/replay-text.js';
import type { Command } from '../command.js';
import { OUTPUT_OPTION } from './results.js';
import { PATHS, REVIEW_DICT_OPTION, runReview } from './review.js';

export const replayCommand: Command = {
  name: 'replay',
  summary: 'Check recorded games against the rules',
  examples: [
    ['Check the games in a file, or in a folder', 'wordgames replay games.jsonl'],
    ['Watch a game move by move', 'echo grass | wordgames wordlink play --json | wordgames replay'],
  ],
  operands: PATHS,
  options: {
    json: { help: 'JSON Lines: a record a game, then a summary' },
    ...OUTPUT_OPTION,
    ...REVIEW_DICT_OPTION,
  },

  run(args, context) {
    const printer = args.has('json') ? replayJson() : replayText(context.paint);
    const hasPassed = ({ status }: ReplayVerdict): boolean => status === 'verified';
    return runReview({ judge: (verdict) => verdict, hasPassed, printer }, args, context);
  },
};
