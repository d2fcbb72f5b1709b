import type { Level } from '../core/word.js';
import type { LineWord } from '../games/lineword/rules/records.js';
import type { OpponentName, WordLink } from '../games/wordlink/rules/records.js';
import type { GradeRecord } from '../grade/grade.js';
import type { Status } from '../transcript/game-kind.js';
import type { GameRecord, GameTypes, Player } from '../transcript/records.js';
import type { Problem, ReplayRecord } from '../transcript/replay.js';
import type { Session } from '../transcript/session.js';

// What a caller of the library sees. Each option means what its flag does.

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
