import { type Command, EXIT } from '../../../cli/command.js';
import { JSON_PLAY_HELP, readDifficulty } from '../../../cli/common-options.js';
import { Prompter } from '../../../terminal/prompter.js';
import { PLAYERS_OPTION, WORDLINK_OPTIONS, WordLinkGames } from './games.js';

export const playCommand: Command = {
  name: 'play',
  summary: 'Play one game of WordLink',
  examples: [
    [
      'Ten words win, and three slips are forgiven',
      'wordgames wordlink play --goal 10 --retries 3',
    ],
    ['Play with a friend', 'wordgames wordlink play --players 2'],
    [
      'A puzzle for a program',
      'echo /hint | wordgames wordlink play --opponent perfect --opening 4 --seed 7 --json',
    ],
  ],
  options: {
    ...PLAYERS_OPTION,
    ...WORDLINK_OPTIONS,
    json: { help: JSON_PLAY_HELP },
  },

  async run(args, context) {
    const games = new WordLinkGames(args, context);
    const level = readDifficulty(args, context);
    const recorded = games.start(context.store().load(), { level });
    await games.play(recorded, args.has('json') ? undefined : new Prompter(context.io));
    return EXIT.done;
  },
};
