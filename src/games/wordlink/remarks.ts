import { formatDay } from '../../core/dates.js';
import { countOf, percent } from '../../core/text.js';
import { countResults } from '../../engine/progress/lists.js';
import type { ListProgress, Remark } from '../../engine/progress/tracker.js';

// What `report` points out about a player of WordLink. Where they have had a list, it rests on the list's
// words alone: a child who chooses ten easy words has shown nothing about their spelling.

/** Counts of a player's turns. */
export interface Effort {
  readonly turns: number;
  readonly right: number;
  readonly hinted: number;
}

/** With fewer turns, no share is remarked on. */
const FEWEST_TURNS = 10;
const FEWEST_ANSWERS = 5;
const MANY_HINTS = 1 / 3;
const LOW_SHARE = 0.6;
const HIGH_SHARE = 0.8;
const CLEAR_CHANGE = 0.15;
const PLAY_TOGETHER = 'Play a game together, and sound out each word before typing it.';

/** The efforts are over the player's latest games, and over the two halves of their last few weeks. */
export function remarksOn(form: {
  latest: Effort;
  earlier: Effort;
  later: Effort;
  list: ListProgress | undefined;
}): Remark[] {
  const { latest, earlier, later, list } = form;
  return [
    remarkOnHints(latest, list ? 'list words' : 'turns') ??
      (list ? remarkOnList(list) : remarkOnOwnWords(latest)),
    remarkOnChange(earlier, later, list ? 'List words right first time' : 'Right first time'),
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
