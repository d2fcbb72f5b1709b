import type { JSX } from 'preact';
import { countOf } from '../../../core/text.js';
import { Bar, Button, EndButtons, type Exits } from '../../../web/page/controls.js';
import { voice } from '../../../web/page/device.js';
import type { Card, ChildView, Ending, StickerBook } from '../view/child-view.js';
import { BADGES } from './chain.js';

// What a child has won: the stars, the end of a game, and the sticker book.

const CONFETTI = 36;

export function EndScreen(props: Exits & { view: ChildView; end: Ending }): JSX.Element {
  const { view, end, playAgain } = props;
  const next = playAgain ? 'Tap the green button to play again.' : 'Tap the house.';
  return (
    <main class="chain-end centred">
      {end.isWin && <Confetti pictures={end.words.flatMap(({ picture }) => picture ?? [])} />}
      <Bar speech={[...end.sentences, next]} />
      <span class="trophy" aria-hidden="true">
        {end.isWin ? `🏆${view.who ? BADGES[view.who.player] : ''}` : '👋'}
      </span>
      <h1>{end.sentences.join(' ')}</h1>
      {view.stars > 0 && <Stars {...view} />}
      <EndButtons {...props} />
      <Cards cards={end.words} />
      {end.practise.length > 0 && (
        <>
          <h2>Words to practise</h2>
          <Cards cards={end.practise} />
        </>
      )}
    </main>
  );
}

/** It rains stars, and the pictures of the child's own words. */
function Confetti({ pictures }: { pictures: readonly string[] }): JSX.Element {
  const pieces = ['⭐', '🎉', ...pictures];
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, place) => (
        // Steps of 37 and 13 scatter the pieces without drawing lots.
        <span style={{ '--across': (place * 37) % 100, '--late': (place * 13) % CONFETTI }}>
          {pieces[place % pieces.length]}
        </span>
      ))}
    </div>
  );
}

/** The pictures that a child has spelt, and grey ones for those that are left to find. */
export function StickerScreen({
  found,
  gaps,
  leave,
}: StickerBook & Pick<Exits, 'leave'>): JSX.Element {
  const count = countOf(found.length, 'sticker');
  const toFind = 'The grey ones are still to find. Play a game to find more!';
  return (
    <main class="sticker-book centred">
      <Bar speech={[`You have ${count}.`, gaps.length > 0 ? toFind : 'That is all of them!']}>
        <Button class="round" icon="home" label="Games" onPress={leave} />
        <h1>{count}</h1>
      </Bar>
      <p>From the games on this device. Spell a grey picture in a game, and it is yours.</p>
      <Cards cards={found} />
      <div class="gaps" role="img" aria-label={`${gaps.length} left to find`}>
        {gaps.map((picture) => (
          <span class="cell">{picture}</span>
        ))}
      </div>
    </main>
  );
}

export function Stars({ stars, goal }: ChildView): JSX.Element {
  return (
    <span class="stars flow" role="img" aria-label={`${stars} of ${goal} stars`}>
      {Array.from({ length: goal }, (_, place) => (
        <svg class={place < stars ? 'star won' : 'star'} viewBox="0 0 24 24">
          <path d="M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
        </svg>
      ))}
    </span>
  );
}

export function WordCard(props: Card & { class: string; onPress: () => void }): JSX.Element {
  return (
    <Button class={props.class} onPress={props.onPress}>
      {props.picture && <span aria-hidden="true">{props.picture}</span>}
      {props.word}
    </Button>
  );
}

/** Words with their pictures. A tap says the word. */
function Cards({ cards }: { cards: readonly Card[] }): JSX.Element {
  return (
    <div class="cards flow">
      {cards.map((card) => (
        <WordCard {...card} class="card" onPress={() => voice.say([card.word])} />
      ))}
    </div>
  );
}
