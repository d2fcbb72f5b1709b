import { INK, LINE_WIDTH, type Paint, widthOf } from '../../../core/layout.js';
import { countOf, listOf } from '../../../core/text.js';
import { characters } from '../../../core/word.js';
import type { GameRecord } from '../../../engine/play/records.js';
import type { Narrator } from '../../../terminal/frontend.js';
import type { JuniorPresenter } from '../presenter/junior.js';
import type { Card, EndNews, News, SlipNews, SuccessNews } from '../presenter/junior-view.js';
import type { WordLink } from '../records.js';
import { goalStars } from '../wording.js';

/** More would push the celebration off a small screen. */
const MOST_WORDS_LISTED = 30;

/** Prints what the presenter has to tell, in short lines that a beginner can read. */
export class JuniorNarrator implements Narrator<WordLink> {
  /** A plain screen has no pictures or stars. */
  constructor(
    private readonly presenter: JuniorPresenter,
    private readonly paint: Paint,
    private readonly isPlain: boolean,
  ) {}

  prompt(): string {
    const { who, letter, fitsFocus } = this.presenter.turn();
    const fits = this.paint(INK.good, fitsFocus ? 'A word of the week fits! ' : '');
    return `${who ? `${who}: ` : ''}${fits}${letter === null ? 'Type any word' : this.letterRule()}: `;
  }

  tell(record: GameRecord<WordLink>): string[] {
    const news = this.presenter.watch(record);
    return news === undefined ? [] : this.linesOf(news);
  }

  private linesOf(news: News): string[] {
    const { paint } = this;
    switch (news.kind) {
      case 'welcome':
        return [
          paint(INK.strong, news.greeting),
          'The last letter of a word starts the next word.',
          `Spell ${countOf(news.goal, 'word')} to win.`,
          'Type ? for help, or /quit to stop.',
          '',
        ];
      case 'clue': {
        const blanks = characters(news.shown.padEnd(news.card.word.length, '_')).join(' ');
        return [`Clue: ${this.pictured(news.card, paint(INK.accent, blanks))}   Type ? to see it.`];
      }
      case 'answer':
        return [`Try this: ${this.accented(news.card)}`];
      case 'not-a-word':
        return ['Type a word, or ? for help.'];
      case 'reply': {
        const { word } = news.card;
        const link = paint(INK.accent, word.slice(0, -1)) + paint(INK.highlight, word.slice(-1));
        return [`My word: ${this.pictured(news.card, link)}`];
      }
      case 'success':
        return [this.success(news), ''];
      case 'slip':
        return this.slip(news);
      case 'end':
        return this.end(news);
    }
  }

  private success({ card, praise, count, goal }: SuccessNews): string {
    const { paint } = this;
    const stars = this.pictured(card, goalStars(count, goal, paint));
    return `${paint(INK.good, praise)} ${this.isPlain ? '' : `${stars} `}${count} of ${goal}`;
  }

  private slip({ cause, suggestions, triesLeft, offersHelp }: SlipNews): string[] {
    const reasons = {
      'wrong-letter': `${this.letterRule()}.`,
      repeated: 'We had that word.',
      'unknown-word': 'I do not know that word.',
    };
    const words = suggestions.map((card) => this.accented(card));
    return [
      `Not yet! ${reasons[cause]}`,
      ...(words.length > 0 ? [`Did you mean ${listOf(words, 'or')}?`] : []),
      ...(triesLeft ? [`You have ${countOf(triesLeft, 'more try', 'more tries')}.`] : []),
      ...(offersHelp ? ['Try again, or type ? for help.'] : []),
    ];
  }

  private end({ hasReachedGoal, lastLetter, cheer, spelt, focus }: EndNews): string[] {
    const words = spelt.map((card) => this.pictured(card));
    const painted = this.paint(INK.good, cheer);
    return [
      ...(hasReachedGoal ? [] : ['']),
      ...(lastLetter ? [`No word is left for ${this.highlighted(lastLetter)}.`] : []),
      this.isPlain || words.length === 0 ? painted : `🎉 ${painted} 🎉`,
      ...(words.length > 0 ? listWords('Your words:', words) : []),
      ...(focus ? describeFocus(focus.size, focus.left) : []),
    ];
  }

  private letterRule(): string {
    return `Your word starts with ${this.highlighted(this.presenter.turn().letter ?? '')}`;
  }

  private highlighted(letter: string): string {
    return this.paint(INK.highlight, letter.toUpperCase());
  }

  private accented(card: Card): string {
    return this.pictured(card, this.paint(INK.accent, card.word));
  }

  private pictured(card: Card, shown?: string): string {
    return withPicture(card, this.isPlain, shown);
  }
}

export function withPicture({ word, picture }: Card, isPlain: boolean, shown = word): string {
  return picture === undefined || isPlain ? shown : `${picture} ${shown}`;
}

function describeFocus(size: number, left: readonly string[]): string[] {
  const score = `You spelled ${size - left.length} of ${size}.`;
  if (left.length === 0) return [`${score} That is all the words of the week!`];
  return listWords(`${score} Still to practise:`, left);
}

/** Wraps by columns on the screen, so that no word is parted from its picture. */
export function listWords(label: string, words: readonly string[]): string[] {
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
