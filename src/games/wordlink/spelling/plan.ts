import { countWhere, groupBy, highestFirst } from '../../../core/arrays.js';
import { Random } from '../../../core/random.js';
import { firstLetter, lastLetter, partsOf } from '../../../core/word.js';
import { familiarWords, hasPicture, type JuniorWords } from '../../../words/child-words.js';
import { lettersOf, spellingOf } from '../../../words/written.js';
import { linkBetween, linkOf } from '../solver/letter-graph.js';
import type { SpellingPlan, SpellingTerms } from './game.js';
import type { Lesson } from './results.js';

// Chooses which of the week's words to ask, and an order in which easy words link them.

/** Orders are drawn at random, and the best is kept. This bounds the words placed in all the draws together. */
const WORDS_PLACED = 3000;
/** A list word of one or two letters is inside so many words that those do not count as giving it away. */
const SHORTEST_GIVEN_AWAY = 3;

/** The easy words that the computer may say, by their first and last letters. */
type Bridges = ReadonlyMap<number, readonly string[]>;

/** `goal` is the most words to ask. */
export function planSpelling(
  { words: list, sentences, results }: Lesson,
  { goal, seed }: { readonly goal: number; readonly seed: string },
  words: JuniorWords,
): SpellingTerms {
  const random = new Random(`spell:${seed}`);
  const earlier = new Map(results);
  // A word never tried comes before one that was missed, or a long list would never be got through.
  const urgency = (word: string): number => {
    const result = earlier.get(spellingOf(word));
    return result === undefined ? 2 : Number(result !== 'right');
  };
  const chosen = highestFirst(random.shuffled([...list].sort()), urgency).slice(0, goal);
  const groups = [
    chosen.filter((word) => urgency(word) > 0),
    chosen.filter((word) => urgency(word) === 0),
  ];
  const bridges = findBridges(list.map(lettersOf), words, random);
  const breaksIn = ({ links }: SpellingPlan): number => countWhere(links, (link) => link === null);
  let best = drawPlan(groups, bridges, random);
  const mostDraws = WORDS_PLACED / chosen.length;
  for (let draws = 1; draws < mostDraws && breaksIn(best) > 0; draws++) {
    const plan = drawPlan(groups, bridges, random);
    if (breaksIn(plan) < breaksIn(best)) best = plan;
  }
  return { ...best, focus: list, sentences, seed };
}

/** Goes through the groups in turn. Each word is one that a bridge leads to, while there is any. */
function drawPlan(groups: readonly string[][], bridges: Bridges, random: Random): SpellingPlan {
  const spell: string[] = [];
  const links: (string | null)[] = [];
  const used = new Map<number, number>();
  const freeBridge = (link: number): string | undefined => bridges.get(link)?.[used.get(link) ?? 0];
  for (const group of groups) {
    const piles = [...groupBy(random.shuffled(group), (word) => firstLetter(lettersOf(word)))];
    for (let left = group.length; left > 0; left--) {
      const previous = spell.at(-1);
      const linkTo = (letter: number): number =>
        previous ? linkBetween(lastLetter(lettersOf(previous)), letter) : -1;
      const open = piles.filter(([, pile]) => pile.length > 0);
      const reachable = open.filter(([letter]) => freeBridge(linkTo(letter)) !== undefined);
      const [letter, pile] = random.pick(reachable.length > 0 ? reachable : open);
      const link = linkTo(letter);
      if (previous !== undefined) links.push(freeBridge(link) ?? null);
      used.set(link, (used.get(link) ?? 0) + 1);
      spell.push(...pile.splice(-1));
    }
  }
  return { spell, links };
}

function findBridges(
  list: readonly string[],
  { dictionary, removed }: JuniorWords,
  random: Random,
): Bridges {
  const listed = new Set(list);
  const listText = list.join(' ');
  // Seeing `play` tells how to spell `playing`, and `sunny` how to spell `sun`.
  const givesAway = (word: string): boolean =>
    listText.includes(word) || partsOf(word, SHORTEST_GIVEN_AWAY).some((part) => listed.has(part));
  const easy = [...familiarWords()].filter(
    (word) =>
      dictionary.packed().levelOf(word) !== undefined &&
      removed?.has(word) !== true &&
      !givesAway(word),
  );
  const picturesFirst = highestFirst(random.shuffled(easy), (word) => Number(hasPicture(word)));
  return groupBy(picturesFirst, linkOf);
}
