import type { JSX } from 'preact';
import { itemAt } from '../../../core/arrays.js';
import { countOf } from '../../../core/text.js';
import { PLAYERS } from '../../../transcript/records.js';
import { Bar, Button, EndButtons, type Exits, Screen } from '../../../web/page/controls.js';
import { voice } from '../../../web/page/device.js';
import { route } from '../../../web/page/route.js';
import type { Card, ChildView, Ending, StickerBook } from '../view/child-view.js';
import { reactionTo } from '../view/coach.js';
import { BADGES } from './chain.js';
import { Robot } from './robot.js';

// What a child has won: the stars, the end of a game, and the sticker book.

const CONFETTI = 36;

export function EndScreen(props: Exits & { view: ChildView; end: Ending }): JSX.Element {
  const { view, end, playAgain } = props;
  const next = playAgain ? 'Tap the green button to play again.' : 'Tap the house.';
  const won =
    end.stickers.length > 0
      ? `You have ${countOf(end.stickers.length, 'new sticker')}!`
      : undefined;
  // In a class the next pupil may be watching, so no word is shown or said.
  const isPrivate = playAgain !== undefined;
  const lastWord = end.isWin && isPrivate ? reactionTo(view).slice(0, 1) : [];
  return (
    <Screen class="chain-end centred">
      {end.isWin && <Confetti pictures={end.words.flatMap(({ picture }) => picture ?? [])} />}
      <Bar reaction={lastWord} speech={[...end.sentences, ...(won ? [won] : []), next]} />
      <span class="trophy" aria-hidden="true">
        {view.who ? BADGES[1] : <Robot isCheering={end.isWin} />}
        {end.isWin ? '🏆' : '👋'}
        {view.who && BADGES[2]}
      </span>
      <h1>{end.sentences.join(' ')}</h1>
      {(view.who ?? view.stars > 0) && <Score {...view} />}
      {won && (
        <Button class="card won" aria-label={won} onClick={() => route.go('stickers')}>
          <span class="emoji">📖</span>
          {end.stickers.map(({ picture }) => (
            <span class="sticker">{picture}</span>
          ))}
        </Button>
      )}
      <EndButtons {...props} />
      {isPrivate && <Cards cards={end.words} />}
      {isPrivate && end.practise.length > 0 && (
        <>
          <h2>Words to practise</h2>
          <Cards cards={end.practise} />
        </>
      )}
    </Screen>
  );
}

/** It rains stars, and the pictures of the child's own words. */
function Confetti({ pictures }: { pictures: readonly string[] }): JSX.Element {
  const pieces = ['⭐', '🎉', ...pictures];
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, place) => (
        // Steps of 37, and squares, scatter the pieces without drawing lots.
        <span style={{ '--across': (place * 37) % 100, '--late': (place * place * 7) % 31 }}>
          {pieces[place % pieces.length]}
        </span>
      ))}
    </div>
  );
}

/** The pictures that a child has spelt, and a few grey ones to find next. */
export function StickerScreen({ found, gaps }: StickerBook): JSX.Element {
  const count = countOf(found.length, 'sticker');
  const toFind = 'Spell a grey one in a game, and it is yours!';
  return (
    <Screen class="sticker-book centred">
      <Bar speech={[`You have ${count}.`, gaps.length > 0 ? toFind : 'That is all of them!']}>
        <Button class="round" icon="home" aria-label="Games" onClick={() => route.go('menu')} />
        <h1>{count}</h1>
      </Bar>
      <Cards cards={found} />
      <div class="gaps flow">
        {gaps.map(({ word, picture }) => (
          <Button
            aria-label={`To find: ${word}`}
            onClick={() => voice.say([`${word}!`, 'Spell it in a game, and it is yours.'])}
          >
            <span>{picture}</span>
          </Button>
        ))}
      </div>
      {gaps.length > 0 && <p class="small">{toFind}</p>}
    </Screen>
  );
}

/** In a game for two, each player has a row, and that of the player to move is lit. */
export function Score({ who, stars, goal, end }: ChildView): JSX.Element {
  if (who === undefined) return <Stars {...{ stars, goal }} />;
  return (
    <span class="scores">
      {PLAYERS.map((player) => (
        <span class={player === who.player || end ? 'beside to-move' : 'beside'}>
          {BADGES[player]}
          <Stars stars={itemAt(who.stars, player - 1)} goal={goal} />
        </span>
      ))}
    </span>
  );
}

function Stars({ stars, goal }: { stars: number; goal: number }): JSX.Element {
  return (
    <span class="stars cell" role="img" aria-label={`${stars} of ${goal} stars`}>
      {Array.from({ length: goal }, (_, place) => (
        <svg class={place < stars ? 'star won' : 'star'} viewBox="0 0 24 24">
          <path d="M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
        </svg>
      ))}
    </span>
  );
}

export function WordCard(props: Card & { class: string; onClick: () => void }): JSX.Element {
  return (
    <Button class={props.class} onClick={props.onClick}>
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
        <WordCard {...card} class="card" onClick={() => voice.say([card.word])} />
      ))}
    </div>
  );
}
