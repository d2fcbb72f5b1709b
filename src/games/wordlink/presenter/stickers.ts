import { isValid } from '../../../core/schema.js';
import { playerNamed } from '../../../engine/play/players.js';
import { isAccepted } from '../../../engine/play/records.js';
import { parseLine, splitGames } from '../../../transcript/splitter.js';
import type { Shelf } from '../../../words/built-ins.js';
import { childWordsOf } from '../../../words/child-words.js';
import { WORDLINK_RECORDS } from '../records.js';
import type { Card } from './child-view.js';

export interface StickerBook {
  /** Newest first, each with the first word that the child spelt for it. */
  readonly found: readonly Card[];
  /** The pictures that are left to find. */
  readonly gaps: readonly string[];
}

/** A sticker for each picture that a player has spelt in these games. */
export function stickerBook(name: string | undefined, history: string, shelf: Shelf): StickerBook {
  const words = childWordsOf(shelf);
  const stickers = new Map<string, string>();
  for (const { start = {}, lines } of splitGames(history)) {
    if (start.game !== 'wordlink' || playerNamed(name ?? '', start) !== 1) continue;
    for (const move of lines.map(parseLine)) {
      if (!isValid(WORDLINK_RECORDS.move, move) || move.player !== 1 || !isAccepted(move)) continue;
      const { word = '' } = move;
      const picture = words.pictureOf(word);
      if (picture !== undefined && !stickers.has(picture)) stickers.set(picture, word);
    }
  }
  return {
    found: [...stickers].reverse().map(([picture, word]) => ({ word, picture })),
    gaps: words.allPictures.filter((picture) => !stickers.has(picture)),
  };
}
