import { wordgames, write } from './sandbox.mjs';

/** Plays `junior --spell --json`. `tries` maps a word to the lines typed before its right spelling. A null line closes stdin. */
export function spell(list, tries = {}, options = '') {
  write('week.txt', list.join('\n'));
  const left = new Map(Object.entries(structuredClone(tries)));
  const respond = ({ next }) => {
    if (next?.ask === undefined) return undefined;
    return left.get(next.ask)?.length > 0 ? left.get(next.ask).shift() : next.ask;
  };
  return wordgames(`wordlink junior --spell week.txt --json --seed 1 ${options}`, '', { respond });
}
