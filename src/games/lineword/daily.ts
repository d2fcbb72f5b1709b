import { countOf } from '../../core/text.js';
import type { RecordedLineWord } from './setup.js';

/** With `english` and the usual length, this makes the same game for everyone on that day. */
export function dailySeed(date: string): string {
  return `daily-${date}`;
}

/** For a friend who has yet to play, so it gives no word away. */
export function lineToShare(
  date: string,
  { game, setup }: RecordedLineWord,
  isRepeat: boolean,
): string {
  const longest = [...game.found].reduce((most, { length }) => Math.max(most, length), 0);
  const facts = [
    countOf(game.score, 'point'),
    countOf(game.found.size, 'word'),
    ...(longest === 0 ? [] : [`longest ${longest} letters`]),
    ...(isRepeat ? ['played before'] : []),
    ...(game.hasCheated ? ['with a cheat'] : []),
    ...(setup.clock === 'script' ? ['on the script clock'] : []),
  ];
  return `LineWord daily ${date}: ${facts.join(', ')}`;
}
