import { itemAt } from '../../../core/arrays.js';
import { firstLetter, lastLetter, normalise } from '../../../core/word.js';
import { illegal, Rejection } from '../../../transcript/game-kind.js';
import {
  type Game,
  RecordedGame,
  requireInProgress,
  type StopReason,
} from '../../../transcript/play.js';
import type { CommonOptions, Format, StartRecord } from '../../../transcript/records.js';
import type { DescribedDictionary } from '../../../words/description.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { lettersOf, spellingOf, type WeekList } from '../../../words/written.js';
import { ENDLESS_RETRIES } from '../computer/moves.js';
import type { WordLink } from '../rules/records.js';
import { linkBetween, linkOf } from '../solver/letter-graph.js';

/** What a spelling game asks, and what the computer says in between. */
export interface SpellingPlan {
  readonly spell: readonly string[];
  /** One fewer than the words. Each leads from its word to the next, or is null where a new chain starts. */
  readonly links: readonly (string | null)[];
}

/** WordLink in which each of the child's turns asks for one word. No slip loses it. */
export class SpellingState implements Game<WordLink> {
  ending: WordLink['ending'] | null = null;
  awaitsInput = true;
  /** How many of the words have been spelt. */
  done = 0;

  /** `fold` gives what is compared of a typed word and of the asked one. */
  constructor(
    private readonly plan: SpellingPlan,
    private readonly fold: (text: string) => string,
  ) {}

  /** The word that is being asked, or that the computer is about to lead to. */
  get asked(): string {
    return this.plan.spell[this.done] ?? '';
  }

  /** The computer's word that leads to the asked one; null at the start of a chain. */
  get link(): string | null {
    return this.plan.links[this.done - 1] ?? null;
  }

  next(): WordLink['next'] {
    const { link, asked } = this;
    if (!this.awaitsInput) return { player: 2, letter: link?.charAt(0) ?? null };
    return { player: 1, letter: link === null ? null : lettersOf(asked).charAt(0), ask: asked };
  }

  play(move: WordLink['move']): WordLink['outcome'] {
    requireInProgress(this);
    if (!this.awaitsInput) {
      this.awaitsInput = true;
      return { player: 2, action: 'word', word: this.link ?? '', faults: [] };
    }
    const { action, cue } = move;
    switch (action) {
      case 'word':
        return { ...this.playWord(move.text), cue };
      case 'hint':
        return { player: 1, action, hint: this.asked, faults: [], cue };
      case 'invalid':
        return { player: 1, action, faults: ['bad-input'], message: move.message, cue };
      case 'resign':
      case 'quit':
        this.ending =
          action === 'quit' ? { reason: 'quit', winner: null } : { reason: 'resigned', winner: 2 };
        return { player: 1, action, faults: [], cue };
    }
  }

  stop(reason: StopReason): WordLink['ending'] {
    requireInProgress(this);
    return (this.ending = { reason, winner: null });
  }

  private playWord(input: string): WordLink['outcome'] {
    const word = this.fold(input);
    const isRight = word === this.fold(this.asked);
    if (isRight) {
      if (++this.done === this.plan.spell.length) this.ending = { reason: 'goal', winner: 1 };
      this.awaitsInput = this.link === null;
    }
    return {
      player: 1,
      action: 'word',
      input: word === input ? undefined : input,
      word,
      faults: isRight ? [] : ['not-asked'],
    };
  }
}

export type RecordedSpelling = RecordedGame<WordLink, SpellingState>;

export interface SpellingTerms extends CommonOptions, SpellingPlan {
  /** The week's whole list. */
  readonly focus: readonly string[];
  readonly sentences?: WeekList['sentences'];
  readonly seed: string;
  /** Only a recorded game may be of format 2, which knows no capitals, marks or sentences. */
  readonly format?: Format;
}

export function setUpSpelling(terms: SpellingTerms, words: DescribedDictionary): RecordedSpelling {
  const { focus, spell, links, sentences, seed, name, maxMoves, date, id, format = 3 } = terms;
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
    sentences: format === 2 ? undefined : sentences,
    seed,
    name,
    maxMoves,
    date,
    id,
  };
  const game = new SpellingState(terms, format === 2 ? normalise : spellingOf);
  return new RecordedGame<WordLink, SpellingState>(game, setup, format);
}

/** The order and the links are free to improve, so a recorded game's need only be legal. */
export function requireLegalPlan(
  { spell, links, focus }: SpellingTerms,
  dictionary: Dictionary,
): void {
  const listed = new Set(focus.map(spellingOf));
  const written = new Set(focus);
  if (listed.size < written.size) throw illegal('focus', focus, 'but two of them are spelt alike');
  if (new Set(spell).size < spell.length || !spell.every((word) => written.has(word))) {
    throw illegal('spell', spell, 'but they must be different words of "focus"');
  }
  const asked = spell.map(lettersOf);
  const said = links.filter((link) => link !== null);
  const fits = (link: string | null, place: number): boolean =>
    link === null ||
    (dictionary.levelOf(link) !== undefined &&
      !listed.has(link) &&
      linkOf(link) ===
        linkBetween(lastLetter(itemAt(asked, place)), firstLetter(itemAt(asked, place + 1))));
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
  throw new Rejection('invalid', 'a spelling game needs "focus", "spell", "links" and "seed"');
}
