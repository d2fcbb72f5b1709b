import { countWhere, groupBy } from '../core/arrays.js';
import { cachedOn, RecentCache } from '../core/cache.js';
import { isLetters } from '../core/word.js';
import { Friend } from '../games/wordlink/computer/friendly.js';
import { Chain, WordPool } from '../games/wordlink/rules/chain.js';
import { isHint, type WordLink } from '../games/wordlink/rules/records.js';
import type { Recording } from '../transcript/game-kind.js';
import { isAccepted, isRejected, type MoveRecord, type Player } from '../transcript/records.js';
import { isNear } from '../words/speller.js';

// One player's turns in a game of WordLink, and the slips in them. It says only what the records bear out.

/** `word` is what was meant, or null where that would be a guess. */
export interface Slip {
  readonly typed: string;
  readonly word: string | null;
}

/** What is kept of one player's game of WordLink. */
export interface TurnSummary {
  /** A turn is a player's moves up to and with an accepted word, or up to the end of the game. */
  readonly turns: number;
  /** The words that came with no mistake and no hint. */
  readonly firstTries: number;
  readonly words: number;
  readonly hints: number;
  readonly slips: readonly Slip[];
}

/** A class makes the same slips again and again, and the speller is slow. */
const SUGGESTIONS_KEPT = 100_000;
const recentSuggestions = cachedOn(() => new RecentCache<string[]>(SUGGESTIONS_KEPT));

export function summariseTurns(recording: Recording<WordLink>, player: Player): TurnSummary {
  const { start, dictionary } = recording;
  const summary = { turns: 0, firstTries: 0, words: 0, hints: 0, slips: [] as Slip[] };
  const played = new Set<string>();
  let moves: MoveRecord<WordLink>[] = [];
  let { next } = start;

  /** Asks the speller again, for a game that did not record what it suggested. */
  const firstChoiceFor = (typed: string): string | undefined => {
    const { letter } = next;
    const key = `${typed} ${letter ?? ''} ${start.level} ${start.focus?.join() ?? ''}`;
    const choices = recentSuggestions(dictionary).get(key, () => {
      const pool = WordPool.of(dictionary, start.level, start.focus);
      return new Friend(new Chain(pool, letter === null ? [] : [letter])).suggest(typed);
    });
    return choices.find((choice) => !played.has(choice));
  };
  const close = (word: string | undefined): void => {
    const slips = moves
      .filter(isRejected)
      .flatMap(({ word: typed = '', faults, suggestions }): Slip[] => {
        if (next.ask !== undefined) return [{ typed, word: next.ask }];
        if (!faults.includes('unknown-word') || !isLetters(typed)) return [];
        if (word === undefined) return [{ typed, word: null }];
        const likeliest = suggestions?.[0] ?? (isNear(typed, word) && firstChoiceFor(typed));
        return [{ typed, word: likeliest === word ? word : null }];
      });
    // Where a word is asked, a line that was no move is no try at it.
    const tries = moves.filter(({ action }) => next.ask === undefined || action !== 'invalid');
    summary.turns += Number(moves.length > 0);
    summary.words += Number(moves.some(isAccepted));
    summary.firstTries += Number(word !== undefined && tries.length === 1);
    summary.hints += countWhere(moves, isHint);
    for (const slip of slips) summary.slips.push(slip);
    moves = [];
  };

  for (const move of recording.moves) {
    // Leaving is no try at a word.
    if (move.player === player && move.action !== 'quit') moves.push(move);
    if (!isAccepted(move)) continue;
    close(move.word);
    played.add(move.word ?? '');
    next = move.next ?? next;
  }
  close(undefined);
  return summary;
}

/** The slips that meant one word, or else those with one spelling whose word is not known. */
export interface SlipCount {
  readonly word: string | null;
  readonly count: number;
  readonly players: number;
  /** Commonest first. */
  readonly tries: readonly string[];
}

/** Commonest first, from a list of slips for each player. */
export function countSlips(players: readonly (readonly Slip[])[]): SlipCount[] {
  const slips = players.flatMap((own, player) => own.map((slip) => ({ ...slip, player })));
  // The tilde keeps a slip whose word is not known apart from a real word with the same letters,
  // and sorts it after all words.
  return [...groupBy(slips, ({ word, typed }) => word ?? `~${typed}`)]
    .sort(([aKey, a], [bKey, b]) => b.length - a.length || (aKey < bKey ? -1 : 1))
    .map(([, group]) => ({
      word: group[0]?.word ?? null,
      count: group.length,
      players: new Set(group.map(({ player }) => player)).size,
      tries: [...groupBy(group, ({ typed }) => typed)]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([typed]) => typed),
    }));
}
