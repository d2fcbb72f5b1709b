import { itemAt } from '../core/arrays.js';
import { formatJsonLine } from '../core/json.js';
import { isStop } from './game.js';
import type { GameGrade, Recording } from './kind.js';
import { type LineSource, playMatch, type Turns, type Watcher } from './match.js';
import type { Forfeit, GameRecord, GameTypes, MoveRecord } from './records.js';
import type { Table } from './session.js';
import type { Scoring } from './standings.js';

/** How programs play a game in a match, and what it is worth to them. */
export interface Contest<T extends GameTypes> {
  /** The place, among the game's bots, of the one that this is for. */
  moverOf(next: T['next']): number;
  /** The move that stands for a bot's own; undefined if it asks for help. */
  allow(move: T['move']): T['move'] | undefined;
  forfeit(why: Forfeit): T['move'];
  /** What a verified game adds to the standings, or why it has no place in them. */
  score(recording: Recording<T>, grade: () => GameGrade<T>): Scoring | string;
}

/** A program, as far as a referee can see it: two pipes. */
export interface Bot {
  send(text: string): void;
  /** Gives no blank line. The end of its input means that the program has ended. */
  readonly nextLine: LineSource;
}

export interface Refereeing {
  readonly moveMs: number;
  readonly hasPrompts: boolean;
}

/** A bot's first answer has to wait for its program to start. */
const FIRST_ANSWER_FACTOR = 2;
const INVALID_LINES_FORGIVEN = 2;

/** Plays one game between bots, or a bot and the computer. Whatever a bot does, the game gets an end. */
export async function referee<T extends GameTypes>(
  table: Table<T>,
  contest: Contest<T>,
  bots: readonly Bot[],
  { moveMs, hasPrompts }: Refereeing,
): Promise<MoveRecord<T>[]> {
  const { match, seat } = table;
  const { game } = match;
  const players = bots.map((bot) => ({ bot, hasAnswered: false, invalidLines: 0 }));
  const moves: MoveRecord<T>[] = [];

  const nextTurn: Turns<T> = async () => {
    const reply = seat.computerMove?.();
    if (reply !== undefined) return reply;
    const player = itemAt(players, contest.moverOf(game.next()));
    const line = await player.bot.nextLine(
      player.hasAnswered ? moveMs : FIRST_ANSWER_FACTOR * moveMs,
    );
    player.hasAnswered = true;
    if (line === undefined) return contest.forfeit('timeout');
    if (isStop(line)) return line.stop === 'interrupted' ? line : contest.forfeit('exit');
    const move = seat.moveFor(line);
    if (move.action === 'invalid' && ++player.invalidLines > INVALID_LINES_FORGIVEN) {
      return contest.forfeit('invalid');
    }
    return contest.allow(move) ?? contest.forfeit('help');
  };

  const tell: Watcher<T> = (record) => {
    if (isMove(record)) moves.push(record);
    const line = formatJsonLine(record);
    const isAsking = hasPrompts && game.ending === null && game.awaitsInput;
    const asked = isAsking ? contest.moverOf(game.next()) : undefined;
    bots.forEach((bot, place) => {
      bot.send(place === asked ? formatJsonLine({ ...record, prompt: table.prompt() }) : line);
    });
  };

  await playMatch(match, nextTurn, [tell]);
  return moves;
}

function isMove<T extends GameTypes>(record: GameRecord<T>): record is MoveRecord<T> {
  return record.type === 'move';
}
