// What a front end draws a young child's game from. All of it is plain data.

/** A word, with its picture if it has one. */
export interface Card {
  readonly word: string;
  readonly picture: string | undefined;
}

/** What the child is asked now. */
export interface TurnView {
  /** Whose turn it is, in a game for two. */
  readonly who: string | undefined;
  /** The letter that the word must start with; null if any word will do. */
  readonly letter: string | null;
  /** Whether one of the week's words can be played. */
  readonly fitsFocus: boolean;
  /** The letters typed so far. */
  readonly draft: string;
}

/** What the child is told about one record. */
export type News =
  | { readonly kind: 'welcome'; readonly greeting: string; readonly goal: number }
  /** A turn's first hint. Only the letters of `shown` may be seen, and the rest of the word are blanks. */
  | { readonly kind: 'clue'; readonly card: Card; readonly shown: string }
  | { readonly kind: 'answer'; readonly card: Card }
  | { readonly kind: 'not-a-word' }
  | { readonly kind: 'reply'; readonly card: Card }
  | SuccessNews
  | SlipNews
  | EndNews;

export interface SuccessNews {
  readonly kind: 'success';
  readonly card: Card;
  readonly praise: string;
  /** How many words this player has now spelt. */
  readonly count: number;
  readonly goal: number;
}

/** It does not hold what was typed, since a child is never shown their own slip again. */
export interface SlipNews {
  readonly kind: 'slip';
  readonly cause: 'wrong-letter' | 'repeated' | 'unknown-word';
  readonly suggestions: readonly Card[];
  /** Only where slips are counted, and the game goes on. */
  readonly triesLeft: number | undefined;
  /** Whether the child seems stuck, and should be reminded that there is help. */
  readonly offersHelp: boolean;
}

export interface EndNews {
  readonly kind: 'end';
  readonly hasReachedGoal: boolean;
  /** The letter for which no word was left, if that ended the game. */
  readonly lastLetter: string | undefined;
  readonly cheer: string;
  /** The words that the children spelt, in order. */
  readonly spelt: readonly Card[];
  /** In a game with words of the week: how many there are, and those that were not spelt. */
  readonly focus: { readonly size: number; readonly left: readonly string[] } | undefined;
}
