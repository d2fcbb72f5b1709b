import { normalise } from '../../../core/word.js';
import { type Game, requireInProgress, type StopReason } from '../../../engine/play/game.js';
import type { WordLink } from '../records.js';

/** What a spelling game asks, and what the computer says in between. */
export interface SpellingPlan {
  readonly spell: readonly string[];
  /** One fewer than the words. Each leads from its word to the next, or is null where a new chain starts. */
  readonly links: readonly (string | null)[];
}

/** WordLink in which each of the child's turns asks for one word. No slip loses it. These are the rules of format 2. */
export class SpellingState implements Game<WordLink> {
  ending: WordLink['ending'] | null = null;
  awaitsInput = true;
  /** How many of the words have been spelt. */
  done = 0;

  constructor(private readonly plan: SpellingPlan) {}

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
    return { player: 1, letter: link === null ? null : asked.charAt(0), ask: asked };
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
    const word = normalise(input);
    const isRight = word === this.asked;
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
