import { groupBy } from '../../core/arrays.js';
import { characters } from '../../core/word.js';
import { playerKey } from '../../transcript/records.js';
import type { WeekList } from '../../words/written.js';
import type { GameStore } from './game-store.js';
import type { Teacher } from './teacher.js';

const ANIMALS = characters(
  '🐶🐱🐭🐹🐰🦊🐻🐼🐨🐯🦁🐮🐸🐧🦉🦄🐝🦋🐞🐢🐙🦀🐠🐬🐳🦓🦒🐘🦔🦜🦕🦚🦩🐴🐤🦦🦘🐊🦆',
);
const NAMELESS_ANIMAL = '🙂';

/** The name is empty for a player who gave none. */
export interface Profile {
  readonly name: string;
  readonly animal: string;
}

/** Who plays on this device: a class's pupils, or else whoever has given their name. */
export class Players {
  constructor(
    private readonly store: GameStore,
    private readonly teacher: Teacher,
  ) {}

  /** Animals are given out in the order in which children first played, so a newcomer never takes another's. */
  all(): Profile[] {
    const pupils = this.teacher.roster.pupils?.map(({ name }) => name);
    if (pupils) return withAnimals(pupils);
    const played = this.store.inState().flatMap(({ name }) => name ?? []);
    const names = [...(this.store.note('names') ?? []), ...played];
    return withAnimals([...groupBy(names, playerKey).values()].map(([first = '']) => first));
  }

  profileOf(name: string): Profile {
    const known = this.all().find((one) => playerKey(one.name) === playerKey(name));
    return known ?? { name, animal: NAMELESS_ANIMAL };
  }

  /** Undefined on a device where nobody has played, and in a class. */
  last(): Profile | undefined {
    const game = this.store.inState().at(-1);
    const name = this.store.note('last') ?? (game && (game.name ?? ''));
    return name === undefined || this.teacher.isClass ? undefined : this.profileOf(name);
  }

  remember(name: string): void {
    if (this.teacher.isClass) return;
    const names = new Set([...this.all().map((one) => one.name), name]);
    names.delete('');
    this.store.setNote('names', [...names]);
    this.store.setNote('last', name);
  }

  /** A child's own words, or else those that were kept for anyone. A class has only its teacher's. */
  wordsOf(name: string): WeekList | undefined {
    if (this.teacher.isClass) return undefined;
    return this.store.note(`words.${playerKey(name)}`) ?? this.store.note('words.');
  }

  /** With their games, stickers and words. */
  remove(name: string): void {
    const key = playerKey(name);
    const others = this.all().flatMap((one) => (playerKey(one.name) === key ? [] : one.name));
    for (const game of this.store.gamesOf(name)) this.store.remove(game);
    for (const note of [`words.${key}`, `kept.${key}`]) this.store.delete(note);
    this.store.setNote('names', others);
    if (playerKey(this.store.note('last')) === key) this.store.delete('last');
  }

  /** With all that was won in them. Names and words stay. */
  forgetGames(): void {
    for (const start of ['game.', 'kept.', 'lesson.', 'draft']) {
      for (const key of this.store.keys(start)) this.store.delete(key);
    }
  }
}

/** A name picks its animal, or the next one if an earlier name has that. No two share one while any is free. */
function withAnimals(names: readonly string[]): Profile[] {
  let free: string[] = [];
  return names.map((name) => {
    if (free.length === 0) free = [...ANIMALS];
    const hash = characters(playerKey(name)).reduce(
      (sum, character) => (sum * 31 + character.charCodeAt(0)) % ANIMALS.length,
      0,
    );
    const animal =
      [...ANIMALS.slice(hash), ...ANIMALS].find((one) => free.includes(one)) ?? NAMELESS_ANIMAL;
    free = free.filter((one) => one !== animal);
    return { name, animal };
  });
}
