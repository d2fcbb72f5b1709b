import type { LineWordGame } from '../../game.js';
import type { ViewState } from './view-state.js';

/** All that a frame is drawn from. */
export interface Scene {
  readonly game: Readonly<
    Pick<LineWordGame, 'board' | 'rows' | 'score' | 'found' | 'limit' | 'shortWordDeadline'>
  >;
  readonly view: ViewState;
  readonly seed: string;
  /** Milliseconds since the start. */
  readonly now: number;
  readonly hasColour: boolean;
}

export function isGlowing({ view, now }: Scene): boolean {
  return view.glow !== undefined && now < view.glow.until;
}

/** How long the frame stays as it is with no input, so that an idle board can sleep. */
export function msUntilChange({ game, view, now }: Scene): number {
  const untilNextSecondOf = (deadline: number): number =>
    deadline === Infinity || deadline < now ? Infinity : (deadline - now) % 1000 || 1000;
  const untilGlowEnds = (view.glow?.until ?? 0) - now;
  return Math.min(
    untilNextSecondOf(game.limit),
    untilNextSecondOf(game.shortWordDeadline + 1),
    untilGlowEnds > 0 ? untilGlowEnds : Infinity,
  );
}
