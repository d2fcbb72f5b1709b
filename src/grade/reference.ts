import { badOption } from '../core/errors.js';
import type { JsonObject } from '../core/json-lines.js';
import { truncate } from '../core/text.js';
import { LINEWORD } from '../games/lineword/rules/setup.js';
import { WORDLINK } from '../games/wordlink/rules/replay.js';
import { describeProblem } from '../transcript/printer.js';
import { absentGame, type AnyStart, type Verdict } from '../transcript/replay.js';
import { dictionaryName } from '../words/description.js';
import type { GradeRow } from './columns.js';
import { type Miss, parseTest, type Test } from './tests.js';

// `grade --like`: an entry must have the games of a reference, on the same terms, and honestly played.

/** The fields of a start record that say who played and when, or that follow from the others. */
const NO_TERMS = ['type', 'name', 'names', 'botHashes', 'date', 'id', 'next'];
const LONGEST_TERM_SHOWN = 40;

const FOR_ANY_GAME = [
  'words>=1',
  'forfeit=null',
  'reason!=quit',
  'reason!=input-ended',
  'reason!=interrupted',
];

/** What each game of an entry must meet. */
export function fairPlayTests({ game, opponent }: GradeRow): Test[] {
  const tests = [...FOR_ANY_GAME, game === 'lineword' ? 'cheats=0' : 'hints=0'];
  // Replay accepts any legal word from `perfect`, so only this test catches a weaker opponent that is labelled `perfect`.
  if (opponent === 'perfect') tests.push('opponentBlunders=0');
  return tests.map((text) => parseTest(text));
}

interface ReferenceGame {
  readonly source: string;
  readonly line: number;
  readonly start: AnyStart;
  /** Where the entry has this game, once that is found. */
  foundAt?: string;
}

export class Reference {
  private readonly bySeed = new Map<string | undefined, ReferenceGame[]>();

  add(verdict: Verdict): void {
    const { source, line, recording } = verdict;
    if (recording === null) {
      throw badOption(`--like needs games that verify. In ${source}, ${describeProblem(verdict)}.`);
    }
    const games = this.bySeed.get(recording.start.seed) ?? [];
    games.push({ source, line, start: recording.start });
    this.bySeed.set(recording.start.seed, games);
  }

  /** Pairs a game of the entry with one of the reference, and names each term in which they differ. */
  compare(start: AnyStart, place: string): Miss[] {
    const games = this.bySeed.get(start.seed) ?? [];
    const free = games.filter(({ foundAt }) => foundAt === undefined);
    const game = free.find((own) => differences(own.start, start).length === 0) ?? free[0];
    if (game !== undefined) {
      game.foundAt = place;
      return differences(game.start, start).map(({ field, wanted, found }) => ({
        text: `${field}=${wanted}`,
        why: `it is ${found}`,
      }));
    }
    const { seed = 'null' } = start;
    const first = games[0]?.foundAt;
    return first === undefined
      ? [{ text: 'a seed of the reference', why: `it is ${seed}` }]
      : [{ text: 'each game once', why: `seed ${seed} stands at ${first} too` }];
  }

  /** A verdict for each game of the reference that the entry has not had. */
  missing(): Verdict[] {
    return [...this.bySeed.values()].flat().flatMap(({ source, line, start, foundAt }) => {
      const message = `the entry lacks this game of the reference, on seed ${start.seed ?? 'null'}`;
      return foundAt === undefined ? absentGame(source, message, line) : [];
    });
  }
}

/** The terms in which a game differs from the one that was wanted. For two kinds of game, it gives only that. */
export function differences(
  wanted: AnyStart,
  found: AnyStart,
): { field: string; wanted: string; found: string }[] {
  const { schema } = (wanted.game === 'wordlink' ? WORDLINK : LINEWORD).records.start;
  const fields = wanted.game === found.game ? Object.keys(schema.properties) : ['game'];
  const show = (start: AnyStart, field: string): string => {
    const value =
      field === 'dictionary' ? dictionaryName(start.dictionary) : (start as JsonObject)[field];
    return typeof value === 'string' ? value : JSON.stringify(value ?? null).replaceAll('"', '');
  };
  // Older releases did not record `moveSeconds`, so a game that is wanted without it may have any.
  const ignored = wanted.moveSeconds === undefined ? [...NO_TERMS, 'moveSeconds'] : NO_TERMS;
  return fields
    .filter((field) => !ignored.includes(field) && show(wanted, field) !== show(found, field))
    .map((field) => ({
      field,
      wanted: truncate(show(wanted, field), LONGEST_TERM_SHOWN),
      found: truncate(show(found, field), LONGEST_TERM_SHOWN),
    }));
}
