import type { Args } from '../../../cli/args.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { loadJuniorWords } from '../../../cli/junior-words.js';
import { readWeekOfWords } from '../../../cli/list-options.js';
import { spareLists } from '../../../cli/read-games.js';
import { badOption } from '../../../core/errors.js';
import { freshSeed } from '../../../core/random.js';
import { playerKey } from '../../../engine/play/players.js';
import type { EndRecord } from '../../../engine/play/records.js';
import type { ClassList } from '../../../engine/progress/class-list.js';
import { isInteractive, isOldConsole } from '../../../node/host.js';
import { Speaker } from '../../../node/speech.js';
import { gamesSoFar } from '../../../node/transcript-file.js';
import { type Frontend, jsonFrontend } from '../../../terminal/frontend.js';
import type { Prompter } from '../../../terminal/prompter.js';
import { Replayer } from '../../../transcript/replay.js';
import type { JuniorWords } from '../../../words/child-words.js';
import { JUNIOR_DEFAULTS, JUNIOR_GOAL } from '../junior.js';
import { ChildGame, type ChildTerms } from '../presenter/child-game.js';
import type { WordLink } from '../records.js';
import { readWordLinkTerms, type WordLinkTerms } from '../setup.js';
import { earlierResults } from '../spelling/history.js';
import { planSpelling } from '../spelling/plan.js';
import type { WordResult } from '../turns.js';
import { readFocus } from './games.js';
import { JuniorScreen, type JuniorStyle } from './junior-screen.js';

/** The games that one `junior` command plays, all with the same options and words. */
export class JuniorGames {
  private readonly terms: WordLinkTerms;
  /** The words of --spell. */
  private readonly toSpell: readonly string[] | undefined;
  private readonly runner: GameRunner;
  private readonly words: JuniorWords;
  private readonly style: JuniorStyle;

  constructor(
    private readonly args: Args,
    private readonly context: Context,
    private readonly pupils: ClassList | undefined,
  ) {
    const spell = args.text('spell');
    const terms = readWordLinkTerms(args, JUNIOR_DEFAULTS);
    if (spell !== undefined && terms.opponent === 'input') {
      throw badOption(
        '--spell and --players 2 cannot be used together: it asks one child at a time.',
      );
    }
    this.terms = { ...terms, focus: readFocus(args, context) };
    this.toSpell =
      spell === undefined ? undefined : readWeekOfWords(spell, args, context.io.notify);
    this.runner = new GameRunner(args, context);
    this.words = loadJuniorWords(context);
    this.style = {
      paint: context.paint,
      isPlain: args.has('plain') || args.has('json') || lacksPictures(context),
      speaker: args.has('speak') ? new Speaker(context.io) : undefined,
    };
  }

  /** Resolves to the end record. */
  async play(name: string | undefined, prompter: Prompter): Promise<EndRecord<WordLink> | null> {
    const { args, runner, words, style } = this;
    const { io, shelf } = this.context;
    const isAtScreen = isInteractive(io.host) && !args.has('json');
    const canHear = isAtScreen ? () => style.speaker?.isWorking === true : undefined;
    const game = new ChildGame(this.termsFor(name), words, shelf, canHear);
    const { recorded, moveMaker } = game;
    const screen = args.has('json')
      ? jsonFrontend<WordLink>(io)
      : new JuniorScreen(game, style, prompter, io);
    const frontend = this.toSpell ? screen : aloud(screen, recorded.setup, style.speaker);
    await runner.run(recorded, words.dictionary, moveMaker, frontend);
    io.signal.throwIfAborted();
    return recorded.end;
  }

  private termsFor(name: string | undefined): ChildTerms {
    const { toSpell: list, words, context } = this;
    const { seed = freshSeed(), goal = JUNIOR_GOAL } = this.terms;
    const terms = { ...this.terms, seed, name, date: this.runner.date() };
    if (list === undefined) return terms;
    const request = { list, goal, seed, earlier: this.resultsOf(name) };
    return { ...terms, focus: list, ...planSpelling(request, words, context.shelf) };
  }

  /** A script's game has nothing to do with those that people have saved. */
  private resultsOf(name: string | undefined): ReadonlyMap<string, WordResult> {
    const { args, context, pupils } = this;
    const files = this.runner.isPerson ? [context.savedGames, ...args.texts('transcript')] : [];
    const isTheirs = (other: string | null): boolean =>
      playerKey(pupils?.find(other) ?? other) === playerKey(name);
    const lists = { ...spareLists(context), given: this.words.dictionary };
    const text = files.map((path) => gamesSoFar(path)()).join('\n');
    return earlierResults(text, isTheirs, new Replayer(context.shelf, lists));
  }
}

/** The same frontend, with the computer's words and the hints spoken. */
function aloud(
  frontend: Frontend<WordLink>,
  setup: WordLink['setup'],
  speaker: Speaker | undefined,
): Frontend<WordLink> {
  return {
    nextLine: frontend.nextLine,
    during: (play) => frontend.during(play),
    watch: async (record) => {
      if (record.type === 'end') await speaker?.finish();
      if (record.type === 'move') {
        const word = setup.players[record.player - 1] === 'input' ? record.hint : record.word;
        if (word !== undefined) speaker?.say(word);
      }
      return frontend.watch(record);
    },
  };
}

function lacksPictures({ io }: Context): boolean {
  if (!isOldConsole(io.host)) return false;
  io.notify('This console cannot draw the pictures. To see them, play in Windows Terminal.');
  return true;
}
