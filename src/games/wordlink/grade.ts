import { countWhere } from '../../core/arrays.js';
import { countMoves, type GameGrade, type PlayerGrade } from '../../engine/grade/measures.js';
import { isAccepted, isRejected, type MoveRecord } from '../../engine/play/records.js';
import type { Recording } from '../../engine/replay/recording.js';
import { Chain } from './chain.js';
import type { Mark, Player, WordLink } from './records.js';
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

export function gradeWordLink(recording: Recording<WordLink>, nodes: number): GameGrade<WordLink> {
  const { start, moves, end } = recording;
  const pool = WordPool.of(recording.dictionary, start.level, start.focus);
  const turns = markTurns(recording, pool, nodes);
  const [first, second] = [gradePlayer(1, turns, recording), gradePlayer(2, turns, recording)];
  const { invalid, forfeit } = countMoves(moves.filter(({ player }) => player === 1));
  return {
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
      invalid,
      forfeit,
      focus: start.focus?.length ?? 0,
      opening: start.opening?.length ?? 0,
      held: start.goal === undefined ? wordsHeld(turns) : null,
      opponentName: start.names?.[1],
      opponentBlunders: second.blunders,
    },
    players: [first, second],
    moves: () => nameBetterWords(turns, new Chain(pool, start.opening)),
  };
}

/** Player 1's accepted words before the game was lost to them. */
function wordsHeld(turns: readonly Turn[]): number {
  let held = 0;
  for (const { move, mark } of turns) {
    if (move.player !== 1) continue;
    if (mark === 'blunder' || mark === 'lost') break;
    if (isAccepted(move)) held++;
  }
  return held;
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

function nameBetterWords(turns: readonly Turn[], chain: Chain): WordLink['moveGrade'][] {
  const linkWords = new LinkWords(chain);
  return turns.map(({ move, mark, betterLink }) => {
    const { player, word = null, faults } = move;
    const better = betterLink === undefined ? null : linkWords.first(betterLink);
    if (word !== null && isAccepted(move)) chain.push(word);
    return { player, word, faults, mark, better };
  });
}
