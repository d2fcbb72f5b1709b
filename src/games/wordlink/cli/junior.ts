import { type Args, choose } from '../../../cli/args.js';
import { type Command, EXIT, JSON_PLAY_HELP, PLAY_OPTIONS } from '../../../cli/command.js';
import type { Context } from '../../../cli/context.js';
import { readClassList, readWeekLists } from '../../../cli/lesson-options.js';
import { badOption } from '../../../core/errors.js';
import { freshSeed } from '../../../core/random.js';
import { isFullTerminal, isInteractive, isOldConsole } from '../../../node/io.js';
import type { ClassList } from '../../../report/class-list.js';
import { Gradebook } from '../../../report/gradebook.js';
import { Prompter } from '../../../terminal/prompter.js';
import { onAlternateScreen, showAlone } from '../../../terminal/screen.js';
import { Speaker } from '../../../terminal/speech.js';
import { GameRunner } from '../../../transcript/cli/game-runner.js';
import { spareLists } from '../../../transcript/cli/read-games.js';
import { GrowingFile } from '../../../transcript/cli/transcript-file.js';
import { Replayer } from '../../../transcript/replay.js';
import { JUNIOR_DEFAULTS, JUNIOR_GOAL } from '../computer/moves.js';
import { readWordLinkTerms } from '../rules/setup.js';
import { planSpelling } from '../spelling/plan.js';
import type { SpellingRecord } from '../spelling/results.js';
import { ChildGame } from '../view/child-game.js';
import { askForName, askToPlayAgain, askWhoIsNext } from './junior-questions.js';
import { JuniorScreen, type JuniorStyle } from './junior-screen.js';
import { PLAYERS_OPTION, readFocus } from './play.js';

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
      value: '[GROUP=]FILE',
      help: "The week's words, asked one by one. Repeat it to give each group its own",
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

  async run(context) {
    const { args, io } = context;
    const pupils = readClassList(args, io.notify);
    const name = readName(args, pupils);
    const prompter = new Prompter(io);
    const playAs = juniorGames(context, pupils, prompter);
    const isForPeople = isInteractive(io.host) && !args.has('json');
    const hidesWords = args.has('spell') && isForPeople;
    const asksName = args.has('askName');
    const takesTurns =
      name === undefined && (pupils !== undefined || (asksName && args.has('spell')));
    const playInTurns = async (): Promise<void> => {
      for (let pupil; (pupil = await askWhoIsNext(pupils, prompter, context)) !== undefined;) {
        await playAs(pupil);
        await prompter.pause('Press Enter for the next player.');
        if (!prompter.hasEnded) showAlone([], io);
      }
    };
    let lastEnding: readonly string[] = [];
    const playAgainAndAgain = async (): Promise<void> => {
      for (let isWanted = true; isWanted;) {
        const player = asksName ? await askForName(prompter, context) : name;
        if (asksName && player === undefined) break;
        const { hasQuit, ending } = await playAs(player);
        lastEnding = ending;
        // One pupil's quitting must not end the game for the rest of a class.
        if (!isForPeople || (hasQuit && !asksName)) break;
        isWanted = await askToPlayAgain(prompter, context);
      }
    };
    const play = takesTurns ? playInTurns : playAgainAndAgain;
    try {
      if (hidesWords) await prompter.pause('Press a key to hide the list, and begin.', true);
      if (prompter.hasEnded) return EXIT.done;
      await (hidesWords || takesTurns ? onAlternateScreen(io, play) : play());
      // The alternate screen has taken the last game's result with it.
      if (hidesWords && !takesTurns && isFullTerminal(io.host)) io.out.lines(lastEnding);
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

/** `ending` is what the end of a spelling game has shown. */
type PlayAs = (name?: string) => Promise<{ hasQuit: boolean; ending: readonly string[] }>;

/** Reads the command's options and words once, for all the games that it plays. */
function juniorGames(context: Context, pupils: ClassList | undefined, prompter: Prompter): PlayAs {
  const { args, io } = context;
  const given = readWordLinkTerms(args, JUNIOR_DEFAULTS);
  if (args.has('spell') && given.opponent === 'input') {
    throw badOption(
      '--spell and --players 2 cannot be used together: it asks one child at a time.',
    );
  }
  const focus = readFocus(context);
  const runner = new GameRunner(context);
  const words = context.store().loadForChild();
  const lists = readWeekLists(context, words.dictionary, pupils);
  // A script's game has nothing to do with those that people have saved.
  const paths = runner.isPerson ? [context.savedGames, ...args.texts('transcript')] : [];
  const replayer = new Replayer({ ...spareLists(context), given: words.dictionary });
  const pastOf = savedResults(paths, replayer, pupils);
  const style = readStyle(context);
  const isAtScreen = isInteractive(io.host) && !args.has('json');
  const canHear = isAtScreen ? () => style.speaker?.isWorking === true : undefined;
  // A spelling game's screen does its own speaking.
  const speaker = args.has('spell') ? undefined : style.speaker;

  return async (name) => {
    const { seed = freshSeed(), goal = JUNIOR_GOAL } = given;
    const terms = { ...given, focus, seed, name, date: runner.date() };
    const list = lists.listOf(name);
    const plan = list && planSpelling(pastOf(name).lessonOn(list), { goal, seed }, words);
    const game = new ChildGame({ ...terms, ...plan }, words, canHear);
    const screen = new JuniorScreen(game, style, prompter, io);
    // With --json there is no screen, but the game must still follow its records, and speak.
    await runner.run(game, words.dictionary, screen, async (record) => {
      game.watch(record);
      if (record.type === 'end') await speaker?.finish();
      if (record.type !== 'move') return;
      const isChilds = record.player === 1 || given.opponent === 'input';
      const word = isChilds ? record.hint : record.word;
      if (word !== undefined) speaker?.say(word);
    });
    io.signal.throwIfAborted();
    return { hasQuit: game.recorded.end?.reason === 'quit', ending: screen.ending };
  };
}

function readStyle({ args, io, paint }: Context): JuniorStyle {
  const isPlain = args.has('plain') || args.has('json');
  const lacksPictures = !isPlain && isOldConsole(io.host);
  if (lacksPictures) {
    io.notify('This console cannot draw the pictures. To see them, play in Windows Terminal.');
  }
  const speaker = args.has('speak') ? new Speaker(io) : undefined;
  return { paint, isPlain: isPlain || lacksPictures, speaker };
}

/** Gives a player's results in these files. Each game is read once, however many pupils play. */
function savedResults(
  paths: readonly string[],
  replayer: Replayer,
  pupils: ClassList | undefined,
): (name: string | undefined) => SpellingRecord {
  const files = paths.map((path) => new GrowingFile(path));
  const gradebook = new Gradebook(pupils, 0);
  return (name) => {
    for (const file of files) {
      for (const game of file.newGames()) {
        const { recording } = game.start?.spell ? replayer.replay(game) : {};
        if (recording) gradebook.add(recording);
      }
    }
    return gradebook.gamesOf(name ?? '').spelling;
  };
}
