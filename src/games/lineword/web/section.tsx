import './lineword.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { characters } from '../../../core/word.js';
import type { MenuSection, ScreenProps } from '../../../web/section.js';
import type { BoardIntent } from '../presenter/board.js';
import type { LineWordPageView } from '../presenter/page.js';
import { Board } from './board.js';
import { BoardEnding } from './ending.js';

function Screen(props: ScreenProps<LineWordPageView, BoardIntent>): JSX.Element {
  const { ending } = props.view;
  // The board shows nothing of an intent until the view does, so it is drawn once for a key and not twice.
  return useMemo(
    () => (ending === null ? <Board {...props} /> : <BoardEnding {...props} ending={ending} />),
    [props.view],
  );
}

function pictureOf(word: string): JSX.Element {
  return (
    <span class="little-board">
      {characters(word.padEnd(15)).map((letter) => (
        <span>{letter.trim()}</span>
      ))}
    </span>
  );
}

export const LINEWORD_SECTION: MenuSection = {
  name: 'lineword',
  title: 'LineWord',
  choices({ seed }) {
    const label = seed === undefined ? 'New board' : `Board ${seed}`;
    const fresh = { mode: 'lineword', label, picture: pictureOf('words'), Screen };
    // The end of today's board lists its best words, so the next game is on another.
    const daily = {
      mode: 'daily',
      label: "Today's board",
      picture: pictureOf('today'),
      Screen,
      again: fresh,
    };
    return [fresh, daily];
  },
};
