// The library. Whatever is exported here is kept for ever. Each option means what its flag does.
import { badOption } from './core/errors.js';
import { isJsonObject } from './core/json-lines.js';
import { Options } from './core/options.js';
import { freshSeed } from './core/random.js';
import { listOf } from './core/text.js';
import { DEFAULT_LEVEL, isWord, type Level, LEVELS, normalise } from './core/word.js';
import { lineWordForProgram } from './games/lineword/rules/for-programs.js';
import type { LineWord } from './games/lineword/rules/records.js';
import { readLineWordTerms, setUpLineWord } from './games/lineword/rules/setup.js';
import { answer, type LineWordSolution, readQuestion } from './games/lineword/solver/solve.js';
import { WordPool } from './games/wordlink/rules/chain.js';
import {
  readSolveBudget,
  solveChain,
  wordLinkForProgram,
  type WordLinkSolution,
} from './games/wordlink/rules/for-programs.js';
import type { OpponentName, WordLink } from './games/wordlink/rules/records.js';
import { readWordLinkTerms, setUpWordLink } from './games/wordlink/rules/setup.js';
import { gradeGame, gradeRecord, type GradeRecord, readGradeTerms } from './grade/grade.js';
import { type Picked, Selection } from './grade/selection.js';
import type { Status } from './transcript/game-kind.js';
import type { GameRecord, GameTypes, Player } from './transcript/records.js';
import {
  absentGame,
  type Problem,
  Replayer,
  replayRecord,
  type ReplayRecord,
} from './transcript/replay.js';
import { openSession, type Session } from './transcript/session.js';
import { splitGames, type StoredGame } from './transcript/splitter.js';
import { BUILT_IN_NAMES, ENGLISH_1, findBuiltIn, KIDS_1, loadBuiltIn } from './words/built-ins.js';
import { described } from './words/description.js';
import type { Dictionary as WordList } from './words/dictionary.js';
import { readList } from './words/reader/read-list.js';

export { type ErrorCode, WordGamesError } from './core/errors.js';
export type { Level } from './core/word.js';
export type { JsonMove } from './transcript/input-line.js';
export type { ReplayRecord } from './transcript/replay.js';
export type { LineWordSolution } from './games/lineword/solver/solve.js';
export type { WordLinkSolution } from './games/wordlink/rules/for-programs.js';

/** A set of words, each at level 1 or 2. It never changes. */
export interface Dictionary {
  readonly size: number;
  /** The words that stand alone in its file and were not taken, sorted. `all` takes them. */
  readonly leftOut: readonly string[];
  /** Null for a word that it lacks. */
  levelOf(word: string): Level | null;
  /** All of them, sorted. */
  words(): string[];
}

export interface DictOption {
  /** A built-in list, such as `kids` or `english@1`, or a result of `parseDictionary`. */
  readonly dict?: string | Dictionary;
}

interface PlayOptions extends DictOption {
  readonly seed?: string;
  readonly maxMoves?: number;
  readonly name?: string;
  /** As YYYY-MM-DD. */
  readonly date?: string;
}

export interface WordLinkOptions extends PlayOptions {
  readonly players?: Player;
  readonly level?: Level;
  readonly opponent?: OpponentName;
  readonly retries?: number;
  readonly goal?: number;
  readonly focus?: readonly string[];
  readonly opening?: number;
  /** The words already played, in place of an `opening`. Player 1 moves next. */
  readonly chain?: readonly string[];
}

export interface LineWordOptions extends PlayOptions {
  /** 25 letters, row by row, or the five rows. */
  readonly board?: string | readonly string[];
  readonly seconds?: number;
  readonly untimed?: boolean;
}

export interface SolveWordLinkOptions extends DictOption {
  readonly level?: Level;
  readonly budget?: number;
}

export interface SolveLineWordOptions extends Pick<LineWordOptions, 'dict' | 'seed' | 'board'> {
  readonly rows?: number;
  readonly best?: number;
}

export interface GradeOptions extends DictOption {
  readonly name?: string;
  /** Tests such as `score>=10`. Only the games that meet them are graded. */
  readonly where?: readonly string[];
  /** Tests that a game must meet to pass. */
  readonly require?: readonly string[];
  readonly budget?: number;
}

export interface ParseOptions {
  /** Names the list in messages. Its ending may tell what kind of file it is. */
  readonly filename?: string;
  readonly column?: string | number;
  /** Takes every word that stands alone, from every column and list, and ignores levels. */
  readonly all?: boolean;
  /** For words that carry none. */
  readonly level?: Level;
}

export type WordLinkGame = Session<WordLink>;
export type LineWordGame = Session<LineWord>;
export type WordLinkRecord = GameRecord<WordLink>;
export type LineWordRecord = GameRecord<LineWord>;

// A test of `status`, and then of `game`, narrows these.

interface Verified {
  readonly status: 'verified';
  readonly problem: null;
}

interface Unverified {
  readonly status: Exclude<Status, 'verified'>;
  readonly problem: Problem;
}

type Graded<T extends GameTypes> = GradeRecord<T> &
  Verified & { readonly game: T['setup']['game']; readonly moves: readonly T['moveGrade'][] };

/** A game's record in `replay --json`. */
export type ReplayResult = ReplayRecord & (Verified | Unverified);

/** A game's record in `grade --json`. */
export type GradeResult =
  | Graded<WordLink>
  | (Graded<LineWord> & { readonly score: number })
  | (GradeRecord<WordLink | LineWord> & Unverified);

const PLAY_OPTIONS = ['dict', 'seed', 'maxMoves', 'name', 'date'];

/** Starts a game of WordLink, by default on `kids` against `first`. */
export function startWordLink(options: WordLinkOptions = {}): WordLinkGame {
  const given = Options.of(options, [
    ...PLAY_OPTIONS,
    'players',
    'level',
    'opponent',
    'retries',
    'goal',
    'focus',
    'opening',
    'chain',
  ]);
  if (given.has('chain') && given.has('opening')) throw given.conflict('chain', 'opening');
  const settings = {
    ...readWordLinkTerms(given),
    focus: readFocusWords(given),
    chain: given.texts('chain'),
  };
  const recorded = setUpWordLink(settings, described(readDict(given) ?? loadBuiltIn(KIDS_1)));
  return openSession(wordLinkForProgram(recorded));
}

/** Starts a game of LineWord, by default on `english`. Time moves only by the `at` of a move. */
export function startLineWord(options: LineWordOptions = {}): LineWordGame {
  const given = Options.of(options, [...PLAY_OPTIONS, 'board', 'seconds', 'untimed']);
  const settings = { ...readLineWordTerms(given), clock: 'script' } as const;
  const recorded = setUpLineWord(settings, described(readDict(given) ?? loadBuiltIn(ENGLISH_1)));
  return openSession(lineWordForProgram(recorded));
}

/** Says who wins with best play after these words, and with which words. */
export function solveWordLink(
  chain: readonly string[],
  options: SolveWordLinkOptions = {},
): WordLinkSolution {
  const given = Options.of(options, ['dict', 'level', 'budget']);
  const level = given.choice('level', LEVELS) ?? DEFAULT_LEVEL;
  const pool = WordPool.of(readDict(given) ?? loadBuiltIn(KIDS_1), level);
  return solveChain(new Options({ chain }).texts('chain'), pool, readSolveBudget(given));
}

/** Lists the words of a board. */
export function solveLineWord(options: SolveLineWordOptions = {}): LineWordSolution {
  const given = Options.of(options, ['dict', 'seed', 'board', 'rows', 'best']);
  return answer(
    readQuestion(given),
    given.seed() ?? freshSeed(),
    readDict(given) ?? loadBuiltIn(ENGLISH_1),
  );
}

/** Checks each game of a transcript against the rules. With `dict`, each must have used it. */
export function replay(jsonl: string, options: DictOption = {}): ReplayResult[] {
  const replayer = new Replayer({ given: readDict(Options.of(options, ['dict'])) });
  const games = gamesIn(jsonl);
  const verdicts =
    games.length === 0 ? [absentGame('-')] : games.map((game) => replayer.replay(game));
  return verdicts.map((verdict) => copyOf(replayRecord(verdict)) as ReplayResult);
}

/** Replays each game of a transcript, and measures it against best play. */
export function grade(jsonl: string, options: GradeOptions = {}): GradeResult[] {
  const given = Options.of(options, ['dict', 'name', 'where', 'require', 'budget']);
  const terms = readGradeTerms(given);
  const replayer = new Replayer({ given: readDict(given) });
  // There is no exit code to tell of text that belongs to no game, so it stays in, as an invalid game.
  const selection = new Selection(terms, replayer, true);
  const games = gamesIn(jsonl);
  const resultOf = ({ verdict, review }: Picked): GradeResult =>
    copyOf(gradeRecord(gradeGame(verdict(), terms, review))) as GradeResult;
  const results = games.flatMap((game) => {
    const picked = selection.pick(game);
    return picked ? resultOf(picked) : [];
  });
  if (results.length > 0) return results;
  // An empty array would pass `every(({ passed }) => passed)`, even after a typo in a name.
  const why = games.length > 0 ? 'no game fits "name" and "where"' : undefined;
  return [resultOf({ verdict: () => absentGame('-', why) })];
}

/** Reads a word list as `dict import` does. */
export function parseDictionary(
  content: string | Uint8Array | ArrayBuffer,
  options: ParseOptions = {},
): Dictionary {
  const given = Options.of(options, ['filename', 'column', 'all', 'level']);
  const column =
    typeof given.value('column') === 'number'
      ? String(given.integer('column', 1))
      : given.text('column');
  const { dictionary, leftOut } = readList(asBytes(content), {
    source: given.text('filename') ?? 'The list',
    level: given.choice('level', LEVELS),
    column,
    all: given.isOn('all'),
    advise: (option) => `give the option "${option}"`,
  });
  const sorted = Object.freeze(leftOut.toSorted());
  // Vue wraps its state in a `Proxy`, which wraps nested objects too. Getters and functions are safe from that.
  return Object.freeze({
    size: dictionary.size,
    get leftOut() {
      return sorted;
    },
    levelOf: (word: unknown) =>
      typeof word === 'string' ? (dictionary.levelOf(normalise(word)) ?? null) : null,
    words: () => dictionary.entries().map(({ word }) => word),
    [UNWRAP]: () => dictionary,
  });
}

/** The key under which a result of `parseDictionary` gives its words to a game. */
const UNWRAP = Symbol('dictionary');

function isParsed(value: unknown): value is { [UNWRAP](): WordList } {
  return isJsonObject(value) && UNWRAP in value;
}

/** The option `dict`. Undefined if it is not given. */
function readDict(given: Options): WordList | undefined {
  const value = given.value('dict');
  if (value === undefined) return undefined;
  if (isParsed(value)) return value[UNWRAP]();
  const builtIn = typeof value === 'string' ? findBuiltIn(value) : undefined;
  if (builtIn !== undefined) return loadBuiltIn(builtIn);
  const wanted = listOf([...BUILT_IN_NAMES, 'a result of parseDictionary'], 'or');
  throw given.refuse('dict', wanted, value);
}

function asBytes(content: unknown): Uint8Array {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) {
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  }
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw badOption('A word list is text, or the bytes of a file.');
}

function gamesIn(jsonl: unknown): StoredGame[] {
  if (typeof jsonl !== 'string') throw badOption('A transcript is text, a record on each line.');
  return splitGames(jsonl);
}

/** Copying through JSON gives exactly the record that the command prints, and shares no object with a game. */
function copyOf(record: object): unknown {
  return JSON.parse(JSON.stringify(record));
}

function readFocusWords(given: Options): string[] | undefined {
  if (!given.has('focus')) return undefined;
  const words = given.texts('focus').map(normalise);
  const stray = words.find((word) => !isWord(word));
  if (stray !== undefined) throw given.refuse('focus', 'words of the letters a to z', stray);
  if (words.length === 0) throw badOption('"focus" has no words. Add some, or leave it out.');
  return words;
}
