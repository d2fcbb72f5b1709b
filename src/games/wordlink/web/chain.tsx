import type { ComponentChildren, JSX } from 'preact';
import { characters } from '../../../core/word.js';
import { spellingOf } from '../../../words/written.js';
import type { ChainWord, ChildView, MarkedLetter } from '../view/child-view.js';

// The chain as a picture: a row of tiles for each word, and a golden thread from a word's last letter
// to the first of the next.

/** Pictures for the players of a game for two. */
export const BADGES = { 1: '🦊', 2: '🐼' };

interface TurnProps {
  readonly view: ChildView;
  /** The letters typed so far. */
  readonly draft: string;
}

export function ChainPicture({ view, draft }: TurnProps): JSX.Element {
  const { chain, letter, newSticker } = view;
  return (
    <div class="chain stack">
      {chain.map((row, place) => (
        <Row
          key={row.word}
          {...row}
          linksBack={place > 0}
          linksOn={place < chain.length - 1 || letter !== null}
          isSticker={row.player === 1 && newSticker !== undefined && row.picture === newSticker}
        />
      ))}
      <TurnRow key={view.stars + chain.length} view={view} draft={draft} />
    </div>
  );
}

export function pictureOfTurn({ asked, who }: ChildView): string | undefined {
  return asked?.picture ?? (who && BADGES[who.player]);
}

interface RowProps extends ChainWord {
  readonly linksBack?: boolean;
  readonly linksOn?: boolean;
  readonly isSticker?: boolean;
}

export function Row({ word, player, linksBack, ...row }: RowProps): JSX.Element {
  const isLink = (place: number): boolean | undefined =>
    (place === 0 && linksBack) || (place === word.length - 1 && row.linksOn);
  return (
    <Tiles kind={player === 1 ? 'child' : 'other'} label={word} {...row}>
      {characters(word).map((letter, place) => (
        <span class={`cell tile${isLink(place) ? ' link' : ''}${letter === ' ' ? ' space' : ''}`}>
          {letter}
        </span>
      ))}
    </Tiles>
  );
}

/** The word being spelt. Where nothing is typed yet, a tile shows faintly what belongs there, if that may be seen. */
function TurnRow({ view, draft }: TurnProps): JSX.Element {
  const { step, letter, shown, chain } = view;
  // A faint first letter would seem to be typed already, and a test would then mark the rest wrong.
  const faint = shown || (view.isSpelling ? '' : (letter ?? ''));
  const blanks = step === 'clue' ? (view.asked?.word.length ?? 0) : shown.length;
  const length = blanks > 0 ? Math.max(blanks, draft.length) : draft.length + 1;
  const tiles = Array.from({ length }, (_, place) => {
    const [typed, wanted] = [draft[place], faint[place]];
    // A letter that is copied right keeps its capital.
    const isCopied = wanted !== undefined && spellingOf(wanted) === spellingOf(typed ?? wanted);
    const looks = [
      'cell tile',
      typed === undefined && step !== 'look' && 'empty',
      place === draft.length && step !== 'look' && (place > 0 && blanks === 0 ? 'caret' : 'next'),
      place === 0 && chain.length > 0 && (typed ?? letter) === letter && 'link',
      typed !== undefined &&
        !isCopied &&
        (step === 'copy' || (place === 0 && letter !== null && !view.isSpelling)) &&
        'wrong',
      (typed ?? wanted) === ' ' && 'space',
    ];
    return (
      <span class={looks.filter(Boolean).join(' ')}>{isCopied ? wanted : (typed ?? wanted)}</span>
    );
  });
  const label = step === 'look' ? `Look: ${shown}` : `Your word: ${draft}`;
  return (
    <Tiles kind="turn" label={label} picture={pictureOfTurn(view)}>
      {tiles}
    </Tiles>
  );
}

/** The last try, with its right letters marked. */
export function Miss({ letters }: { letters: readonly MarkedLetter[] }): JSX.Element {
  return (
    <Tiles kind="miss" label={`You tried ${letters.map(({ letter }) => letter).join('')}`}>
      {letters.map(({ letter, mark }) => (
        <span class={`cell tile ${mark}`}>{mark === 'gap' ? '?' : letter}</span>
      ))}
    </Tiles>
  );
}

interface TilesProps {
  readonly kind: string;
  readonly label: string;
  readonly picture?: string;
  readonly linksOn?: boolean;
  readonly isSticker?: boolean;
  readonly children: readonly ComponentChildren[];
}

function Tiles({ kind, label, picture, linksOn, isSticker, children }: TilesProps): JSX.Element {
  return (
    <span
      class={`row ${kind}`}
      role="img"
      aria-label={label}
      style={{ '--count': children.length }}
    >
      <span class={isSticker ? 'row-picture sticker' : 'row-picture'}>{picture}</span>
      <span class="tiles">
        {children}
        {linksOn && (
          <svg class="thread" viewBox="0 0 10 10" preserveAspectRatio="none">
            <path d="M10 0C10 9 0 1 0 10" vector-effect="non-scaling-stroke" />
          </svg>
        )}
      </span>
    </span>
  );
}
