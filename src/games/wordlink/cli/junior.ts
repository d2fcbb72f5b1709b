import type { Args } from '../../../cli/args.js';
import { type Command, EXIT } from '../../../cli/command.js';
import { JSON_PLAY_HELP, PLAY_OPTIONS } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { freshSeed } from '../../../core/random.js';
import { isInteractive, isOldConsole } from '../../../node/host.js';
import { Speaker } from '../../../node/speech.js';
import { type Frontend, jsonFrontend, promptFrontend } from '../../../terminal/frontend.js';
import { Prompter } from '../../../terminal/prompter.js';
import { childWordsOf, removedFromKids } from '../../../words/child-words.js';
import { type DescribedDictionary, describeDictionary } from '../../../words/description.js';
import { Friend } from '../friendly.js';
import { JUNIOR_DEFAULTS, juniorSeat } from '../junior.js';
import { JuniorPresenter } from '../presenter/junior.js';
import type { WordLink } from '../records.js';
import {
  readWordLinkTerms,
  type RecordedWordLink,
  setUpWordLink,
  type WordLinkTerms,
} from '../setup.js';
import { PLAYERS_OPTION, readFocus } from './games.js';
import { JuniorNarrator } from './junior-narrator.js';
import { askForName, askToPlayAgain } from './junior-questions.js';

export const juniorCommand: Command = {
  name: 'junior',
  summary: 'WordLink for a young child, with clues and pictures',
  examples: [
    ['A game for a five-year-old', 'wordgames wordlink junior'],
    ['For a class, one pupil after another', 'wordgames wordlink junior --ask-name'],
    ['A shorter game for two', 'wordgames wordlink junior --players 2 --goal 5'],
  ],
  options: {
    focus: { value: 'FILE', help: "The week's words: the computer leads the child to them" },
    'ask-name': { help: 'Ask who is playing before each game', conflicts: ['name', 'json'] },
    ...PLAYERS_OPTION,
    goal: { value: 'N', help: 'Win by spelling N words (default: 10)' },
    retries: { value: 'N', help: 'Forgive only N slips (default: all of them)' },
    seed: { value: 'S', help: "For the computer's words and the hints (default: a fresh one)" },
    speak: { help: "Say the computer's words and the hints aloud" },
    plain: { help: 'No pictures or stars' },
    ...PLAY_OPTIONS,
    json: { help: JSON_PLAY_HELP },
  },

  async run(args, context) {
    const { io } = context;
    const games = new JuniorGames(args, context);
    const prompter = new Prompter(io);
    try {
      const asksName = args.has('askName');
      for (let isWanted = true; isWanted;) {
        const name = asksName ? await askForName(prompter, context) : args.text('name');
        if (asksName && name === undefined) break;
        const { end } = await games.play(name, prompter);
        // One pupil's quitting must not end the game for the rest of a class.
        const isOver = end?.reason === 'quit' && !asksName;
        if (isOver || args.has('json') || !isInteractive(io.host)) break;
        isWanted = await askToPlayAgain(prompter, context);
      }
    } finally {
      await prompter.release();
    }
    return EXIT.done;
  },
};

/** The games that one command plays, all with the same options and words. */
class JuniorGames {
  private readonly options: WordLinkTerms;
  private readonly runner: GameRunner;
  private readonly words: JuniorWords;
  private readonly speaker: Speaker | undefined;
  private readonly isPlain: boolean;

  constructor(
    private readonly args: Args,
    private readonly context: Context,
  ) {
    const options = readWordLinkTerms(args, JUNIOR_DEFAULTS);
    this.options = { ...options, focus: readFocus(args, context) };
    this.runner = new GameRunner(args, context);
    this.words = loadWords(context);
    this.speaker = args.has('speak') ? new Speaker(context.io) : undefined;
    this.isPlain = args.has('plain') || args.has('json') || lacksPictures(context);
  }

  async play(name: string | undefined, prompter: Prompter): Promise<RecordedWordLink> {
    const { options, runner, words, context } = this;
    const seed = options.seed ?? freshSeed();
    const recorded = setUpWordLink({ ...options, seed, name, date: runner.date() }, words);
    const friend = new Friend(recorded.game.chain, context.shelf, words.removed);
    const frontend = this.aloud(recorded, this.frontendFor(recorded, prompter));
    await runner.run(recorded, words.dictionary, juniorSeat(recorded, friend, seed), frontend);
    context.io.interruption.throwIfRaised();
    return recorded;
  }

  private frontendFor(recorded: RecordedWordLink, prompter: Prompter): Frontend<WordLink> {
    const { io, paint, shelf } = this.context;
    if (this.args.has('json')) return jsonFrontend(io);
    const presenter = new JuniorPresenter(recorded, (word) => childWordsOf(shelf).pictureOf(word));
    return promptFrontend(new JuniorNarrator(presenter, paint, this.isPlain), prompter, io);
  }

  private aloud({ setup }: RecordedWordLink, frontend: Frontend<WordLink>): Frontend<WordLink> {
    return {
      ...frontend,
      watch: async (record) => {
        if (record.type === 'end') await this.speaker?.finish();
        if (record.type === 'move') {
          const word = setup.players[record.player - 1] === 'input' ? record.hint : record.word;
          if (word !== undefined) this.speaker?.say(word);
        }
        return frontend.watch(record);
      },
    };
  }
}

function lacksPictures({ io }: Context): boolean {
  if (!isOldConsole(io.host)) return false;
  io.notify('This console cannot draw the pictures. To see them, play in Windows Terminal.');
  return true;
}

interface JuniorWords extends DescribedDictionary {
  /** Words that the user took out of their own list, and that `english` has put back. */
  readonly removed?: ReadonlySet<string>;
}

function loadWords({ store, shelf }: Context): JuniorWords {
  const { dictionary, own } = store().loadWithEnglish();
  return { ...describeDictionary(dictionary, shelf), removed: own && removedFromKids(own, shelf) };
}
