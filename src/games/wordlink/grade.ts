import { countWhere } from '../../core/arrays.js';
import {
  type GameGrade,
  isAccepted,
  isRejected,
  type Mark,
  type PlayerGrade,
  type WordLinkMoveGrade,
} from '../../engine/measures.js';
import type { MoveRecord, WordLink } from '../../engine/records.js';
import type { Recording } from '../../engine/report.js';
import { Chain } from './chain.js';
import type { Player } from './records.js';
import { LinkWords } from './solver/adviser.js';
import { type Prospect, reviewChain } from './solver/hindsight.js';
import { WordPool } from './word-pool.js';

interface Turn {
  readonly move: MoveRecord<WordLink>;
  readonly mark: Mark | null;
  readonly betterLink?: number;
}

/** After a losing fault or a resignation, the game is the other player's. */
const FORFEITED: Prospect = { wins: true };

export function gradeWordLink(recording: Recording<WordLink>, nodes: number): GameGrade {
  const { start, end } = recording;
  const pool = WordPool.of(recording.dictionary, start.level, start.focus);
  const turns = markTurns(recording, pool, nodes);
  const first = gradePlayer(1, turns, recording);
  return {
    game: 'wordlink',
    measures: {
      seed: start.seed,
      words: first.words,
      rejected: first.rejected,
      level: start.level,
      retries: start.retries,
      goal: start.goal,
      opponent: start.players[1],
      winner: end?.winner,
      blunders: first.blunders,
      hints: first.hints,
      accuracy: first.accuracy,
    },
    players: [first, gradePlayer(2, turns, recording)],
    moves: () => nameBetterWords(turns, new Chain(pool, start.opening)),
  };
}

function markTurns(recording: Recording<WordLink>, pool: WordPool, nodes: number): Turn[] {
  const { start, moves, end } = recording;
  const turns = moves.filter(({ action }) => action === 'word' || action === 'resign');
  // With a goal, outlasting the other player is not the aim, so best play means nothing.
  if (start.goal !== undefined) return turns.map((move) => ({ move, mark: null }));
  const opening = start.opening ?? [];
  const words = opening.concat(turns.filter(isAccepted).map(({ word = '' }) => word));
  const prospects = reviewChain(pool, words, opening.length, nodes);
  const losingMove = end?.winner === null ? undefined : moves.at(-1);
  let position = 0;
  return turns.map((move) => {
    const before = prospects[position];
    if (isAccepted(move)) return mark(move, before, prospects[++position]);
    return move === losingMove ? mark(move, before, FORFEITED) : { move, mark: null };
  });
}

function mark(move: MoveRecord<WordLink>, before?: Prospect, after?: Prospect): Turn {
  if (after?.wins === false) return { move, mark: 'best' };
  if (before?.wins === false) return { move, mark: 'lost' };
  const betterLink = after?.wins === true ? before?.betterLink : undefined;
  return betterLink === undefined
    ? { move, mark: 'unknown' }
    : { move, mark: 'blunder', betterLink };
}

function gradePlayer(
  player: Player,
  turns: readonly Turn[],
  { start, moves }: Recording<WordLink>,
): PlayerGrade {
  const own = moves.filter((move) => move.player === player);
  const marked = (wanted: Mark): number =>
    countWhere(turns, (turn) => turn.move.player === player && turn.mark === wanted);
  const [best, blunders] = [marked('best'), marked('blunder')];
  return {
    player,
    words: countWhere(own, isAccepted),
    rejected: countWhere(own, isRejected),
    blunders: start.goal === undefined ? blunders : null,
    hints: countWhere(own, ({ action }) => action === 'hint'),
    accuracy: best + blunders > 0 ? best / (best + blunders) : null,
  };
}

function nameBetterWords(turns: readonly Turn[], chain: Chain): WordLinkMoveGrade[] {
  const linkWords = new LinkWords(chain);
  return turns.map(({ move, mark, betterLink }) => {
    const { player, word = null, faults } = move;
    const better = betterLink === undefined ? null : linkWords.first(betterLink);
    if (word !== null && isAccepted(move)) chain.push(word);
    return { player, word, faults, mark, better };
  });
}
