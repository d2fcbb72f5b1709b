// Measures `wordlink junior` with a simulated child, and its speller with a list of misspellings.
import { readFileSync } from 'node:fs';
import { Random } from '#src/core/random';
import { Friend } from '#src/games/wordlink/computer/friendly';
import { Chain, WordPool } from '#src/games/wordlink/rules/chain';
import { planSpelling } from '#src/games/wordlink/spelling/plan';
import { ENGLISH_1, KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';
import { playAsChild, playPageAsChild } from './child-model.mjs';
import { runnerFor } from './page-games.mjs';
import { fromRoot } from './paths.mjs';

const LIST_WORDS = 10;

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

/** The computer's words in so many games of free play in the page. */
export function wordsInPage(games) {
  const runner = runnerFor({
    dictionary: { base: ENGLISH_1.id, sha256: ENGLISH_1.sha256 },
    removed: [],
  });
  return Array.from({ length: games }, (_, seed) => playPageAsChild(seed, runner))
    .flat()
    .flatMap(({ player, word }) => (player === 2 ? word : []));
}

/** Plans this many spelling games, each for ten words drawn at random from the `kids` list. */
export function spellingPlans(games) {
  const words = described(loadBuiltIn(ENGLISH_1));
  const kids = loadBuiltIn(KIDS_1)
    .entries()
    .map(({ word }) => word);
  return Array.from({ length: games }, (_, seed) => {
    const list = new Random(`list ${seed}`).shuffled(kids).slice(0, LIST_WORDS);
    return planSpelling({ words: list, results: [] }, { goal: LIST_WORDS, seed: `${seed}` }, words);
  });
}

/**
 * The file has pairs, as `typed/meant` or `typed<TAB>meant`. Those count that are not words, start
 * with the right letter, and mean a word of kids.
 */
export function measureSpeller(file = fromRoot('fixtures', 'invented-spellings.txt')) {
  const [english, kids] = [loadBuiltIn(ENGLISH_1), loadBuiltIn(KIDS_1)];
  const text = readFileSync(file, 'utf8').replace(/#.*/g, '');
  const places = [...text.matchAll(/(?<!\S)([a-z]+)[/\t]([a-z]+)(?!\S)/g)]
    .filter(([, typed, meant]) => typed[0] === meant[0] && kids.levelOf(meant))
    .filter(([, typed]) => !english.levelOf(typed))
    .map(([, typed, meant]) => {
      const chain = new Chain(WordPool.of(english, 2), [typed[0]]);
      return new Friend(chain).suggest(typed).indexOf(meant);
    });
  return {
    count: places.length,
    first: shareOf(places, (place) => place === 0),
    topThree: shareOf(places, (place) => place >= 0),
  };
}
