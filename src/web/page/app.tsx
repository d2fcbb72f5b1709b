import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { localDate } from '../../core/dates.js';
import { countOf } from '../../core/text.js';
import { BoardScreen } from '../../games/lineword/web/board.js';
import type { StickerBook } from '../../games/wordlink/view/child-view.js';
import { StickerScreen } from '../../games/wordlink/web/rewards.js';
import { ChainScreen } from '../../games/wordlink/web/screen.js';
import type { Mode } from '../worker/messages.js';
import { Button, type Exits, useChanges } from './controls.js';
import { ask, settings, store } from './device.js';
import { hasBegun, type KeptGame } from './game-store.js';
import { type Choice, CHOICES, Menu } from './menu.js';
import { TabGame, unfinishedGames } from './tab-game.js';
import { type Profile, Who } from './who.js';

const CANNOT_KEEP = 'This browser cannot keep games';

/** Which screen is shown: with no player, "Who is playing?", and with no choice, the menu. */
interface Route {
  readonly player?: Profile;
  readonly choice?: Choice;
  /** `--seed` is for the first game; "Play again" would be dull with the same one. */
  readonly isAgain?: boolean;
}

/** A game's name after the `#` starts its first choice at once. A class must first say who is playing. */
function routeInAddress(): Route {
  const [, choices] =
    Object.entries(CHOICES).find(([game]) => location.hash === `#${game.toLowerCase()}`) ?? [];
  if (choices === undefined || settings.pupils) return {};
  return { player: { name: undefined, animal: undefined }, choice: choices[0] };
}

export function App(): JSX.Element {
  const [route, setRoute] = useState(routeInAddress);
  useLayoutEffect(() => addEventListener('hashchange', () => setRoute(routeInAddress())), []);
  useLayoutEffect(() => scrollTo(0, 0), [route]);
  const { player, choice, isAgain } = route;

  if (player !== undefined && choice !== undefined) {
    const { name } = player;
    const leave = (): void => {
      history.replaceState(null, '', location.href.replace(/#.*/, ''));
      setRoute(settings.pupils && choice !== 'stickers' ? {} : { player });
    };
    if (choice === 'stickers') return <Stickers name={name} leave={leave} />;
    // The end of today's board lists its best words, so the next game is on another.
    const again = { player, choice: choice === 'daily' ? 'lineword' : choice, isAgain: true };
    const playAgain = settings.pupils ? undefined : () => setRoute(again);
    const seed = isAgain ? undefined : settings.seed;
    // A new key makes a new screen, with none of the last game's state.
    return <Play key={route} mode={choice} {...{ name, seed, leave, playAgain }} />;
  }
  const pick = (picked: Profile): void => {
    const [game] = unfinishedGames(picked.name);
    const choices = Object.values(CHOICES).flat();
    setRoute({ player: picked, choice: choices.find((one) => one === game?.mode) });
  };
  const choose = (chosen: Choice): void => setRoute({ player, choice: chosen });
  return (
    <div class="screen">
      {player ? (
        <Menu player={player} onChoose={choose} onBack={() => setRoute({})} />
      ) : (
        <Who onPick={pick} />
      )}
      <StorageNote isPlaying={false} />
    </div>
  );
}

interface PlayProps extends Exits {
  readonly mode: Mode;
  readonly name: string | undefined;
  /** Undefined for a fresh one. */
  readonly seed: string | undefined;
}

function Play({ mode, name, seed, ...exits }: PlayProps): JSX.Element {
  const game = useMemo(() => new TabGame(mode, name, seed), []);
  useLayoutEffect(() => () => game.close(), []);
  useChanges(game);
  const { view, unanswered, act, trouble, isOver } = game;
  // Sending an intent changes only `aria-busy`, so the screen is not drawn again until the view changes.
  const screen = useMemo(() => {
    if (view?.game === 'lineword') return <BoardScreen view={view} act={act} {...exits} />;
    return view && <ChainScreen view={view} act={act} {...exits} />;
  }, [view]);
  if (trouble !== undefined) {
    return (
      <main class="screen trouble centred">
        <h1>{trouble}</h1>
        <Button class="big go beckon" icon="home" onPress={exits.leave}>
          Games
        </Button>
      </main>
    );
  }
  if (screen === undefined) return <Loading />;
  return (
    <div class={isOver ? 'screen' : 'screen fixed'} aria-busy={unanswered > 0}>
      {screen}
      <StorageNote isPlaying={!isOver} />
    </div>
  );
}

function Stickers({ name, leave }: { name: string | undefined; leave: () => void }): JSX.Element {
  const [book, setBook] = useState<StickerBook>();
  useLayoutEffect(() => {
    ask({ kind: 'stickers', name, history: store.history() }).then((answer) => {
      if (answer.kind === 'stickers') setBook(answer.book);
    }, leave);
  }, []);
  if (book === undefined) return <Loading />;
  return (
    <div class="screen">
      <StickerScreen {...book} leave={leave} />
      <StorageNote isPlaying={false} />
    </div>
  );
}

function Loading(): JSX.Element {
  return (
    <main class="screen loading centred" aria-busy="true">
      <h1>Getting the words ready…</h1>
    </main>
  );
}

/** Tells a grown-up where the games are. During play it speaks only of trouble. */
function StorageNote({ isPlaying }: { isPlaying: boolean }): JSX.Element | null {
  useChanges(store);
  if (isPlaying) {
    return store.canKeep ? null : (
      <footer class="keeping flow centred small slim">
        <p class="warning">{CANNOT_KEEP}.</p>
      </footer>
    );
  }
  const waiting = settings.isServed ? store.inState('waiting').length : 0;
  const unfinished =
    settings.isServed && settings.pupils ? store.inState('playing').filter(hasBegun).length : 0;
  const refused = store.inState('refused').length;
  const games = store.toSave();
  const warnings = [
    !store.canKeep && `${CANNOT_KEEP}: its storage is full or turned off.`,
    waiting > 0 && `${countOf(waiting, 'game is', 'games are')} waiting to be sent.`,
    unfinished > 0 &&
      `${countOf(unfinished, 'game is', 'games are')} unfinished, and not yet sent.`,
    refused > 0 &&
      `${countOf(refused, 'game was', 'games were')} refused by the computer, and kept here.`,
  ];
  return (
    <footer class="keeping flow centred small">
      <p class="warning" role="status">
        {warnings.filter(Boolean).join(' ')}
      </p>
      <p>Stickers, bests and words to practise come from the games on this device.</p>
      {games.length > 0 && (
        <button type="button" class="plain" onClick={() => download(games)}>
          Save my games
        </button>
      )}
    </footer>
  );
}

function download(games: readonly KeptGame[]): void {
  const texts = games.map(({ text }) => text);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(texts, { type: 'application/octet-stream' }));
  link.download = `wordgames-${localDate(new Date())}.jsonl`;
  link.click();
}
