export const PLAYERS = [1, 2] as const;
export type Player = (typeof PLAYERS)[number];

const LONGEST_NAME_COMPOSED = 1000;

/** The same for names that differ only in case, spacing, the shape of an apostrophe, or characters that cannot be seen. */
export function playerKey(name: string | null | undefined): string {
  const visible = (name ?? '').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Composing sorts a run of accents in quadratic time, and no real name is that long.
  const composed = visible.length > LONGEST_NAME_COMPOSED ? visible : visible.normalize('NFC');
  return composed.replace(/[‘’ʼ]/g, "'").replace(/\s+/g, ' ').trim().toLowerCase();
}

/** A start record, which may be damaged, as far as it names its players. */
export interface PlayerNames {
  readonly name?: unknown;
  readonly names?: unknown;
}

/** Player 1's name, and player 2's if the game has `names`. Null stands for no name. */
export function namesIn({ name, names }: PlayerNames): (string | null)[] {
  const first = typeof name === 'string' ? name : null;
  const second: unknown = Array.isArray(names) && names.length === 2 ? names[1] : undefined;
  return typeof second === 'string' ? [first, second] : [first];
}

/** Which player of a game has this name, if either has. */
export function playerNamed(name: string, start: PlayerNames): Player | undefined {
  const wanted = playerKey(name);
  return PLAYERS[namesIn(start).findIndex((own) => playerKey(own) === wanted)];
}

/** How the player of games with no name is shown. */
export const NO_NAME = '(no name)';
