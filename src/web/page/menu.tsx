import type { JSX } from 'preact';
import { characters } from '../../core/word.js';
import { Row } from '../../games/wordlink/web/chain.js';
import { Bar, Button, Icon, Screen } from './controls.js';
import { players, settings, teacher } from './device.js';
import type { Profile } from './players.js';
import { type Choice, route } from './route.js';

const CARDS: Readonly<Record<Choice, { label: string; picture: JSX.Element }>> = {
  ours: { label: 'Our words', picture: <span class="emoji">📝🏠</span> },
  spell: { label: "This week's words", picture: <span class="emoji">📝⭐</span> },
  wordlink: {
    label: 'Word chain',
    picture: (
      <span class="chain stack">
        <Row word="cat" picture="🐱" player={1} linksOn />
        <Row word="tree" picture="🌳" player={2} linksBack />
      </span>
    ),
  },
  friend: { label: 'With a friend', picture: <span class="emoji">🦊🐼</span> },
  stickers: {
    label: 'Sticker book',
    picture: (
      <span class="emoji book cell">
        📖<span>🐱🍎</span>
      </span>
    ),
  },
  lineword: {
    label: settings.seed === undefined ? 'New board' : `Board ${settings.seed}`,
    picture: <LittleBoard word="words" />,
  },
  daily: { label: "Today's board", picture: <LittleBoard word="today" /> },
};

export function Menu({ name, animal }: Profile): JSX.Element {
  const greeting = name === '' ? 'Hi!' : `Hi, ${name}!`;
  const ours: Choice[] = players.wordsOf(name) ? ['ours'] : [];
  const week: Choice[] = teacher.lessonOf(name) ? ['spell'] : [];
  // The very first is the large one, which a child who cannot read is led to.
  const games: Record<string, Choice[]> = {
    WordLink: [...ours, ...week, 'wordlink', 'friend', 'stickers'],
    LineWord: ['lineword', 'daily'],
  };
  const card = (choice: Choice, isFirst: boolean): JSX.Element => (
    <button type="button" class={isFirst ? 'card first' : 'card'} onClick={() => route.go(choice)}>
      <span class="picture cell" aria-hidden="true">
        {CARDS[choice].picture}
      </span>
      <span class="beside">
        {isFirst && (
          <span class="round cell go beckon">
            <Icon name="play" />
          </span>
        )}
        {CARDS[choice].label}
      </span>
    </button>
  );
  return (
    <Screen class="menu">
      <Bar speech={[greeting, 'Tap the big picture to play.', 'Your stickers are in the book.']}>
        <Button class="round" aria-label="Another player" onClick={() => route.go('who')}>
          {name === '' ? <Icon name="person" /> : animal}
        </Button>
        <h1>{greeting}</h1>
      </Bar>
      {Object.entries(games).map(([game, choices], row) => (
        <section class="stack">
          <h2>{game}</h2>
          <div class="choices flow">
            {choices.map((one, place) => card(one, row + place === 0))}
          </div>
        </section>
      ))}
    </Screen>
  );
}

function LittleBoard({ word }: { word: string }): JSX.Element {
  return (
    <span class="little-board">
      {characters(word.padEnd(15)).map((letter) => (
        <span class="cell">{letter.trim()}</span>
      ))}
    </span>
  );
}
