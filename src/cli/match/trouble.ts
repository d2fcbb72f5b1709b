import { quote } from '../../core/text.js';
import { isLetters } from '../../core/word.js';
import { type Forfeit, type GameTypes, isRejected } from '../../engine/play/records.js';
import type { BotProcess } from '../../node/bot-process.js';

// What went wrong with a bot, in words that help its author.

export interface Trouble {
  readonly cause: Forfeit | 'chatter';
  /** To follow the bot's name. */
  readonly text: string;
}

const FORFEIT_NOTICES: Readonly<Record<Forfeit, string>> = {
  timeout: 'gave no answer within --move-seconds. Does it flush stdout after each line?',
  exit: 'had ended when it was to move.',
  invalid: 'sent three lines that were no move. Debug text belongs on stderr.',
  help: 'asked for a hint or a cheat.',
};

export function describeTrouble(move: GameTypes['outcome'], bot: BotProcess): Trouble | undefined {
  const { forfeit, word = '' } = move;
  if (forfeit !== undefined) {
    const details = forfeit === 'exit' ? ` It ${bot.ending}. ${whereIsStderr(bot)}` : '';
    return {
      cause: forfeit,
      text: `forfeits (${forfeit}): it ${FORFEIT_NOTICES[forfeit]}${details}`,
    };
  }
  if (!isRejected(move) || isLetters(word)) return undefined;
  return {
    cause: 'chatter',
    text: `played ${quote(word)} as a word. Debug text belongs on stderr.`,
  };
}

function whereIsStderr({ logPath, hasLogged }: BotProcess): string {
  if (logPath === undefined) return '--logs FOLDER keeps its stderr.';
  return hasLogged ? `Its stderr is in ${logPath}.` : 'It wrote nothing to stderr.';
}
