import { Random } from '#src/core/random';
import { KIDS_1 } from '#src/words/built-ins';
import { packageFiles, runInProcess } from './in-process.mjs';

const LONGEST_WORD_KNOWN = 6;
const ONE_SLIP_IN = 10;

const known = packageFiles.shelf
  .load(KIDS_1)
  .words(1)
  .filter((word) => word.length <= LONGEST_WORD_KNOWN);

/** Drops, doubles or replaces one letter. */
function mistype(word, random) {
  const at = random.below(word.length);
  const stray = String.fromCharCode(97 + ((word.charCodeAt(at) - 96 + random.below(25)) % 26));
  return word.slice(0, at) + ['', word[at].repeat(2), stray][random.below(3)] + word.slice(at + 1);
}

/** A child who says a short level 1 word at random, mistypes one in ten, and never asks for a hint. */
async function childWins(seed, options) {
  const random = new Random(`child ${seed}`);
  const used = new Set();
  let winner;
  const respond = (record) => {
    if (record.faults?.length === 0) used.add(record.word);
    winner = record.winner;
    if (record.next?.player !== 1) return undefined;
    const words = known.filter(
      (word) => word.startsWith(record.next.letter ?? '') && !used.has(word),
    );
    if (words.length === 0) return '/giveup';
    const word = words[random.below(words.length)];
    return random.below(ONE_SLIP_IN) === 0 ? mistype(word, random) : word;
  };
  await runInProcess(['wordlink', 'play', '--json', '--dict', 'kids', ...options], { respond });
  return winner === 1;
}

export async function shareOfGamesWon(games, options) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) if (await childWins(seed, options)) wins++;
  return wins / games;
}
