import type { Args } from '../../../cli/args.js';
import { type Command, EXIT } from '../../../cli/command.js';
import { JSON_PLAY_HELP, PLAY_OPTIONS } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { freshSeed } from '../../../core/random.js';
import { isInteractive } from '../../../node/host.js';
import { Speaker } from '../../../node/speech.js';
import { type Frontend, jsonFrontend, promptFrontend } from '../../../terminal/frontend.js';
import { Prompter } from '../../../terminal/prompter.js';
import { childWordsOf, removedFromKids } from '../../../words/child-words.js';
import { type DescribedDictionary, describeDictionary } from '../../../words/description.js';
import { Friend } from '../friendly.js';
import { JUNIOR_DEFAULTS, juniorSeat } from '../junior.js';
import type { WordLink } from '../records.js';
import {
  readWordLinkOptions,
  setUpWordLink,
  type WordLinkMatch,
  type WordLinkOptions,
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
  private readonly options: WordLinkOptions;
  private readonly runner: GameRunner;
  private readonly words: JuniorWords;
  private readonly speaker: Speaker | undefined;

  constructor(
    private readonly args: Args,
    private readonly context: Context,
  ) {
    const options = readWordLinkOptions(args, JUNIOR_DEFAULTS);
    this.options = { ...options, focus: readFocus(args, context) };
    this.runner = new GameRunner(args, context);
    this.words = loadWords(context);
    this.speaker = args.has('speak') ? new Speaker(context.io) : undefined;
  }

  async play(name: string | undefined, prompter: Prompter): Promise<WordLinkMatch> {
    const { options, runner, words, context } = this;
    const seed = options.seed ?? freshSeed();
    const match = setUpWordLink({ ...options, seed, name, date: runner.date() }, words);
    const friend = new Friend(match.game.chain, context.shelf, words.removed);
    const frontend = this.aloud(match, this.frontendFor(match, prompter));
    await runner.run(match, words.dictionary, juniorSeat(match, friend, seed), frontend);
    context.io.interruption.throwIfRaised();
    return match;
  }

  private frontendFor(match: WordLinkMatch, prompter: Prompter): Frontend<WordLink> {
    const { io, paint, shelf } = this.context;
    if (this.args.has('json')) return jsonFrontend(io);
    const pictureOf = (word: string): string | undefined => childWordsOf(shelf).pictureOf(word);
    const look = this.args.has('plain') ? { paint } : { paint, pictureOf };
    return promptFrontend(new JuniorNarrator(match, look), prompter, io);
  }

  private aloud({ setup }: WordLinkMatch, frontend: Frontend<WordLink>): Frontend<WordLink> {
    return {
      ...frontend,
      watch: (record) => {
        if (record.type === 'move') {
          const word = setup.players[record.player - 1] === 'input' ? record.hint : record.word;
          if (word !== undefined) this.speaker?.say(word);
        }
        return frontend.watch(record);
      },
    };
  }
}

interface JuniorWords extends DescribedDictionary {
  /** Words that the user took out of their own list, and that `english` has put back. */
  readonly removed?: ReadonlySet<string>;
}

function loadWords({ store, shelf }: Context): JuniorWords {
  const { dictionary, own } = store().loadWithEnglish();
  return { ...describeDictionary(dictionary, shelf), removed: own && removedFromKids(own, shelf) };
}
