import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { countOf } from '../../core/text.js';
import { isLetters, normalise } from '../../core/word.js';
import { BoardScreen } from '../../games/lineword/web/board.js';
import type { StickerBook } from '../../games/wordlink/view/child-view.js';
import { StickerScreen } from '../../games/wordlink/web/rewards.js';
import { ChainScreen } from '../../games/wordlink/web/screen.js';
import type { Mode } from '../worker/messages.js';
import { Answers, Screen, useChanges, useTimer } from './controls.js';
import { Corner, CornerDoor, LinkOffer } from './corner.js';
import { ask, describeStop, players, settings, store, teacher, voice } from './device.js';
import { Menu } from './menu.js';
import { route } from './route.js';
import { TabGame } from './tab-game.js';
import { PupilBadge, Who } from './who.js';

const CANNOT_KEEP = 'This browser cannot keep games';
const HINT_MS = 6000;

export function App(): JSX.Element {
  useChanges(route);
  useChanges(teacher);
  const { player, serial, offer } = route;
  return (
    <>
      {teacher.isClass && player !== undefined && (
        <PupilBadge key={player} {...players.profileOf(player)} />
      )}
      <Shown key={serial} />
      {offer !== undefined && <LinkOffer key={offer} text={offer} />}
    </>
  );
}

function Shown(): JSX.Element {
  const { place, player } = route;
  if (place === 'corner') return framed(<Corner />);
  if (place === 'who' || player === undefined) return framed(<Who />);
  if (place === 'menu') return framed(<Menu {...players.profileOf(player)} />);
  if (place === 'stickers') return <Stickers name={player} />;
  return <Play mode={place} name={player === '' ? undefined : player} />;
}

function Play({ mode, name }: { mode: Mode; name: string | undefined }): JSX.Element {
  const game = useMemo(
    () => new TabGame(mode, name, route.isAgain ? undefined : settings.seed),
    [],
  );
  useLayoutEffect(() => () => game.close(), []);
  useChanges(game);
  const { id = '', view, act, trouble, isOver } = game;
  useLayoutEffect(() => {
    if (isOver) route.noteGameOver();
  }, [isOver]);
  const leave = (): void => route.go(teacher.isClass ? 'who' : 'menu');
  // The end of today's board lists its best words, so the next game is on another.
  const playAgain = teacher.isClass
    ? undefined
    : () => route.go(mode === 'daily' ? 'lineword' : mode, true);
  // Sending an intent changes only `aria-busy`, so the screen is not drawn again until the view changes.
  const screen = useMemo(() => {
    if (view?.game === 'lineword') return <BoardScreen {...{ view, act, leave, playAgain }} />;
    return view && <ChainScreen {...{ id, view, act, leave, playAgain }} />;
  }, [view]);
  if (trouble !== undefined) return <Trouble {...{ trouble, leave }} />;
  return screen ? framed(screen, game) : <Loading />;
}

function Stickers({ name }: { name: string }): JSX.Element {
  const [book, setBook] = useState<StickerBook | string>();
  useLayoutEffect(() => {
    teacher
      .refresh(name)
      .then(() => ask('stickers', teacher.keepsakesOf(name).words))
      .then(setBook, (error: unknown) => setBook(describeStop(error)));
  }, []);
  if (typeof book === 'string') return <Trouble trouble={book} leave={() => route.go('menu')} />;
  return book ? framed(<StickerScreen {...book} />) : <Loading />;
}

/** A game is stored after each move, so another try goes on where it stopped. */
function Trouble({ trouble, leave }: { trouble: string; leave: () => void }): JSX.Element {
  return (
    <Screen class="screen notice centred">
      <h1>{trouble}</h1>
      <Answers
        look="go beckon"
        first={{ label: 'Try again', icon: 'again', onClick: () => route.go(route.place, true) }}
        other={{ label: 'Games', icon: 'home', onClick: leave }}
      />
    </Screen>
  );
}

function Loading(): JSX.Element {
  return (
    <main class="screen notice loading centred" aria-busy="true">
      <h1>Getting the words ready…</h1>
    </main>
  );
}

/** Puts a note under the screen. While a game is being played, nothing scrolls. */
function framed(screen: JSX.Element, game?: TabGame): JSX.Element {
  const isPlaying = game?.isOver === false;
  return (
    <div class={isPlaying ? 'screen fixed' : 'screen'} aria-busy={game && game.unanswered > 0}>
      {screen}
      {isPlaying ? <PlayNote /> : <GrownUpsNote />}
    </div>
  );
}

/** During play, only trouble is told. */
function PlayNote(): JSX.Element | null {
  const [foreignLetter, setForeignLetter] = useState('');
  useChanges(store);
  useTimer(HINT_MS, () => setForeignLetter(''), [foreignLetter]);
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (/^\p{L}$/u.test(key)) setForeignLetter(isLetters(normalise(key)) ? '' : key);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  if (store.canKeep && foreignLetter === '') return null;
  return (
    <footer class="keeping stack centred small slim">
      <p class="warning" role="alert">
        {foreignLetter
          ? 'Use the letters a to z. Switch the keyboard to English.'
          : `${CANNOT_KEEP}.`}
      </p>
    </footer>
  );
}

/** Tells a grown-up of what needs them, and has the way into their corner. */
function GrownUpsNote(): JSX.Element {
  useChanges(store);
  useChanges(voice);
  const waiting = teacher.roster.file === undefined ? 0 : store.inState('waiting').length;
  const refused = store.inState('refused').length;
  const warnings = [
    !store.canKeep && `${CANNOT_KEEP}: its storage is full or turned off.`,
    waiting > 0 && `${countOf(waiting, 'game is', 'games are')} waiting to be sent.`,
    refused > 0 &&
      `${countOf(refused, 'game was', 'games were')} refused by the computer, and kept here.`,
    voice.isMissing &&
      'No English voice works on this device, so words are shown and then covered.',
  ];
  return (
    <footer class="keeping stack centred small">
      <p class="warning" role="status">
        {warnings.filter(Boolean).join(' ')}
      </p>
      {route.place !== 'corner' && <CornerDoor />}
    </footer>
  );
}
