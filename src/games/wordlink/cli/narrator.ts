import type { Context } from '../../../cli/context.js';
import { formatOption, INK, type Paint } from '../../../core/layout.js';
import { countOf, escapeControls, quote } from '../../../core/text.js';
import { isInteractive } from '../../../node/io.js';
import type { Prompter } from '../../../terminal/prompter.js';
import type { Frontend } from '../../../transcript/cli/game-runner.js';
import type { EndRecord, GameRecord, MoveRecord, Player } from '../../../transcript/records.js';
import { Friend } from '../computer/friendly.js';
import { explainFaults } from '../rules/chain.js';
import { otherPlayer, type WordLink } from '../rules/records.js';
import type { RecordedWordLink } from '../rules/setup.js';

const WORDS_IN_PROMPT = 20;
const MOST_STARS = 20;
const YOU_LOSE = "You didn't win.";
const PLAYER_NAMES = { 1: 'Player one', 2: 'Player two' };

/** Tells a game of WordLink to the people who play it. */
export function wordLinkNarrator(
  { game, setup }: RecordedWordLink,
  prompter: Prompter,
  { io, paint }: Context,
): Frontend<WordLink> {
  const { chain } = game;
  const { level, goal, seed, players } = setup;
  const isTwoPlayer = players[1] === 'input';
  // A person at a terminal is also told whose word came and what to do next. A pipe is not.
  const isAtTerminal = isInteractive(io.host);
  const neededLetter = (): string => quote(chain.letterText ?? '');

  function prompt(): string {
    const { words } = chain;
    const who = isTwoPlayer ? `P${game.next().player}: ` : '';
    if (words.length === 0) return `${who}Enter a word: `;
    const cut = words.length > WORDS_IN_PROMPT ? '... - ' : isTwoPlayer ? '- ' : '';
    const shown = words.slice(-WORDS_IN_PROMPT).join(' - ');
    return `${who}${cut}${shown.slice(0, -1)}${paint(INK.highlight, shown.slice(-1))} - `;
  }

  function tell(record: GameRecord<WordLink>): string[] {
    if (record.type === 'start') return tellStart();
    if (record.type === 'end') return tellEnd(record);
    const { action, word = '', hint = '', message = '', player } = record;
    if (action === 'hint') return [`Hint: how about ${paint(INK.accent, quote(hint))}?`];
    if (action === 'invalid') return [escapeControls(message)];
    if (action !== 'word') return [];
    if (record.faults.length > 0) return tellFaults(record);
    return players[player - 1] === 'input' ? tellProgress(player) : tellComputerWord(word);
  }

  function tellStart(): string[] {
    const title = isTwoPlayer
      ? `Play the game (2 Players - Level ${level})`
      : `play the game (Level ${level})`;
    return [
      paint(INK.strong, title),
      paint(INK.quiet, 'Type /hint for help, /giveup to give up, or /quit to stop.'),
      ...(seed === undefined
        ? []
        : [paint(INK.quiet, `Same game again: ${formatOption('--seed', seed)}`)]),
      ...(isAtTerminal ? ['Each word starts with the last letter of the word before.'] : []),
      ...(goal === undefined ? [] : [`Say ${countOf(goal, 'word')} to win!`]),
    ];
  }

  function tellComputerWord(word: string): string[] {
    const said = `The computer says ${paint(INK.accent, quote(word))}.`;
    if (game.ending !== null) return [said];
    const letter = paint(INK.highlight, neededLetter());
    return isAtTerminal ? [`${said} Your word starts with ${letter}.`] : [];
  }

  function tellProgress(player: Player): string[] {
    if (goal === undefined) return [];
    const words = game.wordsAccepted(player);
    const stars = goalStars(words, goal, paint);
    return [`${isTwoPlayer ? `P${player} ` : ''}${stars} ${words} of ${goal}`];
  }

  function tellFaults({ word = '', faults, player }: MoveRecord<WordLink>): string[] {
    const reasons = explainFaults(word, chain, isTwoPlayer);
    const hasLost = game.ending !== null && game.ending.winner !== null;
    if (hasLost && !isTwoPlayer) reasons.push(`${reasons.pop() ?? ''} ${YOU_LOSE}`);
    const [near] = faults.includes('unknown-word') ? new Friend(chain).suggest(word) : [];
    return [
      ...reasons,
      ...(near === undefined ? [] : [`Did you mean ${quote(near)}?`]),
      ...(game.ending === null ? [describeRetries(game.retriesLeft(player))] : []),
    ];
  }

  function tellEnd({ reason, winner }: EndRecord<WordLink>): string[] {
    if (winner === null) {
      const cause =
        reason === 'move-limit' ? 'That was the last move allowed' : 'The game stops here';
      return [`${cause}. Nobody wins.`];
    }
    const why = {
      'no-word': `No word is left that starts with ${neededLetter()}.`,
      resigned: `${isTwoPlayer ? PLAYER_NAMES[otherPlayer(winner)] : 'You'} gave up.`,
      goal: `That is ${countOf(goal ?? 0, 'word')}!`,
    };
    // A losing fault was explained with its move, so it needs no sentence here.
    const told =
      reason === 'no-word' || reason === 'resigned' || reason === 'goal' ? [why[reason]] : [];
    if (isTwoPlayer) return [...told, paint(INK.good, `--${PLAYER_NAMES[winner]} wins!--`)];
    if (winner === 1) return [...told, paint(INK.good, 'Well done! You win.')];
    return told.map((sentence) => `${sentence} ${YOU_LOSE}`);
  }

  return {
    nextLine: (timeoutMs) => prompter.askForMove(prompt(), timeoutMs),
    watch: (record) => io.out.lines(tell(record)),
    during: (play) => play().finally(() => prompter.release()),
  };
}

function describeRetries(left: number): string {
  return left === 0
    ? 'Try again! This is your last try.'
    : `Try again! You have ${countOf(left, 'spare try', 'spare tries')} after this one.`;
}

/** A star for each word, or for each share of a long goal. */
export function goalStars(words: number, goal: number, paint: Paint): string {
  const stars = Math.min(goal, MOST_STARS);
  const earned = Math.floor((words * stars) / goal);
  return paint(INK.warning, '★'.repeat(earned)) + paint(INK.quiet, '☆'.repeat(stars - earned));
}
