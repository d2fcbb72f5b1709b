import { MAX_WORD_LETTERS } from '../../../core/limits.js';

interface PickedLetter {
  readonly letter: string;
  /** The tile's place among the 25; null if no enabled tile was free for the letter. */
  readonly tile: number | null;
}

/** The word being put together. A click and a key edit the same one. */
export type Draft = readonly PickedLetter[];

export function draftWord(draft: Draft): string {
  return draft.map(({ letter }) => letter).join('');
}

export function isPicked(draft: Draft, tile: number): boolean {
  return draft.some((pick) => pick.tile === tile);
}

/** Adds a typed letter, on the first free tile that has it. `letters` are the enabled tiles. */
export function addLetter(draft: Draft, letter: string, letters: string): Draft {
  const tile = letters
    .split('')
    .findIndex((own, place) => own === letter && !isPicked(draft, place));
  return add(draft, { letter, tile: tile === -1 ? null : tile });
}

/** Picks an enabled tile, or takes a picked one back. */
export function toggleTile(draft: Draft, tile: number, letters: string): Draft {
  const letter = letters.charAt(tile);
  if (!isPicked(draft, tile)) return add(draft, { letter, tile });
  const rest = draft.filter((pick) => pick.tile !== tile);
  // The freed tile goes to a letter that was waiting for one.
  const waiting = rest.findIndex((pick) => pick.tile === null && pick.letter === letter);
  return waiting === -1 ? rest : rest.with(waiting, { letter, tile });
}

function add(draft: Draft, pick: PickedLetter): Draft {
  return draft.length < MAX_WORD_LETTERS ? [...draft, pick] : draft;
}
