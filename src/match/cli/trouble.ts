import { countOf, quote } from '../../core/text.js';
import { isLetters } from '../../core/word.js';
import { type Forfeit, type GameTypes, isRejected } from '../../engine/play/records.js';
import { FORFEIT_CAUSES } from '../../grade/feedback.js';
import type { BotProcess } from '../../node/bot-process.js';

// What went wrong with a bot, in words that help its author.

export interface Trouble {
  readonly cause: Forfeit | 'chatter';
  /** To follow the bot's name. */
  readonly text: string;
}

const LONGEST_QUOTE = 200;

/** `jobs` is how many games are played at once. */
export function describeTrouble(
  move: GameTypes['outcome'],
  bot: BotProcess,
  jobs: number,
): Trouble | undefined {
  const { forfeit, word = '' } = move;
  if (forfeit !== undefined) {
    const sentences = [
      `forfeits (${forfeit}): it ${FORFEIT_CAUSES[forfeit]}`,
      ...(forfeit === 'exit' ? [`It ${bot.ending}.`] : []),
      ...(forfeit === 'timeout' ? describeCrowding(jobs) : []),
      describeStderr(bot),
    ];
    return { cause: forfeit, text: sentences.join(' ') };
  }
  if (!isRejected(move) || isLetters(word)) return undefined;
  return {
    cause: 'chatter',
    text: `played ${quote(word)} as a word. Debug text belongs on stderr.`,
  };
}

function describeCrowding(jobs: number): string[] {
  const cores = process.getBuiltinModule('node:os').availableParallelism();
  if (jobs <= cores) return [];
  return [
    `--jobs ${jobs} is more than this computer's ${countOf(cores, 'core')}, which slows every bot.`,
  ];
}

function describeStderr({ logPath, lastErrorLines: lines }: BotProcess): string {
  const last = lines.at(-1)?.trim();
  if (last === undefined) return 'It wrote nothing to stderr.';
  // Node ends the account of a crash with its version, which says nothing of the cause.
  const cause = last.startsWith('Node.js v')
    ? lines.findLast((line) => /^\w*Error\b/.test(line))
    : undefined;
  const ending = `${cause ? `${quote(cause, LONGEST_QUOTE)} and then ` : ''}${quote(last, LONGEST_QUOTE)}`;
  return `Its stderr ends with ${ending}. ${logPath === undefined ? '--logs FOLDER keeps it.' : `It is in ${logPath}.`}`;
}
