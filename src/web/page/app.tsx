import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { countOf } from '../../core/text.js';
import { isLetters, normalise } from '../../core/word.js';
import { BoardScreen } from '../../games/lineword/web/board.js';
import type { StickerBook } from '../../games/wordlink/view/child-view.js';
import { StickerScreen } from '../../games/wordlink/web/rewards.js';
import { ChainScreen } from '../../games/wordlink/web/screen.js';
import type { Mode } from '../worker/messages.js';
import { Button, Screen, useChanges } from './controls.js';
import { Corner, CornerDoor, LinkOffer } from './corner.js';
import { ask, describeStop, local, players, settings, store, teacher, voice } from './device.js';
import { Menu } from './menu.js';
import { route } from './route.js';
import { TabGame } from './tab-game.js';
import { PupilBadge, Who } from './who.js';

const CANNOT_KEEP = 'This browser cannot keep games';
const HINT_MS = 6000;

export function App(): JSX.Element {
  useChanges(route);
  useChanges(teacher);
  const { place, player, serial, offer } = route;
  const screen = (): JSX.Element => {
    if (place === 'corner') {
      return (
        <Frame key={serial}>
          <Corner />
        </Frame>
      );
    }
    if (place === 'who' || player === undefined) {
      return (
        <Frame key={serial}>
          <Who />
        </Frame>
      );
    }
    if (place === 'menu') {
      return (
        <Frame key={serial}>
          <Menu {...players.profileOf(player)} />
        </Frame>
      );
    }
    if (place === 'stickers') return <Stickers key={serial} name={player} />;
    return <Play key={serial} mode={place} name={player === '' ? undefined : player} />;
  };
  return (
    <>
      {teacher.isClass && player !== undefined && (
        <PupilBadge key={player} {...players.profileOf(player)} />
      )}
      {screen()}
      {offer !== undefined && <LinkOffer key={offer} text={offer} />}
    </>
  );
}

function Play({ mode, name }: { mode: Mode; name: string | undefined }): JSX.Element {
  const game = useMemo(
    () => new TabGame(mode, name, route.isAgain ? undefined : settings.seed),
    [],
  );
  useLayoutEffect(() => () => game.close(), []);
  useChanges(game);
  const { id = '', view, unanswered, act, trouble, isOver } = game;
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
  if (screen === undefined) return <Loading />;
  return (
    <Frame isPlaying={!isOver} isBusy={unanswered > 0}>
      {screen}
    </Frame>
  );
}

function Stickers({ name }: { name: string }): JSX.Element {
  const [book, setBook] = useState<StickerBook | string>();
  const leave = (): void => route.go('menu');
  useLayoutEffect(() => {
    teacher
      .refresh(name)
      .then(() => ask('stickers', teacher.keepsakesOf(name).words))
      .then(setBook, (error: unknown) => setBook(describeStop(error)));
  }, []);
  if (typeof book === 'string') return <Trouble trouble={book} leave={leave} />;
  return book ? (
    <Frame>
      <StickerScreen {...book} leave={leave} />
    </Frame>
  ) : (
    <Loading />
  );
}

/** A game is stored after each move, so another try goes on where it stopped. */
function Trouble({ trouble, leave }: { trouble: string; leave: () => void }): JSX.Element {
  return (
    <Screen class="screen trouble centred">
      <h1>{trouble}</h1>
      <div class="flow">
        <Button class="big go beckon" icon="again" onPress={() => route.go(route.place, true)}>
          Try again
        </Button>
        <Button class="big lesser" icon="home" onPress={leave}>
          Games
        </Button>
      </div>
    </Screen>
  );
}

function Loading(): JSX.Element {
  return (
    <main class="screen loading centred" aria-busy="true">
      <h1>Getting the words ready…</h1>
    </main>
  );
}

function Frame(props: {
  isPlaying?: boolean;
  isBusy?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={props.isPlaying ? 'screen fixed' : 'screen'} aria-busy={props.isBusy}>
      {props.children}
      {props.isPlaying ? <PlayNote /> : <GrownUpsNote />}
    </div>
  );
}

/** During play, only trouble is told. */
function PlayNote(): JSX.Element | null {
  const [hasOtherAlphabet, setOtherAlphabet] = useState(false);
  useChanges(local);
  useLayoutEffect(() => {
    let timer: number | undefined;
    const onKey = ({ key }: KeyboardEvent): void => {
      if (!/^\p{L}$/u.test(key)) return;
      setOtherAlphabet(!isLetters(normalise(key)));
      clearTimeout(timer);
      timer = setTimeout(() => setOtherAlphabet(false), HINT_MS);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  if (local.canKeep && !hasOtherAlphabet) return null;
  return (
    <footer class="keeping flow centred small slim">
      <p class="warning" role="alert">
        {hasOtherAlphabet
          ? 'Use the letters a to z. Switch the keyboard to English.'
          : `${CANNOT_KEEP}.`}
      </p>
    </footer>
  );
}

/** Tells a grown-up of what needs them, and has the way into their corner. */
function GrownUpsNote(): JSX.Element {
  useChanges(local);
  useChanges(voice);
  const waiting = teacher.roster.file === undefined ? 0 : store.inState('waiting').length;
  const refused = store.inState('refused').length;
  const warnings = [
    !local.canKeep && `${CANNOT_KEEP}: its storage is full or turned off.`,
    waiting > 0 && `${countOf(waiting, 'game is', 'games are')} waiting to be sent.`,
    refused > 0 &&
      `${countOf(refused, 'game was', 'games were')} refused by the computer, and kept here.`,
    voice.isMissing &&
      'No English voice works on this device, so words are shown and then covered.',
  ];
  return (
    <footer class="keeping flow centred small">
      <p class="warning" role="status">
        {warnings.filter(Boolean).join(' ')}
      </p>
      {route.place !== 'corner' && <CornerDoor />}
    </footer>
  );
}
