import { INK, LINE_WIDTH, type Paint, widthOf } from '../../../core/layout.js';
import { countOf, escapeControls, listOf, truncate } from '../../../core/text.js';
import type { EndRecord, GameRecord, MoveRecord } from '../../../engine/records.js';
import type { Narrator } from '../../../terminal/frontend.js';
import { ENDLESS_RETRIES } from '../junior.js';
import type { Player, WordLink } from '../records.js';
import type { WordLinkMatch } from '../setup.js';
import { goalStars } from '../wording.js';

const LONGEST_NAME = 30;
/** More would push the celebration off a small screen. */
const MOST_WORDS_LISTED = 30;

export interface JuniorLook {
  readonly paint: Paint;
  /** Left out for a plain screen, which has no pictures or stars. */
  readonly pictureOf?: (word: string) => string | undefined;
}

/** Tells a game in short lines that a beginner can read. It never repeats a slip back. */
export class JuniorNarrator implements Narrator<WordLink> {
  private readonly isTwoPlayer: boolean;
  private readonly spelt: string[] = [];
  private hintsThisTurn = 0;
  private slipsThisTurn = 0;

  constructor(
    private readonly match: WordLinkMatch,
    private readonly look: JuniorLook,
  ) {
    this.isTwoPlayer = match.setup.players[1] === 'input';
  }

  prompt(): string {
    const { game } = this.match;
    const who = this.isTwoPlayer ? `${this.nameOf(game.next().player)}: ` : '';
    const fits = game.chain.playableFocus().length > 0 ? 'A word of the week fits! ' : '';
    const ask = game.chain.letter === null ? 'Type any word' : this.letterRule();
    return `${who}${this.look.paint(INK.good, fits)}${ask}: `;
  }

  tell(record: GameRecord<WordLink>): string[] {
    if (record.type === 'start') return this.tellStart();
    return record.type === 'move' ? this.tellMove(record) : this.tellEnd(record);
  }

  private tellStart(): string[] {
    const { goal = 0 } = this.match.setup;
    return [
      this.look.paint(INK.strong, `Hi${this.byName()}! Let's play WordLink!`),
      'The last letter of a word starts the next word.',
      `Spell ${countOf(goal, 'word')} to win.`,
      'Type ? for help, or /quit to stop.',
      '',
    ];
  }

  private tellMove(move: MoveRecord<WordLink>): string[] {
    const { action, word = '', hint = '', player } = move;
    if (action === 'hint') return [this.tellHint(hint)];
    if (action === 'invalid') return ['Type a word, or ? for help.'];
    if (action !== 'word') return [];
    if (move.faults.length > 0) return this.tellSlip(move);
    this.hintsThisTurn = this.slipsThisTurn = 0;
    if (this.match.setup.players[player - 1] === 'input') return this.tellSuccess(word, player);
    const { paint } = this.look;
    const link = paint(INK.accent, word.slice(0, -1)) + paint(INK.highlight, word.slice(-1));
    return [`My word: ${this.pictured(word, link)}`];
  }

  private tellHint(word: string): string {
    const { paint } = this.look;
    if (++this.hintsThisTurn > 1) {
      return `Try this: ${this.pictured(word, paint(INK.accent, word))}`;
    }
    const blanks = word.length === 1 ? '_' : word.charAt(0) + ' _'.repeat(word.length - 1);
    return `Clue: ${this.pictured(word, paint(INK.accent, blanks))}   Type ? to see it.`;
  }

  private tellSuccess(word: string, player: Player): string[] {
    const { game, setup } = this.match;
    const { paint, pictureOf } = this.look;
    this.spelt.push(word);
    const [count, goal] = [game.wordsAccepted(player), setup.goal ?? 0];
    const { earned, left } = goalStars(count, goal);
    const parts = [
      paint(INK.good, game.chain.pool.isFocus(word) ? 'Yes! A word of the week!' : 'Yes!'),
      pictureOf?.(word),
      pictureOf && paint(INK.warning, earned) + paint(INK.quiet, left),
      `${count} of ${goal}`,
    ];
    return [parts.filter((part) => part !== undefined).join(' '), ''];
  }

  private tellSlip({ faults, suggestions = [], player }: MoveRecord<WordLink>): string[] {
    const { game, setup } = this.match;
    const lines = [`Not yet! ${this.explain(faults)}`];
    if (suggestions.length > 0) {
      const words = suggestions.map((word) =>
        this.pictured(word, this.look.paint(INK.accent, word)),
      );
      lines.push(`Did you mean ${listOf(words, 'or')}?`);
    }
    if (game.ending !== null) return lines;
    const isStuck =
      ++this.slipsThisTurn > 1 || (faults[0] === 'unknown-word' && suggestions.length === 0);
    if (setup.retries < ENDLESS_RETRIES) {
      lines.push(`You have ${countOf(game.retriesLeft(player) + 1, 'more try', 'more tries')}.`);
    } else if (isStuck) {
      lines.push('Try again, or type ? for help.');
    }
    return lines;
  }

  private explain(faults: readonly string[]): string {
    if (faults.includes('wrong-letter')) return `${this.letterRule()}.`;
    return faults.includes('repeated') ? 'We had that word.' : 'I do not know that word.';
  }

  private tellEnd(end: EndRecord<WordLink>): string[] {
    const { spelt } = this;
    const cheer = this.look.paint(INK.good, this.cheer(end));
    const isParty = this.look.pictureOf !== undefined && spelt.length > 0;
    const words = spelt.map((word) => this.pictured(word));
    return [
      ...(end.reason === 'goal' ? [] : ['']),
      ...(end.reason === 'no-word' ? [`No word is left for ${this.letter()}.`] : []),
      isParty ? `🎉 ${cheer} 🎉` : cheer,
      ...(spelt.length > 0 ? listWords('Your words:', words) : []),
      ...this.tellFocus(),
    ];
  }

  private cheer({ winner }: EndRecord<WordLink>): string {
    if (this.isTwoPlayer && winner !== null) return `${this.nameOf(winner)} wins! Well done, both!`;
    if (winner === 1) return `You win! Well done${this.byName()}!`;
    return `${this.spelt.length > 0 ? 'Good job' : 'Thanks for playing'}${this.byName()}!`;
  }

  private tellFocus(): string[] {
    const { focus } = this.match.setup;
    if (focus === undefined) return [];
    const left = focus.filter((word) => !this.spelt.includes(word));
    const score = `You spelled ${focus.length - left.length} of ${focus.length}.`;
    if (left.length === 0) return [`${score} That is all the words of the week!`];
    return listWords(`${score} Still to practise:`, left);
  }

  private letterRule(): string {
    return `Your word starts with ${this.letter()}`;
  }

  private letter(): string {
    return this.look.paint(INK.highlight, this.match.game.chain.letterText?.toUpperCase() ?? '');
  }

  private pictured(word: string, shown = word): string {
    const picture = this.look.pictureOf?.(word);
    return picture === undefined ? shown : `${picture} ${shown}`;
  }

  private nameOf(player: Player): string {
    const { name } = this.match.setup;
    const isNamed = player === 1 && name !== undefined;
    return isNamed ? escapeControls(truncate(name, LONGEST_NAME)) : `Player ${player}`;
  }

  private byName(): string {
    return this.isTwoPlayer || this.match.setup.name === undefined ? '' : `, ${this.nameOf(1)}`;
  }
}

/** Wraps by columns on the screen, so that no word is parted from its picture. */
function listWords(label: string, words: readonly string[]): string[] {
  const more = words.length - MOST_WORDS_LISTED;
  const items = [...words.slice(0, MOST_WORDS_LISTED), ...(more > 0 ? [`and ${more} more`] : [])];
  const lines: string[] = [];
  let line = label;
  for (const [index, item] of items.entries()) {
    const text = item + (index === items.length - 1 ? '.' : ',');
    if (widthOf(`${line} ${text}`) > LINE_WIDTH) {
      lines.push(line);
      line = text;
    } else line += ` ${text}`;
  }
  return [...lines, line];
}
