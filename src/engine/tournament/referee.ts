import { itemAt } from '../../core/arrays.js';
import { formatJsonLine } from '../../core/json.js';
import { isStop } from '../play/game.js';
import { type Input, type LineSource, playGame, type Watcher } from '../play/recorded-game.js';
import type { GameRecord, GameTypes, MoveRecord } from '../play/records.js';
import type { ProgramGame } from '../play/session.js';
import type { TournamentRules } from './rules.js';

/** A program, as far as a referee can see it: two pipes. */
export interface Bot {
  send(text: string): void;
  /** Gives no blank line. The end of its input means that the program has ended. */
  readonly nextLine: LineSource;
}

export interface Refereeing {
  readonly moveMs: number;
  readonly hasPrompts: boolean;
  /** In milliseconds, on a clock that never goes back. */
  readonly now: () => number;
}

/** A bot's first answer has to wait for its program to start. */
const FIRST_ANSWER_FACTOR = 2;
const INVALID_LINES_FORGIVEN = 2;

/** Plays one game between bots, or a bot and the computer. Whatever a bot does, the game gets an end. */
export async function referee<T extends GameTypes>(
  programGame: ProgramGame<T>,
  tournament: TournamentRules<T>,
  bots: readonly Bot[],
  { moveMs, hasPrompts, now }: Refereeing,
): Promise<MoveRecord<T>[]> {
  const { recorded, moveMaker } = programGame;
  const { game } = recorded;
  const players = bots.map((bot) => ({ bot, hasAnswered: false, invalidLines: 0 }));
  const moves: MoveRecord<T>[] = [];
  let deadline = 0;

  const nextTurn = async (): Promise<Input<T>> => {
    const player = itemAt(players, tournament.moverOf(game.next()));
    // An invalid line is no move, so the clock of the move that is still owed runs on.
    if (moves.at(-1)?.action !== 'invalid') {
      deadline = now() + (player.hasAnswered ? moveMs : FIRST_ANSWER_FACTOR * moveMs);
    }
    const line = await player.bot.nextLine(deadline - now());
    player.hasAnswered = true;
    if (line === undefined) return tournament.forfeit('timeout');
    if (isStop(line)) return line.stop === 'interrupted' ? line : tournament.forfeit('exit');
    const move = moveMaker.moveFor(line);
    if (move.action === 'invalid' && ++player.invalidLines > INVALID_LINES_FORGIVEN) {
      return tournament.forfeit('invalid');
    }
    return tournament.allow(move) ?? tournament.forfeit('help');
  };

  const tell: Watcher<T> = (record) => {
    if (isMove(record)) moves.push(record);
    const line = formatJsonLine(record);
    const isAsking = hasPrompts && game.ending === null && game.awaitsInput;
    const asked = isAsking ? tournament.moverOf(game.next()) : undefined;
    bots.forEach((bot, place) => {
      bot.send(
        place === asked ? formatJsonLine({ ...record, prompt: programGame.prompt() }) : line,
      );
    });
  };

  await playGame(programGame, nextTurn, [tell]);
  return moves;
}

function isMove<T extends GameTypes>(record: GameRecord<T>): record is MoveRecord<T> {
  return record.type === 'move';
}
