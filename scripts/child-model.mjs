import { Random } from '#src/core/random';
import { KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { runInProcess } from './in-process.mjs';
import { beginGame } from './page-games.mjs';

const LONGEST_WORD_KNOWN = 6;
const ONE_SLIP_IN = 10;

const known = loadBuiltIn(KIDS_1)
  .words(1)
  .filter((word) => word.length <= LONGEST_WORD_KNOWN);

/** Drops, doubles or replaces one letter. */
function mistype(word, random) {
  const at = random.below(word.length);
  const stray = String.fromCharCode(97 + ((word.charCodeAt(at) - 96 + random.below(25)) % 26));
  return word.slice(0, at) + ['', word[at].repeat(2), stray][random.below(3)] + word.slice(at + 1);
}

/**
 * The records of a game by a child who says a short level 1 word at random.
 * She mistypes one in ten, and asks for a hint only when `hintAt` says so.
 */
export async function playAsChild(seed, args, options) {
  const { records, respond } = childOf(seed, options);
  await runInProcess(['wordlink', ...args, '--json'], { respond });
  return records;
}

/** The same child's game of free play in the page. */
export function playPageAsChild(seed, runner) {
  const { records, respond } = childOf(seed);
  const game = beginGame(runner, { mode: 'wordlink', seed: `${seed}` });
  for (;;) {
    const line = game.lines
      .trim()
      .split('\n')
      .map((text) => respond(JSON.parse(text)))
      .at(-1);
    if (line === undefined) return records;
    game.enter(line);
  }
}

function childOf(seed, { hintAt = () => false } = {}) {
  const random = new Random(`child ${seed}`);
  const used = new Set();
  const records = [];
  const respond = (record) => {
    records.push(record);
    if (record.faults?.length === 0) used.add(record.word);
    if (record.next?.player !== 1) return undefined;
    if (hintAt(record)) return '/hint';
    const fits = (word) => word.startsWith(record.next.letter ?? '') && !used.has(word);
    const words = known.filter(fits);
    if (words.length === 0) return '/giveup';
    const word = words[random.below(words.length)];
    return random.below(ONE_SLIP_IN) === 0 ? mistype(word, random) : word;
  };
  return { records, respond };
}

/** A week's list: different short level 1 words, drawn at random. */
export function drawFocus(seed, size) {
  const random = new Random(`focus ${seed}`);
  const words = new Set();
  while (words.size < size) words.add(known[random.below(known.length)]);
  return [...words];
}

export async function shareOfGamesWon(games, options) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const records = await playAsChild(seed, ['play', '--dict', 'kids', ...options]);
    if (records.at(-1).winner === 1) wins++;
  }
  return wins / games;
}
