import type { ComponentChildren, JSX } from 'preact';
import { characters } from '../../../core/word.js';
import type { ChainRow, ChainTurn, ChainView } from '../presenter/chain-view.js';
import type { MarkedLetter } from '../presenter/marked-letters.js';

// The chain as a picture: a row of tiles for each word, and a golden thread from a word's last letter
// to the first of the next.

export function ChainPicture(props: {
  view: ChainView;
  turn: ChainTurn;
  draft: string;
}): JSX.Element {
  const { view, turn, draft } = props;
  const { rows } = view;
  return (
    <div class="chain">
      {rows.map((row, place) => (
        <Row
          key={row.word}
          {...row}
          linksBack={place > 0}
          linksOn={place < rows.length - 1 || turn.letter !== null}
          isSticker={row.by === 'child' && row.picture === view.newSticker}
        />
      ))}
      <TurnRow key={view.stars + rows.length} {...{ turn, draft }} linksBack={rows.length > 0} />
    </div>
  );
}

interface RowProps extends ChainRow {
  readonly linksBack?: boolean;
  readonly linksOn?: boolean;
  readonly isSticker?: boolean;
}

export function Row({ word, picture, by, linksBack, linksOn, isSticker }: RowProps): JSX.Element {
  const isLink = (place: number): boolean | undefined =>
    (place === 0 && linksBack) || (place === word.length - 1 && linksOn);
  return (
    <Tiles kind={by} label={word} {...{ picture, linksOn }} isSticker={isSticker && !!picture}>
      {characters(word).map((letter, place) => (
        <span class={isLink(place) ? 'tile link' : 'tile'}>{letter}</span>
      ))}
    </Tiles>
  );
}

/** The word being spelt. Where nothing is typed yet, a tile shows faintly what belongs there, if that may be seen. */
function TurnRow(props: { turn: ChainTurn; draft: string; linksBack: boolean }): JSX.Element {
  const { turn, draft, linksBack } = props;
  const { letter, guide, blanks, isLooking } = turn;
  const faint = guide ?? letter ?? '';
  const length = blanks > 0 ? Math.max(blanks, draft.length) : draft.length + 1;
  const tiles = Array.from({ length }, (_, place) => {
    const [typed, wanted] = [draft[place], faint[place]];
    const looks = [
      'tile',
      typed === undefined && !isLooking && 'empty',
      place === draft.length && !isLooking && (place > 0 && blanks === 0 ? 'caret' : 'next'),
      place === 0 && linksBack && (typed ?? letter) === letter && 'link',
      typed !== undefined && (wanted ?? typed) !== typed && guide !== undefined && 'wrong',
    ];
    return <span class={looks.filter(Boolean).join(' ')}>{typed ?? wanted}</span>;
  });
  const label = isLooking ? `Look: ${faint}` : `Your word: ${draft}`;
  return (
    <Tiles kind="turn" label={label} picture={turn.picture ?? turn.badge}>
      {tiles}
    </Tiles>
  );
}

/** The last try, with its right letters marked. */
export function Miss({ letters }: { letters: readonly MarkedLetter[] }): JSX.Element {
  return (
    <Tiles kind="miss" label={`You tried ${letters.map(({ letter }) => letter).join('')}`}>
      {letters.map(({ letter, mark }) => (
        <span class={`tile ${mark}`}>{mark === 'gap' ? '?' : letter}</span>
      ))}
    </Tiles>
  );
}

interface TilesProps {
  readonly kind: string;
  readonly label: string;
  readonly picture?: string | undefined;
  readonly linksOn?: boolean | undefined;
  readonly isSticker?: boolean | undefined;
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
            <path d="M10 0C10 9 0 1 0 10" />
          </svg>
        )}
      </span>
    </span>
  );
}
