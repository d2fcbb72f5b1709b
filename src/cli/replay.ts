import { replayJson } from '../transcript/printer.js';
import type { Verdict } from '../transcript/replay.js';
import { replayText } from '../transcript/text.js';
import type { Command } from './command.js';
import { PATHS, REVIEW_DICT_OPTION, runReview } from './read-games.js';
import { OUTPUT_OPTION } from './results.js';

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
    const hasPassed = ({ status }: Verdict): boolean => status === 'verified';
    return runReview({ judge: (verdict) => verdict, hasPassed, printer }, args, context);
  },
};
