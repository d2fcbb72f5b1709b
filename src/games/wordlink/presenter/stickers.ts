import { parseJson } from '../../../core/json.js';
import { splitLines } from '../../../core/lines.js';
import { isValid } from '../../../core/schema.js';
import { countOf } from '../../../core/text.js';
import type { Visitor } from '../../../engine/page/messages.js';
import { playerNamed } from '../../../engine/play/players.js';
import { isAccepted } from '../../../engine/play/records.js';
import { GameSplitter } from '../../../engine/replay/stored-games.js';
import type { ChildWords } from '../../../words/child-words.js';
import { WORDLINK_RECORDS } from '../records.js';
import type { Card } from './child-view.js';

export interface StickerBookView {
  /** Such as "3 stickers". */
  readonly count: string;
  /** Newest first, each with the word that the child spelt for it. */
  readonly found: readonly Card[];
  /** The pictures that are left to find. */
  readonly gaps: readonly string[];
  readonly speech: readonly string[];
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

export function stickerBook(visitor: Visitor, words: ChildWords): StickerBookView {
  const stickers = stickersOf(visitor, words);
  const found = [...stickers].reverse().map(([picture, word]) => ({ word, picture }));
  const gaps = words.allPictures.filter((picture) => !stickers.has(picture));
  const count = countOf(found.length, 'sticker');
  const rest =
    gaps.length > 0
      ? 'The grey ones are still to find. Play a game to find more!'
      : 'That is all of them!';
  return { count, found, gaps, speech: [`You have ${count}.`, rest] };
}
