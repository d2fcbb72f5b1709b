import { RecentCache } from '../../../core/cache.js';
import { isLetters } from '../../../core/word.js';
import type { Recording } from '../../../transcript/game-kind.js';
import {
  isAccepted,
  isRejected,
  type MoveRecord,
  type Player,
} from '../../../transcript/records.js';
import type { BuiltIns } from '../../../words/built-ins.js';
import { isNear } from '../../../words/speller.js';
import { Friend } from '../computer/friendly.js';
import { isJuniorGame } from '../computer/junior.js';
import { Chain, WordPool } from '../rules/chain.js';
import type { WordLink } from '../rules/records.js';

// What a recorded game shows of one player's spelling. It says only what the records bear out.

type TurnMove = MoveRecord<WordLink>;

/** How a word of a list was spelt: at the first try, at the second, or only once it had been shown. */
export type WordResult = 'right' | 'corrected' | 'copied';

/** `word` is what was meant, or null where that would be a guess. */
export interface Misspelling {
  readonly typed: string;
  readonly word: string | null;
}

/** A player's moves up to and with an accepted word, or up to the end of the game. */
export interface SpellingTurn {
  readonly moves: readonly TurnMove[];
  /** The accepted word; undefined for a turn that was not finished. */
  readonly word: string | undefined;
  /** Null where that cannot be told, as when the word followed a slip that may have meant another. */
  readonly result: WordResult | null;
  /** Whether the word came with no mistake and no hint. */
  readonly isFirstTry: boolean;
  readonly misspellings: readonly Misspelling[];
}

/** A class makes the same slips again and again, and the speller is slow. */
const SUGGESTIONS_KEPT = 100_000;
const recentSuggestions = (): RecentCache<string[]> => new RecentCache(SUGGESTIONS_KEPT);

/** For a turn that asked for its word, and ended with it. A line that was no move is no try. */
function resultOfAsking(moves: readonly TurnMove[]): WordResult {
  const tries = moves.filter(({ action }) => action !== 'invalid');
  if (tries.length === 1) return 'right';
  return tries.length === 2 && tries[0]?.action === 'word' ? 'corrected' : 'copied';
}

export function readTurns(
  recording: Recording<WordLink>,
  player: Player,
  builtIns: BuiltIns,
): SpellingTurn[] {
  const { start, moves } = recording;
  const turns: SpellingTurn[] = [];
  const seen = new Seen(recording, builtIns);
  let own: TurnMove[] = [];
  let { next } = start;
  const close = (word: string | undefined): void => {
    if (own.length === 0) return;
    turns.push(
      start.format === 2
        ? askedTurn(own, word, next.ask ?? '')
        : seen.freeTurn(own, word, next.letter),
    );
    own = [];
  };
  for (const move of moves) {
    // Leaving is no try at a word.
    if (move.player === player && move.action !== 'quit') own.push(move);
    if (!isAccepted(move)) continue;
    close(move.word);
    seen.played.add(move.word ?? '');
    next = move.next ?? next;
  }
  close(undefined);
  return turns;
}

function askedTurn(
  moves: readonly TurnMove[],
  word: string | undefined,
  asked: string,
): SpellingTurn {
  const misspellings = moves
    .filter(isRejected)
    .map((move) => ({ typed: move.word ?? '', word: asked }));
  const result = word === undefined ? null : resultOfAsking(moves);
  return { moves, word, result, isFirstTry: result === 'right', misspellings };
}

/** Follows a game in which the player chose their own words, with all that was put before their eyes. */
class Seen {
  readonly played = new Set<string>();
  private readonly shown = new Set<string>();

  constructor(
    private readonly recording: Recording<WordLink>,
    private readonly builtIns: BuiltIns,
  ) {}

  freeTurn(
    moves: readonly TurnMove[],
    word: string | undefined,
    letter: string | null,
  ): SpellingTurn {
    // In `junior`, a turn's first hint shows only blanks.
    const clues = isJuniorGame(this.recording.start) ? 1 : 0;
    const hints = moves.flatMap(({ hint }) => hint ?? []).slice(clues);
    for (const shown of hints.concat(moves.flatMap(({ suggestions = [] }) => suggestions))) {
      this.shown.add(shown);
    }
    const misspellings = moves.flatMap(({ word: typed = '', faults, suggestions }) => {
      if (!faults.includes('unknown-word') || !isLetters(typed)) return [];
      const isMeant =
        word !== undefined &&
        (suggestions ? suggestions[0] === word : this.isFirstChoice(word, typed, letter));
      return { typed, word: isMeant ? word : null };
    });
    return {
      moves,
      word,
      result: word === undefined ? null : this.resultOf(word, moves, misspellings),
      isFirstTry: word !== undefined && moves.length === 1,
      misspellings,
    };
  }

  private resultOf(
    word: string,
    moves: readonly TurnMove[],
    misspellings: readonly Misspelling[],
  ): WordResult | null {
    if (this.shown.has(word)) return 'copied';
    if (misspellings.some((slip) => slip.word === word)) return 'corrected';
    return moves.some(isRejected) ? null : 'right';
  }

  /** Asks the speller again, for a game that did not record what it suggested. */
  private isFirstChoice(word: string, typed: string, letter: string | null): boolean {
    const { dictionary, start } = this.recording;
    const key = `${typed} ${letter ?? ''} ${start.level} ${start.focus?.join() ?? ''}`;
    const ask = (): string[] => {
      const chain = new Chain(
        WordPool.of(dictionary, start.level, start.focus),
        letter === null ? [] : [letter],
      );
      return new Friend(chain, this.builtIns).suggest(typed);
    };
    if (!isNear(typed, word)) return false;
    const choices = dictionary.derived(recentSuggestions).get(key, ask);
    return choices.find((choice) => !this.played.has(choice)) === word;
  }
}

/** The words of the game's list that were answered, each with how it went. */
export function answersIn(
  turns: readonly SpellingTurn[],
  list: readonly string[] = [],
): [string, WordResult][] {
  return turns.flatMap(({ word = '', result }) =>
    result && list.includes(word) ? [[word, result]] : [],
  );
}
