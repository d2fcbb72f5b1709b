import type { Args } from '../../../cli/args.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { loadJuniorWords } from '../../../cli/junior-words.js';
import { spareLists } from '../../../cli/review/review.js';
import { readWordsToSpell } from '../../../cli/spell-option.js';
import { badOption } from '../../../core/errors.js';
import { freshSeed } from '../../../core/random.js';
import { playerKey } from '../../../engine/play/players.js';
import type { EndRecord } from '../../../engine/play/records.js';
import type { ClassList } from '../../../engine/progress/class-list.js';
import type { WordResult } from '../../../engine/progress/tracker.js';
import { replayServices } from '../../../engine/replay/rerun.js';
import { isOldConsole } from '../../../node/host.js';
import { Speaker } from '../../../node/speech.js';
import { gamesSoFar } from '../../../node/transcript-file.js';
import { type Frontend, jsonFrontend, promptFrontend } from '../../../terminal/frontend.js';
import type { Prompter } from '../../../terminal/prompter.js';
import { childWordsOf, type JuniorWords } from '../../../words/child-words.js';
import { Friend } from '../friendly.js';
import { JUNIOR_DEFAULTS, juniorMoveMaker } from '../junior.js';
import { JuniorPresenter } from '../presenter/junior.js';
import type { WordLink } from '../records.js';
import {
  readWordLinkTerms,
  type RecordedWordLink,
  setUpWordLink,
  type WordLinkTerms,
} from '../setup.js';
import { earlierResults } from '../spelling/history.js';
import { planSpelling } from '../spelling/plan.js';
import { type RecordedSpelling, setUpSpelling, spellingMoveMaker } from '../spelling/setup.js';
import { readFocus } from './games.js';
import { JuniorNarrator } from './junior-narrator.js';
import { type SpellingStyle, SpellingScreen } from './spelling-screen.js';

/** The games that one `junior` command plays, all with the same options and words. */
export class JuniorGames {
  private readonly terms: WordLinkTerms;
  /** The words of --spell. */
  private readonly toSpell: readonly string[] | undefined;
  private readonly runner: GameRunner;
  private readonly words: JuniorWords;
  private readonly style: SpellingStyle;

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
    this.runner = new GameRunner(args, context);
    this.words = loadJuniorWords(context);
    this.toSpell = readWordsToSpell(args, context, this.words.dictionary);
    this.style = {
      paint: context.paint,
      isPlain: args.has('plain') || args.has('json') || lacksPictures(context),
      speaker: args.has('speak') ? new Speaker(context.io) : undefined,
    };
  }

  /** Resolves to the end record. */
  async play(name: string | undefined, prompter: Prompter): Promise<EndRecord<WordLink> | null> {
    const { terms, toSpell } = this;
    const own = { ...terms, seed: terms.seed ?? freshSeed(), name, date: this.runner.date() };
    const { end } = await (toSpell
      ? this.playSpelling(own, toSpell, prompter)
      : this.playFreely(own, prompter));
    this.context.io.interruption.throwIfRaised();
    return end;
  }

  private async playFreely(
    terms: WordLinkTerms & { seed: string },
    prompter: Prompter,
  ): Promise<RecordedWordLink> {
    const { words, style } = this;
    const { io, shelf } = this.context;
    const recorded = setUpWordLink(terms, words);
    const moveMaker = juniorMoveMaker(
      recorded,
      new Friend(recorded.game.chain, shelf, words.removed),
      terms.seed,
    );
    const presenter = new JuniorPresenter(recorded, (word) => childWordsOf(shelf).pictureOf(word));
    const frontend = this.args.has('json')
      ? jsonFrontend<WordLink>(io)
      : promptFrontend(new JuniorNarrator(presenter, style.paint, style.isPlain), prompter, io);
    await this.runner.run(
      recorded,
      words.dictionary,
      moveMaker,
      aloud(frontend, recorded, style.speaker),
    );
    return recorded;
  }

  private async playSpelling(
    terms: WordLinkTerms & { seed: string },
    list: readonly string[],
    prompter: Prompter,
  ): Promise<RecordedSpelling> {
    const { words, context } = this;
    const request = {
      list,
      goal: terms.goal ?? list.length,
      earlier: this.resultsOf(terms.name),
      seed: terms.seed,
    };
    const recorded = setUpSpelling(
      { ...terms, focus: list, ...planSpelling(request, words, context.shelf) },
      words,
    );
    const screen = this.args.has('json')
      ? undefined
      : new SpellingScreen(recorded, this.style, prompter, context);
    const moveMaker = spellingMoveMaker(recorded, () => screen?.cueNow());
    await this.runner.run(
      recorded,
      words.dictionary,
      moveMaker,
      screen ?? jsonFrontend(context.io),
    );
    return recorded;
  }

  /** A script's game has nothing to do with those that people have saved. */
  private resultsOf(name: string | undefined): ReadonlyMap<string, WordResult> {
    const { args, context, pupils } = this;
    const files = this.runner.isPerson ? [context.savedGames, ...args.texts('transcript')] : [];
    const isTheirs = (other: string | null): boolean =>
      playerKey(pupils?.find(other) ?? other) === playerKey(name);
    const lists = { ...spareLists(context), given: this.words.dictionary };
    const text = files.map((path) => gamesSoFar(path)()).join('\n');
    return earlierResults(text, isTheirs, replayServices(context.games, context.shelf, lists));
  }
}

/** The same frontend, with the computer's words and the hints spoken. */
function aloud(
  frontend: Frontend<WordLink>,
  { setup }: RecordedWordLink,
  speaker: Speaker | undefined,
): Frontend<WordLink> {
  return {
    ...frontend,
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
