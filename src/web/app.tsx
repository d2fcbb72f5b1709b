import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Button, Icon } from './buttons.js';
import type { Device } from './device.js';
import { useChanges } from './hooks.js';
import { Keeping } from './keeping.js';
import { Menu } from './menu.js';
import type { MenuChoice, MenuSection, ScreenProps } from './section.js';
import { TabGame, unfinishedGames } from './tab-game.js';
import { type Profile, Who } from './who.js';

/** Where the visitor is: with no player, at "Who is playing?", and with no choice, at the menu. */
interface Place {
  readonly player?: Profile;
  readonly choice?: MenuChoice | undefined;
  /** `--seed` is for the first game; "Play again" would be dull with the same one. */
  readonly isAgain?: boolean;
}

interface AppProps {
  readonly device: Device;
  readonly sections: readonly MenuSection[];
}

export function App({ device, sections }: AppProps): JSX.Element {
  const { settings, store } = device;
  const isClass = settings.pupils !== undefined;
  const placeInAddress = (): Place => {
    const section = sections.find(({ name }) => location.hash === `#${name}`);
    if (section === undefined || isClass) return {};
    return { player: { name: undefined, animal: undefined }, choice: section.choices(settings)[0] };
  };
  const [place, setPlace] = useState(placeInAddress);
  useLayoutEffect(() => addEventListener('hashchange', () => setPlace(placeInAddress())), []);
  useLayoutEffect(() => scrollTo(0, 0), [place]);
  const { player, choice } = place;

  if (player !== undefined && choice !== undefined) {
    const leave = (): void => {
      history.replaceState(null, '', location.href.replace(/#.*/, ''));
      setPlace(isClass && !choice.isAlbum ? {} : { player });
    };
    const playAgain = isClass
      ? undefined
      : () => setPlace({ player, choice: choice.again ?? choice, isAgain: true });
    const Visit = choice.isAlbum ? Album : Play;
    // A new key makes a new screen, with none of the last game's state.
    return <Visit key={place} {...{ ...place, device, player, choice, leave, playAgain }} />;
  }
  const pick = (picked: Profile): void => {
    const [game] = unfinishedGames(store, picked.name);
    const choices = sections.flatMap((section) => section.choices(settings));
    setPlace({ player: picked, choice: choices.find(({ mode }) => mode === game?.mode) });
  };
  return (
    <div class="screen">
      {player === undefined ? (
        <Who device={device} onPick={pick} />
      ) : (
        <Menu
          {...{ device, sections, player }}
          onChoose={(chosen) => setPlace({ player, choice: chosen })}
          onBack={() => setPlace({})}
        />
      )}
      <Keeping device={device} isPlaying={false} />
    </div>
  );
}

interface VisitProps extends Pick<ScreenProps<never, never>, 'leave' | 'playAgain'> {
  readonly device: Device;
  readonly player: Profile;
  readonly choice: MenuChoice;
  readonly isAgain?: boolean;
}

function Play({ device, player, choice, isAgain, leave, playAgain }: VisitProps): JSX.Element {
  const game = useMemo(() => {
    const seed = isAgain ? undefined : device.settings.seed;
    return new TabGame(device, { mode: choice.mode, name: player.name, seed });
  }, []);
  useLayoutEffect(() => () => game.close(), []);
  useChanges(game);
  const { view, pending, act, trouble, isOver } = game;
  if (trouble !== undefined) {
    return (
      <main class="screen trouble">
        <h1>{trouble}</h1>
        <Button class="big go beckon" onPress={leave}>
          <Icon name="home" /> Games
        </Button>
      </main>
    );
  }
  if (view === undefined) return <Loading />;
  const intents = pending.filter((intent) => intent !== undefined);
  return (
    <div class={isOver ? 'screen' : 'screen fixed'} aria-busy={intents.length > 0}>
      <choice.Screen
        view={view as never}
        pending={intents as never[]}
        {...{ act, leave, playAgain, voice: device.voice }}
      />
      <Keeping device={device} isPlaying={!isOver} />
    </div>
  );
}

function Album({ device, player, choice, leave }: VisitProps): JSX.Element {
  const [view, setView] = useState<unknown>(undefined);
  useLayoutEffect(() => {
    const visitor = { name: player.name, history: device.store.history() };
    device.ask({ kind: 'album', mode: choice.mode, visitor }).then(setView, leave);
  }, []);
  if (view === undefined) return <Loading />;
  return (
    <div class="screen">
      <choice.Screen
        view={view as never}
        {...{ pending: [], act: leave, leave, playAgain: undefined, voice: device.voice }}
      />
      <Keeping device={device} isPlaying={false} />
    </div>
  );
}

function Loading(): JSX.Element {
  return (
    <main class="screen loading" aria-busy="true">
      <h1>Getting the words ready…</h1>
    </main>
  );
}
