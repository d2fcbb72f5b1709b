import { itemAt, sumOf } from '../core/arrays.js';
import { formatDay } from '../core/dates.js';
import { countOf, listOf, percent, quote } from '../core/text.js';
import type { Misspelling } from '../games/wordlink/spelling/turns.js';
import type { BuiltIns } from '../words/built-ins.js';
import { type Effort, type LineWordSummary, sumEfforts, type WordLinkSummary } from './figures.js';
import { commonestFirst, countResults, type ListProgress } from './words.js';

// What `report` points out about a player. Where they have had a list, it rests on the list's
// words alone: a child who chooses ten easy words has shown nothing about their spelling.

/** Something that a teacher would want pointed out. */
export interface Remark {
  /** `steady` is no news to a teacher, but a parent would like to hear it. */
  readonly tone: 'help' | 'good' | 'steady';
  /** In two or three words. */
  readonly label: string;
  /** The facts behind it, as a sentence. */
  readonly evidence: string;
  /** What a parent can do about it. */
  readonly advice: string;
  /** For a remark that calls for help: how badly it is needed, from 0 to 1. */
  readonly need?: number;
  /** The words that it names, which a page must then show. */
  readonly words?: readonly string[];
}

/** The games by which a player's present form is judged. */
export interface Form<S> {
  readonly latest: readonly S[];
  /** The first and the second half of the last few weeks. Both are empty with only one week. */
  readonly earlier: readonly S[];
  readonly later: readonly S[];
}

/** With fewer turns, no share is remarked on. */
const FEWEST_TURNS = 10;
const FEWEST_ANSWERS = 5;
const MANY_HINTS = 1 / 3;
const LOW_SHARE = 0.6;
const HIGH_SHARE = 0.8;
const CLEAR_CHANGE = 0.15;
const GAMES_THAT_MAKE_A_HABIT = 3;
const HABITS_NAMED = 3;
const LONGEST_WORD_NAMED = 20;
const FEWEST_GAMES_COMPARED = 3;
const CLEAR_RISE = 1.25;
const PLAY_TOGETHER = 'Play a game together, and sound out each word before typing it.';

/** `list` is the player's newest, if they have had one. */
export function wordLinkRemarks(
  form: Form<WordLinkSummary>,
  list: ListProgress | undefined,
  builtIns: BuiltIns,
): Remark[] {
  const effortIn = (games: readonly WordLinkSummary[]): Effort =>
    sumEfforts(games.map(({ effort, listEffort }) => (list ? listEffort : effort)));
  const [latest, earlier, later] = [
    effortIn(form.latest),
    effortIn(form.earlier),
    effortIn(form.later),
  ];
  // A remark is printed as it stands. The word that it names was on the teacher's list or was offered
  // by the speller, which keeps rude words back, so only a blocked one needs to be left out.
  const misses = form.latest.map(({ misspellings }) =>
    misspellings.filter(({ word }) => !builtIns.blocklist.has(word ?? '')),
  );
  return [
    remarkOnHints(latest, list ? 'list words' : 'turns') ??
      (list ? remarkOnList(list) : remarkOnOwnWords(latest)),
    remarkOnChange(earlier, later, list ? 'List words right first time' : 'Right first time'),
    ...remarkOnHabits(misses),
  ].filter((remark) => remark !== undefined);
}

function remarkOnHints({ turns, hinted }: Effort, unit: string): Remark | undefined {
  if (turns < FEWEST_TURNS || hinted / turns < MANY_HINTS) return undefined;
  return {
    tone: 'help',
    label: 'Relies on hints',
    evidence: `Asked for a hint on ${hinted} of the last ${turns} ${unit}.`,
    advice: 'Encourage a try before asking. A wrong try teaches more than a copied word.',
    need: hinted / turns,
  };
}

function remarkOnList({ date, words }: ListProgress): Remark {
  const list = date === null ? 'the list' : `the list of ${formatDay(date)}`;
  const right = countResults(words, 'right');
  const answered = words.length - countResults(words, null);
  if (answered < Math.min(words.length, FEWEST_ANSWERS)) {
    const evidence = `Has answered ${answered} of the ${countOf(words.length, 'word')} on ${list}.`;
    return {
      tone: 'steady',
      label: 'More to try',
      evidence,
      advice: 'It is too soon to say more.',
    };
  }
  const all =
    answered === words.length ? `the ${countOf(answered, 'word')} on` : `${answered} answered from`;
  const evidence = `Right first time on ${right} of ${all} ${list}.`;
  if (right / answered < LOW_SHARE) {
    return {
      tone: 'help',
      label: 'Finding it hard',
      evidence,
      advice: PLAY_TOGETHER,
      need: 1 - right / answered,
    };
  }
  return right / words.length >= HIGH_SHARE
    ? { tone: 'steady', label: 'Spelling well', evidence, advice: 'Keep it up!' }
    : {
        tone: 'steady',
        label: 'Getting there',
        evidence,
        advice: 'Go over the other words together.',
      };
}

function remarkOnOwnWords({ turns, right }: Effort): Remark | undefined {
  if (turns < FEWEST_TURNS) return undefined;
  const evidence = `Right first time on ${right} of the last ${turns} turns, with words of their own choice.`;
  return right / turns < LOW_SHARE
    ? {
        tone: 'help',
        label: 'Finding it hard',
        evidence,
        advice: PLAY_TOGETHER,
        need: 1 - right / turns,
      }
    : { tone: 'steady', label: 'Finding words', evidence, advice: 'Try some longer ones!' };
}

/** A change must be large, and also over two standard errors, or luck would earn most remarks. */
function remarkOnChange(before: Effort, after: Effort, subject: string): Remark | undefined {
  if (Math.min(before.turns, after.turns) < FEWEST_TURNS) return undefined;
  const [from, to] = [before.right / before.turns, after.right / after.turns];
  const overall = (before.right + after.right) / (before.turns + after.turns);
  const error = Math.sqrt(overall * (1 - overall) * (1 / before.turns + 1 / after.turns));
  if (Math.abs(to - from) < Math.max(CLEAR_CHANGE, 2 * error)) return undefined;
  const evidence = `${subject} went from ${percent(from, '')} to ${percent(to, '')}.`;
  return to > from
    ? { tone: 'good', label: 'Improving', evidence, advice: 'Well done!' }
    : {
        tone: 'help',
        label: 'Slipping back',
        evidence,
        advice: 'The newer words may be harder.',
        need: from - to,
      };
}

/** Points out the words that went wrong in game after game. Many tries in one game are no habit. */
function remarkOnHabits(games: readonly (readonly Misspelling[])[]): Remark[] {
  const missed = games.flatMap((game) => [...new Set(game.flatMap(({ word }) => word ?? []))]);
  const habits = commonestFirst(missed)
    .filter(([, count]) => count >= GAMES_THAT_MAKE_A_HABIT)
    .slice(0, HABITS_NAMED);
  if (habits.length === 0) return [];
  const facts = habits.map(([word, count], place) => {
    const outOf = place === 0 ? ` of the last ${games.length} games` : '';
    return `${quote(word, LONGEST_WORD_NAMED)} in ${count}${outOf}`;
  });
  return [
    {
      tone: 'help',
      label: 'Stuck on words',
      evidence: `Misspelled ${listOf(facts, 'and')}.`,
      advice: 'A minute a day on these at home would help.',
      need: itemAt(habits, 0)[1] / (2 * games.length),
      words: habits.map(([word]) => word),
    },
  ];
}

/** Boards differ too much for a fall to mean anything, so only a clear rise is remarked on. */
export function lineWordRemarks({ earlier, later }: Form<LineWordSummary>): Remark[] {
  const before = earlier.flatMap(({ score }) => score ?? []);
  const after = later.flatMap(({ score }) => score ?? []);
  if (Math.min(before.length, after.length) < FEWEST_GAMES_COMPARED) return [];
  const [from, to] = [sumOf(before, Number), sumOf(after, Number)];
  // Whole sums are compared, since the means of a rise of exactly a quarter may be rounded either way.
  if (to * before.length <= from * after.length * CLEAR_RISE) return [];
  const mean = (sum: number, games: number): number => Number((sum / games).toFixed(1));
  const evidence = `The average LineWord score went from ${mean(from, before.length)} to ${mean(to, after.length)}.`;
  return [{ tone: 'good', label: 'Scoring higher', evidence, advice: 'Keep playing!' }];
}
