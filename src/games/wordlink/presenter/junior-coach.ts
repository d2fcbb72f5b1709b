import { highestFirst } from '../../../core/arrays.js';
import { listOf } from '../../../core/text.js';
import type { GameRecord } from '../../../engine/play/records.js';
import type { WordLink } from '../records.js';
import type { RecordedWordLink } from '../setup.js';
import { type CoachedView, type Coaching, endView, NUDGES, sayLetter } from './chain-view.js';
import type { JuniorPresenter } from './junior.js';
import type { Card, News } from './junior-view.js';

const BADGES = { 1: '🦊', 2: '🐼' };
const SLIP_REASONS = {
  'wrong-letter': 'Check the first letter.',
  repeated: 'We had that word.',
  'unknown-word': 'Not yet!',
};

/** Turns what `JuniorPresenter` has to tell into pictures and speech, for a child who cannot read it. */
export class JuniorCoach {
  /** What has happened since the child's last move, that move included. */
  private news: News[] = [];
  private hint: Extract<News, { kind: 'clue' | 'answer' }> | undefined;

  constructor(
    private readonly recorded: RecordedWordLink,
    readonly presenter: JuniorPresenter,
  ) {}

  watch(record: GameRecord<WordLink>): void {
    const news = this.presenter.watch(record);
    if (news === undefined) return;
    this.news = news.kind === 'reply' || news.kind === 'end' ? [...this.news, news] : [news];
    if (news.kind === 'clue' || news.kind === 'answer') this.hint = news;
    if (news.kind === 'success') this.hint = undefined;
  }

  view(): CoachedView {
    const { game, lastMove } = this.recorded;
    const serial = `${lastMove?.n ?? 0}`;
    const last = this.news.at(-1);
    const player = game.ending?.winner ?? game.next().player;
    const isForTwo = this.presenter.turn().who !== undefined;
    const stars = game.wordsAccepted(isForTwo ? player : 1);
    if (last?.kind === 'end') {
      const isWin = game.ending?.winner === 1 || (isForTwo && game.ending?.winner === 2);
      const icon = isWin ? `🏆${isForTwo ? BADGES[player] : ''}` : '👋';
      return endView(icon, [last.cheer], stars, { isWin, words: last.spelt, practise: [] });
    }
    const { hint } = this;
    const { letter, draft } = this.presenter.turn();
    const guide = hint?.kind === 'answer' ? hint.card.word : undefined;
    const offers = last?.kind === 'slip' ? offersAmong(last.suggestions, hint?.card) : [];
    const turn = {
      badge: isForTwo ? BADGES[player] : undefined,
      letter: letter ?? (hint?.kind === 'clue' && hint.shown !== '' ? hint.shown : null),
      picture: hint?.card.picture,
      blanks: hint?.card.word.length ?? 0,
      guide,
      isLooking: false,
      miss: undefined,
      offers,
      draft,
    };
    const mood =
      last?.kind === 'slip' ? 'slip' : this.news[0]?.kind === 'success' ? 'glad' : 'plain';
    const nudge = guide === undefined ? NUDGES.help : NUDGES.copy;
    return {
      turn,
      coach: {
        ...this.instruction(offers),
        reaction: this.news.flatMap(reactionTo),
        nudge,
        mood,
        serial,
      },
      stars,
      end: undefined,
    };
  }

  private instruction(offers: readonly Card[]): Pick<Coaching, 'icon' | 'text' | 'speech'> {
    const { hint } = this;
    const { who, letter } = this.presenter.turn();
    const last = this.news.at(-1);
    const reason = last?.kind === 'slip' ? `${SLIP_REASONS[last.cause]} ` : '';
    if (offers.length > 0) {
      const words = listOf(
        offers.map(({ word }) => word),
        'or',
      );
      return { icon: '👇', text: 'Did you mean…', speech: [`Did you mean ${words}? Tap it.`] };
    }
    if (hint?.kind === 'answer') {
      return { icon: '👇', text: `${reason}Copy it!`, speech: [hint.card.word, NUDGES.copy] };
    }
    if (hint?.kind === 'clue') {
      const speech = [`Can you spell ${hint.card.word}?`, 'Tap the light bulb again to see it.'];
      return { icon: '🤔', text: `${reason}Can you spell it?`, speech };
    }
    const ask = letter === null ? 'Spell any word' : 'Spell a word that starts with';
    const turn = who === undefined ? '' : `${who}: `;
    return {
      icon: '✏️',
      text: `${reason}${turn}${ask}${letter === null ? '!' : ` ${letter}.`}`,
      speech: [
        letter === null
          ? `${turn}${ask}, and tap the green tick. The light bulb helps you.`
          : `${turn}${ask} ${sayLetter(letter)}.`,
      ],
    };
  }
}

/** A child who cannot read tells offers apart by their pictures. After a hint, we know which one they were after. */
function offersAmong(suggestions: readonly Card[], hinted: Card | undefined): readonly Card[] {
  const wanted = suggestions.filter(({ word }) => word === hinted?.word);
  if (wanted.length > 0) return wanted;
  return highestFirst(suggestions, ({ picture }) => Number(picture !== undefined));
}

function reactionTo(news: News): string[] {
  switch (news.kind) {
    case 'welcome':
      return [news.greeting];
    case 'success':
      return [`${news.praise} ${news.card.word}!`];
    case 'reply':
      return [`My word is ${news.card.word}.`];
    case 'slip':
      return [SLIP_REASONS[news.cause]];
    default:
      return [];
  }
}
