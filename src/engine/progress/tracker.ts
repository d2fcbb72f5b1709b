import type { Shelf } from '../../words/built-ins.js';
import type { Player } from '../play/players.js';
import type { GameTypes, StartRecord } from '../play/records.js';
import type { Recording } from '../replay/recording.js';

/**
 * How `report` follows a player through many games of one kind. `S` is the little that it keeps of
 * each game, and only the tracker that made one looks inside it.
 */
export interface Tracker<T extends GameTypes = GameTypes, S extends object = object> {
  /** Where its columns stand. Their order is public, so it does not follow the list of games. */
  readonly place: number;
  /** The game in a sentence, for someone who has never seen it. */
  readonly about: string;
  readonly figures: readonly Figure[];
  /** The one of them that is drawn week by week. */
  readonly charted: Figure;
  summarise(recording: Recording<T>, player: Player, shelf: Shelf): S;
  /** `games` is among the totals. A week in which that is 0 is left out. */
  total(games: readonly S[]): Totals;
  remarks(form: Form<S>): Remark[];
  /** Only a game that tests spelling has this. */
  readonly spelling?: {
    /** The week's words that a game was played with, if any. */
    listOf(start: StartRecord<T>): readonly string[] | undefined;
    of(summary: S): Spelling;
  };
  /** Tells the first `mostMoves` moves. Of an opponent's, it tells only the accepted words. */
  story(recording: Recording<T>, player: Player, mostMoves: number, shelf: Shelf): Story;
}

/** A number that a report gives for each player. */
export interface Figure {
  /** Its name in JSON and CSV. */
  readonly key: string;
  /** Above a column. */
  readonly heading: string;
  /** Beside the number, for a parent. */
  readonly label: string;
  readonly format: 'count' | 'share' | 'mean';
  readonly isWeekly: boolean;
  /** For a figure that counts the games which the others leave out: a sentence on which games those are. The figure is hidden while it is 0. */
  readonly leftOut?: string;
}

/** By the key of each figure. A share or a mean of nothing is null. */
export type Totals = Readonly<Record<string, number | null>>;

/** The games by which a player's present form is judged. */
export interface Form<S> {
  readonly latest: readonly S[];
  /** The first and the second half of the last few weeks. Both are empty with only one week. */
  readonly earlier: readonly S[];
  readonly later: readonly S[];
  /** The player's newest list, if they have had one. */
  readonly list: ListProgress | undefined;
}

/** Something that a teacher would want pointed out. */
export interface Remark {
  /** `steady` is no news to a teacher, but a parent would like to hear it. */
  readonly tone: 'help' | 'good' | 'steady';
  /** In two or three words. */
  readonly label: string;
  /** The facts behind it, as a sentence. */
  readonly evidence: string;
  /** What a parent can do about it. */
  readonly advice: string;
  /** For a remark that calls for help: how badly it is needed, from 0 to 1. */
  readonly need?: number;
  /** The words that it names, which a page must then show. */
  readonly words?: readonly string[];
}

/** How a word of a list was spelt: at the first try, at the second, or only once it had been shown. */
export type WordResult = 'right' | 'corrected' | 'copied';

/** `word` is what was meant, or null where that would be a guess. */
export interface Misspelling {
  readonly typed: string;
  readonly word: string | null;
}

/** What one game shows of a player's spelling. */
export interface Spelling {
  /** The words of the game's list that were answered. */
  readonly answers: readonly { readonly word: string; readonly result: WordResult }[];
  readonly misspellings: readonly Misspelling[];
}

/** How one player stands with a list of words. */
export interface ListProgress {
  /** The day on which anyone first played the list; null if no game of it has a date. */
  readonly date: string | null;
  readonly words: readonly WordProgress[];
}

export interface WordProgress {
  readonly word: string;
  /** From the latest game in which the word was answered, on any list. */
  readonly result: WordResult | null;
  /** Every miss of the word, oldest first. */
  readonly typed: readonly string[];
}

/** One game, for a parent to read. Text from a player is not yet escaped. */
export interface Story {
  /** Such as "27 points from 14 words". */
  readonly headline: string;
  readonly parts: readonly StoryPart[];
}

/** The moves that were made on one board, or all those of a game that has none. */
export interface StoryPart {
  /** Rows of letters. */
  readonly board?: readonly string[];
  readonly steps: readonly Step[];
}

export interface Step {
  /** `other` is an opponent's move, or a move that is neither right nor wrong. */
  readonly mark: 'right' | 'wrong' | 'helped' | 'other';
  readonly text: string;
  /** Whether `text` is a word from a player, which a page must screen before it shows it. */
  readonly isTyped: boolean;
  /** Says in words what the mark shows in colour. */
  readonly note: string;
  /** A word that was there to be played, and worth more. */
  readonly better?: string;
}
