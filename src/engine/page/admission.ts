import { itemAt, sumOf } from '../../core/arrays.js';
import { formatJsonLine, shallow } from '../../core/json.js';
import { MAX_NAME_CHARACTERS, MAX_RECORD_BYTES } from '../../core/limits.js';
import { splitLines } from '../../core/lines.js';
import type { Checked } from '../../core/schema.js';
import { formatNumber } from '../../core/text.js';
import { MAX_RECORDED_CHANGES } from '../../words/description.js';
import type { ReplayedGame } from '../kind.js';
import type { GameTypes } from '../play/records.js';
import type { ReplayServices } from '../replay/rerun.js';
import { checkedStart, GameSplitter, replayStored } from '../replay/stored-games.js';

// Decides whether games that were posted to the server may be saved. The cheap checks come first, so
// that the cost of a replay is bounded before it begins.

const MOST_GAMES = 50;
const MOST_LINES = 3000;
const ID = /^[\w-]{1,64}$/;

/** The games of a posted text. If any is not one that a page could have made, it gives the reason instead. */
export function admitGames(text: string, services: ReplayServices): ReplayedGame[] | string {
  const lines = splitLines(text, MAX_RECORD_BYTES);
  if (lines.length > MOST_LINES) return `it has over ${formatNumber(MOST_LINES)} lines`;
  const splitter = new GameSplitter('-');
  const stored = splitter.take(lines).concat(splitter.finish());
  if (stored.length === 0) return 'it holds no game';
  if (stored.length > MOST_GAMES) return `it holds over ${MOST_GAMES} games`;
  const games: ReplayedGame[] = [];
  for (const game of stored) {
    const start = checkedStart(game, services.games);
    if (start === undefined) return `line ${game.line} is no start record`;
    if (!hasPagesTerms(start.record) || !start.kind.isOfferedByPage(start.record)) {
      return `the page starts no game on the terms of line ${game.line}`;
    }
    const { problem, recording } = itemAt(replayStored(game, services), 0);
    if (problem !== null || recording === null) {
      return `line ${problem?.line ?? game.line}: ${problem?.message ?? ''}`;
    }
    if (recording.moves.some(({ forfeit }) => forfeit !== undefined)) {
      return 'the page makes no forfeit';
    }
    games.push(recording);
  }
  return games;
}

function hasPagesTerms({
  id = '',
  name = '',
  maxMoves,
  dictionary: { add, remove },
}: GameTypes['setup']): boolean {
  const changes = sumOf([add?.[1], add?.[2], remove], (words) => words?.length ?? 0);
  return (
    ID.test(id) &&
    name.length <= MAX_NAME_CHARACTERS &&
    maxMoves === undefined &&
    changes <= MAX_RECORDED_CHANGES
  );
}

/** A game's lines, without any field that a client has added of its own. */
export function transcriptOf({ kind, start, moves, end }: ReplayedGame): string {
  const lineOf = (record: object | null, { schema }: Checked<unknown>): string => {
    const known = Object.entries(record ?? {}).filter(([field]) =>
      Object.hasOwn(schema.properties, field),
    );
    return formatJsonLine(
      Object.fromEntries(known.map(([field, value]) => [field, shallow(value)])),
    );
  };
  const { records } = kind;
  return [
    lineOf(start, records.start),
    ...moves.map((move) => lineOf(move, records.move)),
    lineOf(end, records.end),
  ].join('');
}
