import { isJsonObject, type JsonObject } from '../../../core/json-lines.js';
import { countOf, percent } from '../../../core/text.js';
import { playerNamed } from '../../../transcript/records.js';
import { Replayer } from '../../../transcript/replay.js';
import { splitGames, type StoredGame } from '../../../transcript/splitter.js';
import { isHashOnly } from '../../../words/description.js';
import { BOARD_SIZE } from '../rules/board.js';
import { dailySeed } from '../rules/deal.js';
import type { LineWordState } from '../rules/game.js';
import { isCheat, type LineWord } from '../rules/records.js';
import type { RecordedLineWord } from '../rules/setup.js';
import { bestSequence } from '../solver/solve.js';
import { totalsOf } from '../solver/word-finder.js';
import { ENDINGS } from './wording.js';

/** What a player is told after a game of LineWord. */
export interface EndingView {
  /** Why the game ended, and its score beside the player's best. */
  readonly headline: string;
  /** The most that as many words could have scored on the same boards. */
  readonly par: string | undefined;
  /** In the order found. */
  readonly found: readonly string[];
  /** Why the score sets no best, where the player would wonder. */
  readonly noBest: string | undefined;
  /** For a daily game: a line to send to a friend. */
  readonly share: string | undefined;
}

/** What only the front end knows about a game. */
export interface EndingFacts extends LookBack {
  /** A game that is not saved sets no best. */
  readonly isSaved: boolean;
  /** The date of a daily game. */
  readonly daily: string | undefined;
}

export function viewEnding(
  recorded: RecordedLineWord,
  { reason, score }: LineWord['ending'],
  { best, isRepeat, isSaved, daily }: EndingFacts,
): EndingView {
  const { game, setup } = recorded;
  const cause = game.hasCheated ? 'You saw the answers' : 'You had played this board';
  const knewWords = game.hasCheated || isRepeat;
  const isBest = isSaved && !knewWords && isFairlyDealt(setup) && score > (best ?? 0);
  return {
    headline: `${ENDINGS[reason]} Score: ${score}${compareWithBest(best, isBest)}`,
    par: describePar(game),
    found: [...game.found],
    noBest: knewWords ? `${cause}, so this score sets no best.` : undefined,
    share: daily === undefined ? undefined : lineToShare(daily, recorded, isRepeat),
  };
}

function compareWithBest(best: number | undefined, isBest: boolean): string {
  if (best === undefined) return isBest ? '. That is the score to beat!' : '';
  return isBest ? `. A new best! It was ${best}.` : `. Your best is ${best}.`;
}

function describePar({ dictionary, boards, found, score }: LineWordState): string | undefined {
  if (found.size === 0) return undefined;
  const best = boards.flatMap(({ board, words }) =>
    bestSequence(dictionary, board, BOARD_SIZE, words),
  );
  const { total } = totalsOf(best);
  return `With ${countOf(found.size, 'word')}, the most possible here is ${total}. You scored ${percent(score / total, '')} of that.`;
}

/** For a friend who has yet to play, so it gives no word away. */
function lineToShare(date: string, { game, setup }: RecordedLineWord, isRepeat: boolean): string {
  const longest = [...game.found].reduce((most, { length }) => Math.max(most, length), 0);
  const facts = [
    countOf(game.score, 'point'),
    countOf(game.found.size, 'word'),
    ...(longest === 0 ? [] : [`longest ${longest} letters`]),
    ...(isRepeat ? ['played before'] : []),
    ...(game.hasCheated ? ['with a cheat'] : []),
    ...(setup.clock === 'script' ? ['on the script clock'] : []),
  ];
  return `LineWord daily ${date}: ${facts.join(', ')}`;
}

// A best is worked out from the saved games, so there is no table of bests to go stale or to lock. To
// be quick, games are replayed from the highest stated score down, until one is verified.

/** So that a file full of false scores cannot hold up the end of a game. */
const MOST_FALSE_SCORES = 50;

/** What a player's saved games say about a game that they have just begun. */
export interface LookBack {
  /** Their best score on the same terms, on any seed. */
  readonly best: number | undefined;
  /** Whether it is a daily board that they have played before. */
  readonly isRepeat: boolean;
}

export function lookBack(savedGames: string, recorded: RecordedLineWord): LookBack {
  const { seed, name } = recorded.setup;
  const dailiesPlayed = new Map<unknown, unknown>();
  const rivals: StoredGame[] = [];
  for (const game of splitGames(savedGames)) {
    const { start, end } = game;
    if (start?.game !== 'lineword' || end === undefined) continue;
    if (playerNamed(name ?? '', start) === undefined) continue;
    // Only the first game on a daily board counts, since its end gives words away.
    // A page may have sent that game twice, under one id.
    if (dailiesPlayed.has(start.seed) && dailiesPlayed.get(start.seed) !== (start.id ?? '')) {
      continue;
    }
    if (String(start.seed).startsWith(dailySeed(''))) dailiesPlayed.set(start.seed, start.id);
    if (hasSameTerms(start, recorded.setup)) rivals.push(game);
  }
  return { best: bestOf(rivals, recorded), isRepeat: dailiesPlayed.has(seed) };
}

function bestOf(games: StoredGame[], { game, setup }: RecordedLineWord): number | undefined {
  const given = isHashOnly(setup.dictionary) ? game.dictionary : undefined;
  const replayer = new Replayer({ given });
  const scoreOf = ({ end }: StoredGame): number => Number(end?.score) || 0;
  let failures = 0;
  for (const stored of games.sort((first, second) => scoreOf(second) - scoreOf(first))) {
    const { recording } = replayer.replay(stored);
    if (recording?.game === 'lineword' && !recording.moves.some(isCheat)) {
      return recording.end.score;
    }
    if (recording === null && ++failures === MOST_FALSE_SCORES) break;
  }
  return undefined;
}

/** Whether a score on this board and clock could be set beside others. */
function isFairlyDealt({ boardFrom, clock }: JsonObject | LineWord['setup']): boolean {
  return boardFrom === 'seed' && clock === 'real';
}

function hasSameTerms(start: JsonObject, setup: LineWord['setup']): boolean {
  return (
    isFairlyDealt(start) &&
    start.seconds === setup.seconds &&
    start.maxMoves === setup.maxMoves &&
    isJsonObject(start.dictionary) &&
    start.dictionary.sha256 === setup.dictionary.sha256
  );
}
