import { parseJson } from '../../../core/json.js';
import { splitLines } from '../../../core/lines.js';
import { isValid } from '../../../core/schema.js';
import type { Visitor } from '../../../engine/page/messages.js';
import { playerNamed } from '../../../engine/play/players.js';
import { isAccepted } from '../../../engine/play/records.js';
import { GameSplitter } from '../../../engine/replay/stored-games.js';
import type { ChildWords } from '../../../words/child-words.js';
import { WORDLINK_RECORDS } from '../records.js';

/** A place in the sticker book. */
export interface Sticker {
  readonly picture: string;
  /** A word that the child has spelt for it; undefined for a gap. */
  readonly word: string | undefined;
}

/** For each picture that a player has spelt in the games on this device, its first word. */
export function stickersOf({ name, history }: Visitor, words: ChildWords): Map<string, string> {
  const stickers = new Map<string, string>();
  for (const { start = {}, lines } of new GameSplitter('-').take(splitLines(history, Infinity))) {
    if (start.game !== 'wordlink' || playerNamed(name ?? '', start) !== 1) continue;
    for (const move of lines.map((line) => parseJson(String(line)))) {
      if (!isValid(WORDLINK_RECORDS.move, move) || move.player !== 1 || !isAccepted(move)) continue;
      const { word = '' } = move;
      const picture = words.pictureOf(word);
      if (picture !== undefined && !stickers.has(picture)) stickers.set(picture, word);
    }
  }
  return stickers;
}

/** Every picture once. Those found come first, newest first. */
export function stickerBook(visitor: Visitor, words: ChildWords): Sticker[] {
  const found = stickersOf(visitor, words);
  const gaps = words.allPictures.filter((picture) => !found.has(picture));
  return [...[...found.keys()].reverse(), ...gaps].map((picture) => ({
    picture,
    word: found.get(picture),
  }));
}
