// Plays the games of an imaginary class through the library. The same seed gives the same bytes.
// Usage: node scripts/seeded-class.mjs > class.jsonl
import { pathToFileURL } from 'node:url';
import { Random } from '#src/core/random';
import { finderOf } from '#src/games/lineword/word-finder';
import { startLineWord, startWordLink } from '#src/index';
import { KIDS_1 } from '#src/words/built-ins';
import { packageFiles } from './in-process.mjs';

export const IMPROVER = 'Pupil 3';
export const HINT_COPIER = 'Pupil 7';
export const REPEATER = 'Pupil 10';
/** On every week's list. All learn them in the first week but `REPEATER`, who never does. */
export const STUBBORN_WORDS = ['said', 'because'];

const FIRST_MONDAY = Date.parse('2026-11-30');
const DAY_MS = 24 * 60 * 60 * 1000;

/** Each week's words, with the ways that children spell them. */
// prettier-ignore
const LISTS = [
  { said: ['sed', 'sayd'], because: ['becos', 'becuz'], they: ['thay'], every: ['evry'], night: ['nite'], little: ['littel', 'litle'], again: ['agen'], rabbit: ['rabit'], house: ['hows', 'howse'], door: ['dor'] },
  { said: ['sed', 'sayd'], because: ['becos', 'becuz'], friend: ['frend', 'freind'], school: ['skool', 'scool'], table: ['tabel'], elephant: ['elefant'], many: ['meny'], yellow: ['yelow'], people: ['peepul'], new: ['nue'] },
  { said: ['sed', 'sayd'], because: ['becos', 'becuz'], water: ['worter'], laugh: ['laff'], enough: ['enuf'], tomorrow: ['tomorow'], kitten: ['kiten'], dinner: ['dinnr'], ready: ['redy'], great: ['grayt'] },
];

const kids = packageFiles.shelf.load(KIDS_1);
const isShort = (word) => word.length >= 3 && word.length <= 5 && !word.endsWith('s');

/** The chances of a slip and of asking for a hint, and how many words LineWord gets. */
function habitsOf(name, week) {
  const own = new Random(`habits ${name}`);
  const usual = { slips: 0.06 + own.below(14) / 100, hints: 0.03, pace: 7 + own.below(7) };
  if (name === IMPROVER) {
    return { ...usual, slips: [0.7, 0.3][week] ?? 0.04, pace: [5, 9][week] ?? 13 };
  }
  return name === HINT_COPIER ? { ...usual, hints: 0.75 } : usual;
}

/** For a word with no well-known misspelling: a vowel is changed, or a letter doubled. */
function misspell(word, random) {
  const place = 1 + random.below(word.length - 2);
  const letter = 'aeiou'.includes(word[place]) ? 'aeiou'[random.below(5)] : word[place].repeat(2);
  return word.slice(0, place) + letter + word.slice(place + 1);
}

function playWordLink({ name, date, week, random }) {
  const happens = (chance) => random.below(100) < 100 * chance;
  const pick = (items) => items[random.below(items.length)];
  const habits = habitsOf(name, week);
  const list = new Map(Object.entries(LISTS[week % LISTS.length]));
  const focus = [...list.keys()];
  const seed = `${random.next()}`;
  const game = startWordLink({
    name,
    date,
    seed,
    focus,
    goal: 10,
    retries: 1_000_000,
    level: 1,
    opponent: 'random',
  });
  const used = new Set();
  const play = (line) => {
    const records = game.play(line);
    for (const { word, faults } of records) if (faults?.length === 0) used.add(word);
    return records[0];
  };
  const isStubborn = (word) => name === REPEATER && STUBBORN_WORDS.includes(word);
  while (game.next !== null) {
    if (happens(habits.hints)) {
      play(play('/hint').hint);
      continue;
    }
    const { letter } = game.next;
    const isFree = (word) => word.startsWith(letter ?? '') && !used.has(word);
    const listed = focus.filter(isFree);
    const easy = () => kids.wordsStartingWith(letter.charCodeAt(0) - 97, 1).filter(isShort);
    const word =
      listed.findLast(isStubborn) ??
      pick(listed) ??
      pick(easy().filter(isFree)) ??
      game.legalWords()[0];
    const isLearnt = week > 0 && STUBBORN_WORDS.includes(word);
    if (isStubborn(word) || (happens(habits.slips) && !isLearnt)) {
      const slip = list.has(word) ? pick(list.get(word)) : misspell(word, random);
      if (play(slip).faults.length === 0) continue;
    }
    play(word);
  }
  return game.transcript();
}

function playLineWord({ name, date, week, random }) {
  const game = startLineWord({ name, date, seed: `daily-${date}` });
  const moves = habitsOf(name, week).pace + random.below(4);
  for (let move = 1; move <= moves; move++) {
    const words = finderOf(kids)
      .find(game.next.letters)
      .filter(({ word, level }) => level === 1 && word.length >= 4 && word.length <= 6);
    const at = Math.floor((175_000 * move) / moves);
    const word = words[random.below(words.length)]?.word;
    game.play(word === undefined ? { action: 'reset', at } : { word, at });
  }
  game.play({ action: 'quit', at: 179_000 });
  return game.transcript();
}

/** A transcript for each game. In a week a pupil plays WordLink three times, then LineWord. */
export function* playClass({ pupils = 12, weeks = 3 } = {}) {
  const days = [playWordLink, playWordLink, playWordLink, playLineWord];
  for (let week = 0; week < weeks; week++) {
    for (const [day, play] of days.entries()) {
      const date = new Date(FIRST_MONDAY + (7 * week + day) * DAY_MS).toISOString().slice(0, 10);
      for (let pupil = 1; pupil <= pupils; pupil++) {
        const name = `Pupil ${pupil}`;
        yield play({ name, date, week, random: new Random(`${name} ${date}`) });
      }
    }
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  for (const transcript of playClass()) process.stdout.write(transcript);
}
