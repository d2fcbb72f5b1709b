// Records a seeded archive of varied games: half WordLink, half LineWord, with about 20 moves each.
import { Random } from '#src/core/random';
import { finderOf } from '#src/games/lineword/solver/word-finder';
import { ENGLISH_1, KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { runInProcess } from '../in-process.mjs';

const kids = loadBuiltIn(KIDS_1);
const english = loadBuiltIn(ENGLISH_1);

/** Thirty players, each of whom plays both games, on the days of one month. */
function whoAndWhen(seed) {
  const turn = Math.floor(seed / 2);
  return ['--seed', seed, '--name', `p${turn % 30}`, '--date', `2026-12-${10 + (turn % 11)}`];
}

function wordLinkGame(seed, random) {
  const pick = (items) => items[random.below(items.length)];
  const level = pick([1, 1, 2]);
  const options = pick([[], ['--opponent', 'random'], ['--opponent', 'random', '--opening', '3']]);
  const respond = ({ next }) => {
    if (next?.player !== 1) return undefined;
    const letter = next.letter === null ? random.below(26) : next.letter.charCodeAt(0) - 97;
    const word = pick(kids.wordsStartingWith(letter, level));
    return random.below(10) === 0 ? `${word}z` : word;
  };
  const args = ['wordlink', 'play', '--level', `${level}`, '--retries', '2', '--max-moves', '12'];
  return runInProcess([...args, ...options, ...whoAndWhen(seed), '--json'], { respond });
}

function lineWordGame(seed, random) {
  let at = 0;
  const respond = ({ next }) => {
    if (next === undefined) return undefined;
    const roll = random.below(100);
    at += random.below(8000);
    if (roll < 3) return JSON.stringify({ action: 'reset', at });
    if (roll < 6 && next.rows <= 2) return JSON.stringify({ action: 'cheat', at });
    const indexes = finderOf(english).indexes(next.letters);
    const word = english.packed().wordAt(indexes[random.below(indexes.length)]);
    return JSON.stringify({ word: roll < 16 ? `${word}z` : word, at });
  };
  const args = ['lineword', 'play', '--clock', 'script', '--max-moves', '20'];
  return runInProcess([...args, ...whoAndWhen(seed), '--json'], { respond });
}

/** A transcript for each game. */
export async function recordArchive(games) {
  const transcripts = [];
  for (let index = 0; index < games; index++) {
    const play = index % 2 === 0 ? wordLinkGame : lineWordGame;
    const { status, stdout, stderr } = await play(`${index}`, new Random(`archive ${index}`));
    if (status !== 0) throw new Error(stderr);
    transcripts.push(stdout);
  }
  return transcripts;
}
