import { type Args, choose } from '../../../cli/args.js';
import { readClassList } from '../../../cli/class-option.js';
import { type Command, EXIT } from '../../../cli/command.js';
import { JSON_PLAY_HELP, PLAY_OPTIONS } from '../../../cli/common-options.js';
import { badOption } from '../../../core/errors.js';
import type { ClassList } from '../../../engine/progress/class-list.js';
import { isInteractive } from '../../../node/host.js';
import { isEnterOrSpace, pauseAndClear } from '../../../terminal/cover.js';
import { Prompter } from '../../../terminal/prompter.js';
import { PLAYERS_OPTION } from './games.js';
import { JuniorGames } from './junior-games.js';
import { askForName, askToPlayAgain, askWhoIsNext } from './junior-questions.js';

export const juniorCommand: Command = {
  name: 'junior',
  summary: 'WordLink for a young child, with clues and pictures',
  examples: [
    ['A game for a five-year-old', 'wordgames wordlink junior'],
    [
      "Ask each pupil of a class for the week's words",
      'wordgames wordlink junior --spell week.txt --class class.txt',
    ],
    ['A shorter game for two', 'wordgames wordlink junior --players 2 --goal 5'],
  ],
  options: {
    spell: {
      value: 'FILE',
      help: "The week's words: each turn asks for one of them",
      conflicts: ['focus', 'retries'],
    },
    class: { value: 'FILE', help: 'A class list: pupils pick their names, one after another' },
    focus: { value: 'FILE', help: 'Words to steer towards, while the child chooses what to play' },
    'ask-name': { help: 'Ask who is playing before each game', conflicts: ['name', 'json'] },
    ...PLAYERS_OPTION,
    goal: { value: 'N', help: 'Win by spelling N words (default: 10)' },
    retries: { value: 'N', help: 'Forgive only N slips (default: all of them)' },
    seed: { value: 'S', help: "For the computer's words and the hints (default: a fresh one)" },
    speak: { help: "Say the words to spell, or the computer's words and the hints" },
    plain: { help: 'No pictures or stars' },
    ...PLAY_OPTIONS,
    json: { help: JSON_PLAY_HELP },
  },

  async run(args, context) {
    const { io } = context;
    const pupils = readClassList(args, io.notify);
    const name = readName(args, pupils);
    const games = new JuniorGames(args, context, pupils);
    const prompter = new Prompter(io);
    const isForPeople = isInteractive(io.host) && !args.has('json');
    try {
      if (args.has('spell') && isForPeople) {
        await pauseAndClear('Press a key to hide the list, and begin.', io, prompter);
        if (prompter.hasEnded) return EXIT.done;
      }
      const takesTurns =
        name === undefined && (pupils !== undefined || (args.has('askName') && args.has('spell')));
      if (takesTurns) {
        for (let pupil; (pupil = await askWhoIsNext(pupils, prompter, context)) !== undefined;) {
          await games.play(pupil, prompter);
          await pauseAndClear('Press Enter for the next player.', io, prompter, isEnterOrSpace);
        }
        return EXIT.done;
      }
      const asksName = args.has('askName');
      for (let isWanted = true; isWanted;) {
        const player = asksName ? await askForName(prompter, context) : name;
        if (asksName && player === undefined) break;
        const end = await games.play(player, prompter);
        // One pupil's quitting must not end the game for the rest of a class.
        if (!isForPeople || (end?.reason === 'quit' && !asksName)) break;
        isWanted = await askToPlayAgain(prompter, context);
      }
    } finally {
      await prompter.release();
    }
    return EXIT.done;
  },
};

/** With a class, --name must be on its list, and is then spelt as it is there. */
function readName(args: Args, pupils: ClassList | undefined): string | undefined {
  const name = args.text('name');
  if (pupils === undefined) return name;
  if (name !== undefined) return pupils.find(name) ?? choose('--name', name, pupils.names);
  if (args.has('json')) throw badOption('With --class and --json, say who is playing with --name.');
  return undefined;
}
