// Plays the games of an imaginary class. The same seed gives the same bytes.
// One pupil improves, one copies hints, and one keeps misspelling two words.
// Usage: node scripts/seeded-class.mjs > class.jsonl
import { pathToFileURL } from 'node:url';
import { formatJsonLine } from '#src/core/json-lines';
import { Random } from '#src/core/random';
import { finderOf } from '#src/games/lineword/solver/word-finder';
import { planSpelling } from '#src/games/wordlink/spelling/plan';
import { ChildGame } from '#src/games/wordlink/view/child-game';
import { startLineWord } from '#src/index';
import { step } from '#src/transcript/play';
import { ENGLISH_1, KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';

export const IMPROVER = 'Pupil 3';
export const HINT_COPIER = 'Pupil 7';
export const REPEATER = 'Pupil 10';
/** On every week's list. All learn them in the first week but `REPEATER`, who never does. */
export const STUBBORN_WORDS = ['said', 'because'];

const FIRST_MONDAY = Date.parse('2026-11-30');
const DAY_MS = 24 * 60 * 60 * 1000;

/** How children spell each week's words. Some of the slips are words themselves. */
// prettier-ignore
const SLIPS = [
  { said: ['sed', 'sad'], because: ['becos', 'becuz'], they: ['thay'], when: ['wen'], night: ['nite'], little: ['littel', 'litle'], again: ['agen'], rabbit: ['rabit'], house: ['hose', 'howse'], door: ['dor'] },
  { said: ['sed', 'sad'], because: ['becos', 'becuz'], friend: ['frend', 'fiend'], school: ['skool', 'scool'], table: ['tabel'], elephant: ['elefant'], many: ['meny'], yellow: ['yelow'], people: ['peepul'], their: ['there'] },
  { said: ['sed', 'sad'], because: ['becos', 'becuz'], water: ['worter'], laugh: ['laff'], enough: ['enuf'], tomorrow: ['tomorow'], kitten: ['kiten'], dinner: ['diner'], ready: ['redy'], great: ['grate'] },
];
export const listOfWeek = (week) => Object.keys(SLIPS[week % SLIPS.length]);
export const dateOf = (week, day) =>
  new Date(FIRST_MONDAY + (7 * week + day) * DAY_MS).toISOString().slice(0, 10);

const kids = loadBuiltIn(KIDS_1);
const english = described(loadBuiltIn(ENGLISH_1));

/** The chances of a slip and of asking for a hint, and how many words LineWord gets. */
function habitsOf(name, week) {
  const own = new Random(`habits ${name}`);
  const usual = { slips: 0.04 + own.below(10) / 100, hints: 0.03, pace: 7 + own.below(7) };
  if (name === IMPROVER) {
    return { ...usual, slips: [0.7, 0.3][week] ?? 0.04, pace: [5, 9][week] ?? 13 };
  }
  return name === HINT_COPIER ? { ...usual, hints: 0.75 } : usual;
}

/**
 * What a pupil types. They have no list: `word` is what the screen has just shown them, or the voice has
 * said, and `isInSight` tells whether it is there to be copied.
 */
export function answerOf({ name, week, random }, word, isInSight) {
  const happens = (chance) => random.below(100) < 100 * chance;
  const habits = habitsOf(name, week);
  if (isInSight) return word;
  if (happens(habits.hints)) return '?';
  const isHard = STUBBORN_WORDS.includes(word);
  const slips = isHard && name === REPEATER ? 1 : isHard && week > 0 ? 0 : habits.slips;
  return happens(slips) ? random.pick(Object.assign({}, ...SLIPS)[word]) : word;
}

const plans = new Map();

function playWordLink(pupil) {
  const { name, date, week } = pupil;
  const lesson = { words: listOfWeek(week), sentences: {}, results: [] };
  if (!plans.has(date)) {
    plans.set(date, planSpelling(lesson, { goal: 10, seed: date }, english));
  }
  const terms = { ...plans.get(date), name, date };
  const game = new ChildGame(terms, english, () => true);
  const records = [game.recorded.start];
  while (game.recorded.end === null) {
    const view = game.view();
    if (view.step === 'look') game.act('');
    for (const record of step(game, answerOf(pupil, view.spoken[0], view.step === 'copy'))) {
      records.push(record);
      game.watch(record);
    }
  }
  return records.map(formatJsonLine).join('');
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

/** A transcript for each game. In a week a pupil is asked the week's words three times, then LineWord. */
export function* playClass({ pupils = 12, weeks = 3 } = {}) {
  const days = [playWordLink, playWordLink, playWordLink, playLineWord];
  for (let week = 0; week < weeks; week++) {
    for (const [day, play] of days.entries()) {
      const date = dateOf(week, day);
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
