import { countWhere, itemAt } from '../../core/arrays.js';
import { lazy } from '../../core/cache.js';
import type { GameGrade, Grader } from '../../engine/grade/grader.js';
import { countMoves, type PlayerGrade } from '../../engine/grade/measures.js';
import { type Player, PLAYERS } from '../../engine/play/players.js';
import { isAccepted, type MoveRecord } from '../../engine/play/records.js';
import type { Recording } from '../../engine/replay/recording.js';
import { Chain } from './chain.js';
import { isHint, type Mark, otherPlayer, type WordLink } from './records.js';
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

export const WORDLINK_GRADER: Grader<WordLink> = {
  terms: ({ seed, level, retries, goal, players, focus, opening, names }, player) => ({
    seed,
    level,
    retries,
    goal,
    opponent: players[otherPlayer(player) - 1],
    focus: focus?.length ?? 0,
    opening: opening?.length ?? 0,
    opponentName: names?.[otherPlayer(player) - 1],
  }),
  counts({ moves, end }, player) {
    const own = moves.filter((move) => move.player === player);
    const winner = end?.winner && (end.winner === player ? 1 : 2);
    return Object.assign(countMoves(own), { winner, hints: countWhere(own, isHint) });
  },
  search,
};

function search(
  recording: Recording<WordLink>,
  player: Player,
  nodes: number,
): GameGrade<WordLink> {
  const { start, end } = recording;
  const pool = WordPool.of(recording.dictionary, start.level, start.focus);
  const turns = markTurns(recording, pool, nodes);
  const players = PLAYERS.map((each) => gradePlayer(each, turns, recording));
  const own = itemAt(players, player - 1);
  return {
    measures: {
      blunders: own.blunders,
      accuracy: own.accuracy,
      held: start.goal === undefined ? wordsHeld(turns, player) : null,
      opponentBlunders: itemAt(players, otherPlayer(player) - 1).blunders,
    },
    players,
    review: lazy(() => {
      const moves = nameBetterWords(turns, new Chain(pool, start.opening));
      const place = moves.findLastIndex(
        (move) => move.player === player && move.mark === 'blunder',
      );
      const { word = null, better } = moves[place] ?? {};
      const isDeciding = better && end?.winner === otherPlayer(player);
      return {
        moves,
        numbers: turns.map(({ move }) => move.n),
        deciding: isDeciding ? { n: itemAt(turns, place).move.n, word, better } : null,
      };
    }),
  };
}

/** A player's accepted words before the game was lost to them. */
function wordsHeld(turns: readonly Turn[], player: Player): number {
  let held = 0;
  for (const { move, mark } of turns) {
    if (move.player !== player) continue;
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
  const { words, rejected } = countMoves(own);
  const [best, blunders] = [marked('best'), marked('blunder')];
  return {
    player,
    words,
    rejected,
    blunders: start.goal === undefined ? blunders : null,
    hints: countWhere(own, isHint),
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
