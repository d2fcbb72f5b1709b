import type { JSX } from 'preact';
import { Button } from '../../../web/buttons.js';
import type { BrowserVoice } from '../../../web/voice.js';
import type { Card } from '../presenter/child-view.js';

// The stars and the word cards, which several screens show.

export function Stars({ count, goal }: { count: number; goal: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${goal} stars`}>
      {Array.from({ length: goal }, (_, place) => (
        <svg class={place < count ? 'star won' : 'star'} viewBox="0 0 24 24">
          <path d="M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
        </svg>
      ))}
    </span>
  );
}

export function WordCard({
  word,
  picture,
  ...button
}: Card & { class: string; onPress: () => void }): JSX.Element {
  return (
    <Button {...button}>
      {picture && <span aria-hidden="true">{picture}</span>}
      {word}
    </Button>
  );
}

/** Words with their pictures. A tap says the word. */
export function Cards(props: { cards: readonly Card[]; voice: BrowserVoice }): JSX.Element {
  return (
    <div class="cards">
      {props.cards.map((card) => (
        <WordCard {...card} class="card" onPress={() => props.voice.say([card.word])} />
      ))}
    </div>
  );
}
