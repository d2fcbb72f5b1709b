import { lineWordGroup } from '../games/lineword/cli/index.js';
import { wordLinkGroup } from '../games/wordlink/cli/index.js';
import type { Group } from './command.js';
import { completionCommand } from './completion.js';
import { dictGroup } from './dict/index.js';
import { gradeCommand } from './review/grade.js';
import { replayCommand } from './review/replay.js';
import { schemaCommand } from './schema.js';

export const ROOT: Group = {
  name: 'wordgames',
  summary: 'Two word games to play, record, replay and grade',
  examples: [
    ['WordLink, for a small child', 'wordgames wordlink --goal 10 --retries 3'],
    ['LineWord, by mouse or keyboard', 'wordgames lineword play'],
    ['Teach both games a word', 'wordgames dict add gruffalo'],
    [
      'Solve a board, play it, and grade the game',
      'wordgames lineword solve --seed 42 --best 20 | wordgames lineword play --seed 42 --json | wordgames grade',
    ],
  ],
  members: [
    wordLinkGroup,
    lineWordGroup,
    dictGroup,
    replayCommand,
    gradeCommand,
    schemaCommand,
    completionCommand,
  ],
};
