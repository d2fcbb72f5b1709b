import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../core/arrays.js';
import { MAX_NAME_CHARACTERS } from '../core/limits.js';
import { characters } from '../core/word.js';
import { playerKey } from '../engine/play/players.js';
import { Icon, VoiceButtons } from './buttons.js';
import type { Device } from './device.js';
import { useSpeech } from './hooks.js';

const ANIMALS = characters(
  '🐶🐱🐭🐹🐰🦊🐻🐼🐨🐯🦁🐮🐸🐧🦉🦄🐝🦋🐞🐢🐙🦀🐠🐬🐳🦓🦒🐘🦔🦜🦕🦚🦩🐴🐤🦦🦘🐊🦆',
);
const RECENT_NAMES = 6;

export interface Profile {
  readonly name: string | undefined;
  readonly animal: string | undefined;
}

/** Asks who is playing: one of the class, or else anyone. */
export function Who(props: { device: Device; onPick: (player: Profile) => void }): JSX.Element {
  const { device, onPick } = props;
  const { pupils } = device.settings;
  const names = pupils ?? recentNames(device);
  const speech = ['Who is playing?', pupils ? 'Tap your name.' : 'Tap the green button to play.'];
  useSpeech(device.voice, speech);
  return (
    <main class="who">
      <header class="bar">
        <span />
        <VoiceButtons voice={device.voice} lines={speech} />
      </header>
      <h1>
        <span class="wave" aria-hidden="true">
          👋
        </span>
        Who is playing?
      </h1>
      {names.length > 0 && (
        <ul class="names">
          {withAnimals(names).map((player) => (
            <li key={player.name}>
              <button type="button" class="card" onClick={() => onPick(player)}>
                <span class="animal" aria-hidden="true">
                  {player.animal}
                </span>
                <bdi>{player.name}</bdi>
              </button>
            </li>
          ))}
        </ul>
      )}
      {pupils === undefined && <NameForm onPick={onPick} />}
    </main>
  );
}

function NameForm({ onPick }: { onPick: (player: Profile) => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    const nobody = { name: undefined, animal: undefined };
    onPick(playerKey(typed) === '' ? nobody : itemAt(withAnimals([typed.trim()]), 0));
  };
  return (
    <form onSubmit={submit}>
      <label>
        Your name, if you like
        <input
          value={typed}
          maxLength={MAX_NAME_CHARACTERS}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button type="submit" class="big go beckon">
        <Icon name="play" /> Play
      </button>
    </form>
  );
}

function recentNames({ store }: Device): string[] {
  const games = store.inState('playing', 'waiting', 'sent', 'refused').reverse();
  const names = games.flatMap(({ name }) => name ?? []);
  return [...new Map(names.map((name) => [playerKey(name), name])).values()].slice(0, RECENT_NAMES);
}

/** The animal comes from the name, so a child keeps it from week to week. No two share one while any is free. */
function withAnimals(names: readonly string[]): Profile[] {
  let free: string[] = [];
  return names.map((name) => {
    if (free.length === 0) free = [...ANIMALS];
    const hash = characters(playerKey(name)).reduce(
      (sum, character) => (sum * 31 + character.charCodeAt(0)) % ANIMALS.length,
      0,
    );
    const animal = [...ANIMALS.slice(hash), ...ANIMALS].find((one) => free.includes(one));
    free = free.filter((one) => one !== animal);
    return { name, animal };
  });
}
