import { type Args, choose } from '../../../cli/args.js';
import { type Command, EXIT, JSON_PLAY_HELP, PLAY_OPTIONS } from '../../../cli/command.js';
import type { Context } from '../../../cli/context.js';
import { readClassList, readWeekLists, type WeekLists } from '../../../cli/lesson-options.js';
import { chunk, itemAt } from '../../../core/arrays.js';
import { badOption } from '../../../core/errors.js';
import { LINE_WIDTH, table, textCell, widthOf } from '../../../core/layout.js';
import { freshSeed } from '../../../core/random.js';
import { normalise } from '../../../core/word.js';
import { isFullTerminal, isInteractive, isOldConsole } from '../../../node/io.js';
import type { ClassList } from '../../../report/class-list.js';
import { Prompter } from '../../../terminal/prompter.js';
import { onAlternateScreen, showAlone } from '../../../terminal/screen.js';
import { Speaker } from '../../../terminal/speech.js';
import { GameRunner } from '../../../transcript/cli/game-runner.js';
import { spareLists } from '../../../transcript/cli/read-games.js';
import { GrowingFile } from '../../../transcript/cli/transcript-file.js';
import { type EndRecord, playerKey } from '../../../transcript/records.js';
import { Replayer } from '../../../transcript/replay.js';
import type { JuniorWords } from '../../../words/child-words.js';
import { ASKS_FOR_HINT, ASKS_TO_QUIT, JUNIOR_DEFAULTS, JUNIOR_GOAL } from '../computer/moves.js';
import type { WordLink } from '../rules/records.js';
import { readWordLinkTerms, type WordLinkTerms } from '../rules/setup.js';
import { planSpelling } from '../spelling/plan.js';
import { SpellingRecord } from '../spelling/results.js';
import { ChildGame, type ChildTerms } from '../view/child-game.js';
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
    const games = new JuniorGames(context, pupils);
    const prompter = new Prompter(io);
    const isForPeople = isInteractive(io.host) && !args.has('json');
    const hidesWords = args.has('spell') && isForPeople;
    const asksName = args.has('askName');
    const takesTurns =
      name === undefined && (pupils !== undefined || (asksName && args.has('spell')));
    const playInTurns = async (): Promise<void> => {
      for (let pupil; (pupil = await askWhoIsNext(pupils, prompter, context)) !== undefined;) {
        await games.play(pupil, prompter);
        await prompter.pause('Press Enter for the next player.');
        if (!prompter.hasEnded) showAlone([], io);
      }
    };
    const playAgainAndAgain = async (): Promise<void> => {
      for (let isWanted = true; isWanted;) {
        const player = asksName ? await askForName(prompter, context) : name;
        if (asksName && player === undefined) break;
        const end = await games.play(player, prompter);
        // One pupil's quitting must not end the game for the rest of a class.
        if (!isForPeople || (end?.reason === 'quit' && !asksName)) break;
        isWanted = await askToPlayAgain(prompter, context);
      }
    };
    const play = takesTurns ? playInTurns : playAgainAndAgain;
    try {
      if (hidesWords) await prompter.pause('Press a key to hide the list, and begin.', true);
      if (prompter.hasEnded) return EXIT.done;
      await (hidesWords || takesTurns ? onAlternateScreen(io, play) : play());
      // The alternate screen has taken the last game's result with it.
      if (hidesWords && !takesTurns && isFullTerminal(io.host)) io.out.lines(games.lastEnding);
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

/** The games that one `junior` command plays, all with the same options and words. */
class JuniorGames {
  /** What the end of the last spelling game showed. */
  lastEnding: readonly string[] = [];
  private readonly terms: WordLinkTerms;
  private readonly lists: WeekLists;
  private readonly runner: GameRunner;
  private readonly words: JuniorWords;
  private readonly style: JuniorStyle;
  private readonly files: readonly GrowingFile[];
  private readonly replayer: Replayer;
  private readonly records = new Map<string, SpellingRecord>();

  constructor(
    private readonly context: Context,
    private readonly pupils: ClassList | undefined,
  ) {
    const { args } = context;
    const terms = readWordLinkTerms(args, JUNIOR_DEFAULTS);
    if (args.has('spell') && terms.opponent === 'input') {
      throw badOption(
        '--spell and --players 2 cannot be used together: it asks one child at a time.',
      );
    }
    this.terms = { ...terms, focus: readFocus(context) };
    this.runner = new GameRunner(context);
    this.words = context.store().loadWithEnglish();
    this.lists = readWeekLists(context, this.words.dictionary, pupils);
    // A script's game has nothing to do with those that people have saved.
    const paths = this.runner.isPerson ? [context.savedGames, ...args.texts('transcript')] : [];
    this.files = paths.map((path) => new GrowingFile(path));
    this.replayer = new Replayer({
      ...spareLists(context),
      given: this.words.dictionary,
    });
    const isPlain = args.has('plain') || args.has('json');
    const lacksPictures = !isPlain && isOldConsole(context.io.host);
    if (lacksPictures) {
      context.io.notify(
        'This console cannot draw the pictures. To see them, play in Windows Terminal.',
      );
    }
    this.style = {
      paint: context.paint,
      isPlain: isPlain || lacksPictures,
      speaker: args.has('speak') ? new Speaker(context.io) : undefined,
    };
  }

  /** Resolves to the end record. */
  async play(name: string | undefined, prompter: Prompter): Promise<EndRecord<WordLink> | null> {
    const { runner, words, style } = this;
    const { args, io } = this.context;
    const isAtScreen = isInteractive(io.host) && !args.has('json');
    const canHear = isAtScreen ? () => style.speaker?.isWorking === true : undefined;
    const game = new ChildGame(this.termsFor(name), words, canHear);
    const screen = new JuniorScreen(game, style, prompter, io);
    // A spelling game's screen does its own speaking.
    const speaker = args.has('spell') ? undefined : style.speaker;
    await runner.run(game, words.dictionary, screen, async (record) => {
      if (record.type === 'end') await speaker?.finish();
      if (record.type !== 'move') return;
      const word =
        game.recorded.setup.players[record.player - 1] === 'input' ? record.hint : record.word;
      if (word !== undefined) speaker?.say(word);
    });
    io.signal.throwIfAborted();
    this.lastEnding = screen.ending;
    return game.recorded.end;
  }

  private termsFor(name: string | undefined): ChildTerms {
    const { seed = freshSeed(), goal = JUNIOR_GOAL } = this.terms;
    const terms = { ...this.terms, seed, name, date: this.runner.date() };
    const list = this.lists.listOf(name);
    if (list === undefined) return terms;
    this.catchUp();
    const lesson = this.recordOf(name).lessonOn(list);
    return { ...terms, ...planSpelling(lesson, { goal, seed }, this.words) };
  }

  private recordOf(name: string | null | undefined): SpellingRecord {
    const key = playerKey(this.pupils?.find(name ?? null) ?? name);
    const record = this.records.get(key) ?? new SpellingRecord();
    this.records.set(key, record);
    return record;
  }

  /** Takes in the games that have been saved since the last call, so that each is read once, however many pupils play. */
  private catchUp(): void {
    for (const file of this.files) {
      for (const game of file.newGames()) {
        const { recording } = game.start?.spell ? this.replayer.replay(game) : {};
        if (recording?.game === 'wordlink') this.recordOf(recording.start.name).add(recording);
      }
    }
  }
}

// What is asked between a child's games.

const ROWS_IN_A_COLUMN = 12;
const YES = /^(y|ye[sap]|yeah|ya|yup|ok|okay|sure|again|play)\b(?!\p{L})/u;
const NO = /^(n|no+|nope|nah)\b(?!\p{L})/u;

/** With a class list, no answer stops the program: only the end of input gives undefined. */
async function askWhoIsNext(
  pupils: ClassList | undefined,
  prompter: Prompter,
  context: Context,
): Promise<string | undefined> {
  if (pupils === undefined || prompter.hasEnded) return askForName(prompter, context);
  const { names } = pupils;
  const { out } = context.io;
  const entries = names.map((name, place) => `${String(place + 1).padStart(3)}  ${textCell(name)}`);
  out.lines([...inColumns(entries), '']);
  for (;;) {
    const answer = await prompter.askForWord('Who is playing? Type your number: ');
    if (answer === undefined) return undefined;
    const name =
      pupils.find(answer) ?? (/^\d+\.?$/.test(answer) ? names[Number(answer) - 1] : undefined);
    if (name !== undefined) return name;
    out.line('Find your name, and type the number beside it. (A teacher stops with Ctrl-C.)');
  }
}

/** Down each column first, so that the numbers are easy to follow. */
function inColumns(entries: readonly string[]): string[] {
  const width = Math.max(...entries.map(widthOf)) + 2;
  const columns = Math.min(
    Math.floor(LINE_WIDTH / width) || 1,
    Math.ceil(entries.length / ROWS_IN_A_COLUMN),
  );
  const piles = chunk(entries, Math.ceil(entries.length / columns));
  return table(itemAt(piles, 0).map((_, row) => piles.map((pile) => pile[row] ?? '')));
}

/** Undefined if the answer is to stop. */
async function askForName(prompter: Prompter, { io }: Context): Promise<string | undefined> {
  for (;;) {
    const name = await prompter.askForWord('Who is playing? ');
    if (name === undefined || asksToStop(name)) return undefined;
    if (isName(name)) return name;
    io.out.line('Type your name, or /quit to stop.');
  }
}

/** Any other answer is asked again: it may be a word too many, or the next pupil's name. */
async function askToPlayAgain(prompter: Prompter, { io }: Context): Promise<boolean> {
  if (!prompter.hasEnded) io.out.line();
  for (;;) {
    const answer = normalise((await prompter.askForWord('Play again? Type y or n: ')) ?? 'no');
    if (NO.test(answer) || asksToStop(answer)) return false;
    if (YES.test(answer)) break;
  }
  io.out.line();
  return true;
}

function asksToStop(answer: string): boolean {
  return ASKS_TO_QUIT.test(normalise(answer).replace(/^\//, ''));
}

function isName(answer: string): boolean {
  const typed = normalise(answer);
  return /[\p{L}\p{N}]/u.test(typed) && !typed.startsWith('/') && !ASKS_FOR_HINT.test(typed);
}
