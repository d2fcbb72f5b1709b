import { formatJsonLine, type Line, parseJson, splitLines } from '../../core/json-lines.js';
import { type Checked, isValid } from '../../core/schema.js';
import { type LineWord, LINEWORD_RECORDS } from '../../games/lineword/rules/records.js';
import { PageBoard } from '../../games/lineword/view/page-board.js';
import { JUNIOR_DEFAULTS, JUNIOR_GOAL } from '../../games/wordlink/computer/moves.js';
import { type WordLink, WORDLINK_RECORDS } from '../../games/wordlink/rules/records.js';
import { spellingTermsOf } from '../../games/wordlink/spelling/game.js';
import { planSpelling } from '../../games/wordlink/spelling/plan.js';
import { type ListProgress, SpellingRecord } from '../../games/wordlink/spelling/results.js';
import { ChildGame, type ChildTerms } from '../../games/wordlink/view/child-game.js';
import { stickerBook } from '../../games/wordlink/view/child-view.js';
import { requireSame } from '../../transcript/game-kind.js';
import { type LiveGame, step } from '../../transcript/play.js';
import type { GameRecord, GameTypes, MoveRecord, StartRecord } from '../../transcript/records.js';
import { Replayer } from '../../transcript/replay.js';
import { splitGames } from '../../transcript/splitter.js';
import type { JuniorWords } from '../../words/child-words.js';
import { Dictionary } from '../../words/dictionary.js';
import { listKey, type WeekList } from '../../words/written.js';
import type { DeviceState, GameRequest, GameUpdate, Intent, PageSettings } from './messages.js';
import { isBlocked, type OurWords, readOurWords } from './our-words.js';

interface WatchedGame<T extends GameTypes> extends LiveGame<T> {
  watch(record: GameRecord<T>): void;
}

/** Plays the page's games. It runs in a worker, so that the page stays lively while the computer thinks. */
export class PageRunner {
  // The page asks for these here, since only the worker has the word lists.
  readonly stickers = stickerBook;
  readonly isBlocked = isBlocked;
  private readonly replayer: Replayer;
  private readonly words: JuniorWords;
  private device: DeviceState = { now: 0, canHear: false, isKept: false };
  private game: ChildGame | PageBoard | undefined;

  constructor(settings: PageSettings) {
    const { dictionary: description, levels, removed } = settings;
    const given = levels && Dictionary.fromLevels(...levels);
    this.replayer = new Replayer({ given, isSpare: true });
    const dictionary = this.replayer.dictionaries.resolve(description, false);
    this.words = { description, dictionary, removed: new Set(removed) };
  }

  /** Undefined if the game to resume would not be played the same way now, as with other words or on another day. */
  start(request: GameRequest, device: DeviceState): GameUpdate | undefined {
    const [first, ...moves] = splitLines(request.resume, Infinity);
    try {
      if (request.mode === 'lineword' || request.mode === 'daily') {
        const { start, move } = LINEWORD_RECORDS;
        this.game = this.openBoard(request, first ? readRecord(first, start) : undefined);
        for (const line of moves) this.repeat<LineWord>(this.game, readRecord(line, move));
        if (first) this.game.note = 'The clock ran on while you were away.';
      } else {
        const { start, move } = WORDLINK_RECORDS;
        this.game = this.openChain(request, first ? readRecord(first, start) : undefined);
        for (const line of moves) this.repeat<WordLink>(this.game, readRecord(line, move));
      }
    } catch (error) {
      if (first) return undefined;
      throw error;
    }
    const update = this.act(undefined, device);
    const startLine = first ? '' : formatJsonLine(this.game.recorded.start);
    return { ...update, lines: startLine + update.lines };
  }

  act(intent: Intent, device: DeviceState): GameUpdate {
    const { game } = this;
    if (game === undefined) throw new Error('no game has been started');
    this.device = device;
    let lines: string;
    if (game instanceof ChildGame) {
      lines = play<WordLink>(game, typeof intent === 'string' ? game.act(intent) : undefined);
    } else {
      // The clock is read first, so that a key that comes after the time is up makes no move.
      lines = play<LineWord>(game, undefined);
      if (typeof intent === 'object') lines += play<LineWord>(game, game.act(intent));
    }
    const isOver = game.recorded.end !== null;
    return {
      view: game.view(),
      lines,
      ifInterrupted: isOver ? null : formatJsonLine(interruptedEnd(game)),
      staleInMs: isOver || game instanceof ChildGame ? Infinity : game.msUntilChange(),
    };
  }

  /** How the player of these games stands with a list. Undefined if they have tried none of its words. */
  progress(history: string, list: WeekList): ListProgress | undefined {
    return this.recordOf(history)
      .lists()
      .find(({ key }) => key === listKey(list.words));
  }

  readWords(text: string, isFromLink: boolean): OurWords {
    return readOurWords(text, isFromLink, this.words.dictionary);
  }

  private openBoard(request: GameRequest, start?: StartRecord<LineWord>): PageBoard {
    const { seed, name, date = request.date, id } = start ?? request;
    const terms = { seed, name, date, id, isDaily: request.mode === 'daily' };
    if (terms.isDaily && date !== request.date) throw new Error("it is another day's board");
    const past = { bests: request.keepsakes.bests, isRepeat: request.isRepeat };
    return new PageBoard(terms, this.wordsOf(start), past, () => this.device);
  }

  private openChain(request: GameRequest, start?: StartRecord<WordLink>): ChildGame {
    const { mode, lesson } = request;
    const { seed = request.seed, name, date, id } = start ?? request;
    let terms: ChildTerms = { ...JUNIOR_DEFAULTS, seed, name, date, id };
    if (mode === 'friend') {
      terms = { ...terms, opponent: 'input', equalTurns: start ? start.equalTurns : true };
    } else if (lesson && start) {
      terms = spellingTermsOf(start);
      if (listKey(terms.focus) !== listKey(lesson.words)) throw new Error('the words have changed');
    } else if (lesson) {
      const results = lesson.results.concat(
        this.recordOf(request.history).lessonOn(lesson).results,
      );
      const plan = planSpelling({ ...lesson, results }, { goal: JUNIOR_GOAL, seed }, this.words);
      terms = { ...plan, name, date, id };
    }
    const page = { stickers: stickerBook(request.keepsakes.words).found };
    return new ChildGame(terms, this.wordsOf(start), () => this.device.canHear, page);
  }

  private recordOf(history: string): SpellingRecord {
    const record = new SpellingRecord();
    for (const game of splitGames(history)) {
      const { recording } = this.replayer.replay(game);
      if (recording?.game === 'wordlink') record.add(recording);
    }
    return record;
  }

  /** A game that is taken up again keeps the words that it began with. */
  private wordsOf(start: GameTypes['setup'] | undefined): JuniorWords {
    if (start === undefined) return this.words;
    const dictionary = this.replayer.dictionaries.resolve(start.dictionary, false);
    return { ...this.words, description: start.dictionary, dictionary };
  }

  /** A stored move goes through the move maker again, so that the computer's later draws are those of an unbroken game. */
  private repeat<T extends GameTypes>(game: WatchedGame<T>, move: MoveRecord<T>): void {
    const { recorded, moveMaker } = game;
    this.device = { ...this.device, now: 'at' in move ? Number(move.at) : 0 };
    const line = JSON.stringify({ action: move.action, word: move.word });
    const again = recorded.play(moveMaker.computerMove?.() ?? moveMaker.moveFor(line));
    requireSame(again, move, ['action', 'word', 'faults', 'next']);
    game.watch(move);
  }
}

/** Gives the new lines of the transcript. */
function play<T extends GameTypes>(game: WatchedGame<T>, line: string | undefined): string {
  let lines = '';
  for (const record of step(game, line)) {
    game.watch(record);
    lines += formatJsonLine(record);
  }
  return lines;
}

function interruptedEnd(game: ChildGame | PageBoard): GameRecord<WordLink | LineWord> {
  if (game instanceof ChildGame) return { type: 'end', reason: 'interrupted', winner: null };
  const { at, score } = game.recorded.game;
  return { type: 'end', at, reason: 'interrupted', score };
}

function readRecord<R>(line: Line, schema: Checked<R>): R {
  const record = parseJson(String(line));
  if (isValid(schema, record)) return record;
  throw new Error('a stored record is damaged');
}
