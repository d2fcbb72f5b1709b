import type { Context } from '../../../cli/context.js';
import { isOneOf } from '../../../core/arrays.js';
import { formatOption, INK, type Paint } from '../../../core/layout.js';
import { countOf, escapeControls, quote } from '../../../core/text.js';
import { isInteractive } from '../../../node/io.js';
import type { Prompter } from '../../../terminal/prompter.js';
import type { Frontend } from '../../../transcript/cli/game-runner.js';
import type { LineSource, Watcher } from '../../../transcript/play.js';
import type { EndRecord, GameRecord, MoveRecord, Player } from '../../../transcript/records.js';
import { otherPlayer, type WordLink, WORDLINK_FAULTS } from '../rules/records.js';
import type { RecordedWordLink } from '../rules/setup.js';
import {
  describeRetries,
  explainFault,
  goalStars,
  HOW_TO_PLAY,
  neededLetter,
  playerName,
  suggestSpelling,
} from '../view/wording.js';

const WORDS_IN_PROMPT = 20;
const YOU_LOSE = "You didn't win.";

/** Tells a game of WordLink to the people who play it. */
export class WordLinkNarrator implements Frontend<WordLink> {
  private readonly isTwoPlayer: boolean;
  /** A person at a terminal is also told whose word came and what to do next. A pipe is not. */
  private readonly isAtTerminal: boolean;
  private readonly paint: Paint;

  constructor(
    private readonly recorded: RecordedWordLink,
    private readonly prompter: Prompter,
    private readonly context: Context,
  ) {
    this.isTwoPlayer = recorded.setup.players[1] === 'input';
    this.isAtTerminal = isInteractive(context.io.host);
    this.paint = context.paint;
  }

  readonly nextLine: LineSource = (timeoutMs) => this.prompter.askForMove(this.prompt(), timeoutMs);
  readonly watch: Watcher<WordLink> = (record) => this.context.io.out.lines(this.tell(record));

  during(play: () => Promise<void>): Promise<void> {
    return play().finally(() => this.prompter.release());
  }

  private prompt(): string {
    const { game } = this.recorded;
    const { words } = game.chain;
    const who = this.isTwoPlayer ? `P${game.next().player}: ` : '';
    if (words.length === 0) return `${who}Enter a word: `;
    const cut = words.length > WORDS_IN_PROMPT ? '... - ' : this.isTwoPlayer ? '- ' : '';
    const chain = words.slice(-WORDS_IN_PROMPT).join(' - ');
    return `${who}${cut}${chain.slice(0, -1)}${this.paint(INK.highlight, chain.slice(-1))} - `;
  }

  private tell(record: GameRecord<WordLink>): string[] {
    if (record.type === 'start') return this.tellStart();
    return record.type === 'move' ? this.tellMove(record) : this.tellEnd(record);
  }

  private tellStart(): string[] {
    const { level, goal, seed } = this.recorded.setup;
    const title = this.isTwoPlayer
      ? `Play the game (2 Players - Level ${level})`
      : `play the game (Level ${level})`;
    return [
      this.paint(INK.strong, title),
      this.paint(INK.quiet, HOW_TO_PLAY),
      ...(seed === undefined
        ? []
        : [this.paint(INK.quiet, `Same game again: ${formatOption('--seed', seed)}`)]),
      ...(this.isAtTerminal ? ['Each word starts with the last letter of the word before.'] : []),
      ...(goal === undefined ? [] : [`Say ${countOf(goal, 'word')} to win!`]),
    ];
  }

  private tellMove(move: MoveRecord<WordLink>): string[] {
    const { action, word = '', hint = '', message = '', player } = move;
    if (action === 'hint') return [`Hint: how about ${this.paint(INK.accent, quote(hint))}?`];
    if (action === 'invalid') return [escapeControls(message)];
    if (action !== 'word') return [];
    if (move.faults.length > 0) return this.tellFaults(move);
    const isComputer = this.recorded.setup.players[player - 1] !== 'input';
    return isComputer ? this.tellComputerWord(word) : this.tellProgress(player);
  }

  private tellComputerWord(word: string): string[] {
    const { chain, ending } = this.recorded.game;
    const said = `The computer says ${this.paint(INK.accent, quote(word))}.`;
    if (ending !== null) return [said];
    const letter = this.paint(INK.highlight, neededLetter(chain));
    return this.isAtTerminal ? [`${said} Your word starts with ${letter}.`] : [];
  }

  private tellProgress(player: Player): string[] {
    const { goal } = this.recorded.setup;
    if (goal === undefined) return [];
    const words = this.recorded.game.wordsAccepted(player);
    const stars = goalStars(words, goal, this.paint);
    return [`${this.isTwoPlayer ? `P${player} ` : ''}${stars} ${words} of ${goal}`];
  }

  private tellFaults({ word = '', faults, player }: MoveRecord<WordLink>): string[] {
    const { game } = this.recorded;
    const reasons = faults
      .filter((fault) => isOneOf(WORDLINK_FAULTS, fault))
      .map((fault) => explainFault(fault, word, game.chain, this.isTwoPlayer));
    const hasLost = game.ending !== null && game.ending.winner !== null;
    if (hasLost && !this.isTwoPlayer) reasons.push(`${reasons.pop() ?? ''} ${YOU_LOSE}`);
    return [
      ...reasons,
      ...(faults.includes('unknown-word') ? suggestSpelling(word, game.chain) : []),
      ...(game.ending === null ? [describeRetries(game.retriesLeft(player))] : []),
    ];
  }

  private tellEnd({ reason, winner }: EndRecord<WordLink>): string[] {
    const { game, setup } = this.recorded;
    if (winner === null) {
      const cause =
        reason === 'move-limit' ? 'That was the last move allowed' : 'The game stops here';
      return [`${cause}. Nobody wins.`];
    }
    const why = {
      'no-word': `No word is left that starts with ${neededLetter(game.chain)}.`,
      resigned: `${this.isTwoPlayer ? playerName(otherPlayer(winner)) : 'You'} gave up.`,
      goal: `That is ${countOf(setup.goal ?? 0, 'word')}!`,
    };
    // A losing fault was explained with its move, so it needs no sentence here.
    const told =
      reason === 'no-word' || reason === 'resigned' || reason === 'goal' ? [why[reason]] : [];
    if (this.isTwoPlayer) return [...told, this.paint(INK.good, `--${playerName(winner)} wins!--`)];
    if (winner === 1) return [...told, this.paint(INK.good, 'Well done! You win.')];
    return told.map((sentence) => `${sentence} ${YOU_LOSE}`);
  }
}
