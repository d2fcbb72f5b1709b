// Measures `wordlink junior` with a simulated child, and its speller with a list of misspellings.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Chain } from '#src/games/wordlink/chain';
import { Friend } from '#src/games/wordlink/friendly';
import { WordPool } from '#src/games/wordlink/word-pool';
import { ENGLISH_1, KIDS_1 } from '#src/words/built-ins';
import { drawFocus, playAsChild } from './child-model.mjs';
import { packageFiles } from './in-process.mjs';
import { fromRoot } from './paths.mjs';

const FOCUS_WORDS = 10;
const { shelf } = packageFiles;

export const shareOf = (items, holds) => items.filter(holds).length / items.length;

/** What the program says in so many games, to a child who asks for a hint at every third move. */
export async function wordsTold(games) {
  const records = [];
  const hintAt = ({ n }) => n % 3 === 0;
  for (let seed = 0; seed < games; seed++) {
    records.push(...(await playAsChild(seed, ['junior', '--seed', `${seed}`], { hintAt })));
  }
  return {
    said: records.filter(({ player }) => player === 2).map(({ word }) => word),
    offered: records.flatMap(({ hint, suggestions }) => hint ?? suggestions ?? []),
  };
}

/** The mean number spelt of ten focus words, which are new for each game. */
export async function focusWordsSpelt(games) {
  const folder = mkdtempSync(join(tmpdir(), 'wordgames-focus-'));
  const file = join(folder, 'week.txt');
  let spelt = 0;
  try {
    for (let seed = 0; seed < games; seed++) {
      writeFileSync(file, drawFocus(seed, FOCUS_WORDS).join('\n'));
      const records = await playAsChild(seed, ['junior', '--seed', `${seed}`, '--focus', file]);
      const accepted = records.filter(({ player, faults }) => player === 1 && faults.length === 0);
      spelt += accepted.filter(({ word }) => records[0].focus.includes(word)).length;
    }
  } finally {
    await rm(folder, { recursive: true });
  }
  return spelt / games;
}

/**
 * The file has pairs, as `typed/meant` or `typed<TAB>meant`. Those count that are not words, start
 * with the right letter, and mean a word of kids.
 */
export function measureSpeller(file = fromRoot('fixtures', 'invented-spellings.txt')) {
  const [english, kids] = [shelf.load(ENGLISH_1), shelf.load(KIDS_1)];
  const text = readFileSync(file, 'utf8').replace(/#.*/g, '');
  const places = [...text.matchAll(/(?<!\S)([a-z]+)[/\t]([a-z]+)(?!\S)/g)]
    .filter(([, typed, meant]) => typed[0] === meant[0] && kids.levelOf(meant))
    .filter(([, typed]) => !english.levelOf(typed))
    .map(([, typed, meant]) => {
      const chain = new Chain(WordPool.of(english, 2), [typed[0]]);
      return new Friend(chain, shelf).suggest(typed).indexOf(meant);
    });
  return {
    count: places.length,
    first: shareOf(places, (place) => place === 0),
    topThree: shareOf(places, (place) => place >= 0),
  };
}
