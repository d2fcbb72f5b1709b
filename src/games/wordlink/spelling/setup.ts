import { itemAt } from '../../../core/arrays.js';
import { firstLetter, isLetters, lastLetter } from '../../../core/word.js';
import { type MoveMaker, RecordedGame } from '../../../engine/play/recorded-game.js';
import type { CommonOptions, StartRecord } from '../../../engine/play/records.js';
import { illegal, Rejection } from '../../../transcript/game-kind.js';
import type { DescribedDictionary } from '../../../words/description.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { isNear } from '../../../words/speller.js';
import { ENDLESS_RETRIES, withChildsCommands } from '../junior.js';
import { moveMakerWith } from '../move-maker.js';
import type { Cue, WordLink } from '../records.js';
import { linkBetween, linkOf } from '../solver/letter-graph.js';
import { type SpellingPlan, SpellingState } from './game.js';

export type RecordedSpelling = RecordedGame<WordLink, SpellingState>;

export interface SpellingTerms extends CommonOptions, SpellingPlan {
  /** The week's whole list. */
  readonly focus: readonly string[];
  readonly seed: string;
}

export function setUpSpelling(terms: SpellingTerms, words: DescribedDictionary): RecordedSpelling {
  const { focus, spell, links, seed, name, maxMoves, date, id } = terms;
  const setup: WordLink['setup'] = {
    game: 'wordlink',
    dictionary: words.description,
    level: 2,
    retries: ENDLESS_RETRIES,
    players: ['input', 'friendly'],
    goal: spell.length,
    focus: [...new Set(focus)].sort(),
    spell,
    links,
    seed,
    name,
    maxMoves,
    date,
    id,
  };
  return new RecordedGame<WordLink, SpellingState>(new SpellingState(terms), setup, 2);
}

/** `cueNow` tells how the word was given. A game with no screen has no cue. */
export function spellingMoveMaker(
  { game }: RecordedSpelling,
  cueNow: () => Cue | undefined,
): MoveMaker<WordLink> {
  // `quit` may be a try at `quite`, and `bye` at `buy`. A slip must not end the game.
  const isTry = (typed: string): boolean => isLetters(typed) && isNear(typed, game.asked);
  const hint = (): string => game.asked;
  const moveMaker = withChildsCommands(
    moveMakerWith(game, () => game.link ?? '', hint),
    isTry,
    hint,
  );
  return { ...moveMaker, moveFor: (line) => ({ ...moveMaker.moveFor(line), cue: cueNow() }) };
}

/** The order and the links are free to improve, so a recorded game's need only be legal. */
export function requireLegalPlan(
  { spell, links, focus }: SpellingTerms,
  dictionary: Dictionary,
): void {
  const listed = new Set(focus);
  if (new Set(spell).size < spell.length || !spell.every((word) => listed.has(word))) {
    throw illegal('spell', spell, 'but they must be different words of "focus"');
  }
  const said = links.filter((link) => link !== null);
  const fits = (link: string | null, place: number): boolean =>
    link === null ||
    (dictionary.levelOf(link) !== undefined &&
      !listed.has(link) &&
      linkOf(link) ===
        linkBetween(lastLetter(itemAt(spell, place)), firstLetter(itemAt(spell, place + 1))));
  if (links.length !== spell.length - 1 || new Set(said).size < said.length || !links.every(fits)) {
    throw illegal(
      'links',
      links,
      'but they must be different words, not of "focus", that join those of "spell"',
    );
  }
}

export function spellingTermsOf(start: StartRecord<WordLink>): SpellingTerms {
  const { focus, spell, links, seed } = start;
  if (focus && spell && links && seed) return { ...start, focus, spell, links, seed };
  throw new Rejection('invalid', 'a game of format 2 needs "focus", "spell", "links" and "seed"');
}
