import { normalise } from '../../../../core/word.js';
import type { InputEvent, KeyName } from '../../../../terminal/key-decoder.js';
import type { BoardIntent } from '../../presenter/board-view.js';
import {
  type BoardLayout,
  type ButtonName,
  END_BUTTONS,
  type EndChoice,
  targetAt,
} from './layout.js';

// What each key and click of a terminal means on the board.

/** Moves the list of answers, by a number of lines that may depend on how many are in view. */
export interface Scroll {
  readonly kind: 'scroll';
  readonly lines: (pageHeight: number) => number;
}

const WHEEL_LINES = 3;
const scroll = (lines: Scroll['lines']): Scroll => ({ kind: 'scroll', lines });

const KEY_MEANINGS: Partial<Record<KeyName, BoardIntent | Scroll>> = {
  enter: { kind: 'submit' },
  escape: { kind: 'clear' },
  'ctrl-u': { kind: 'clear' },
  backspace: { kind: 'erase' },
  up: scroll(() => -1),
  down: scroll(() => 1),
  'page-up': scroll((page) => -page),
  'page-down': scroll((page) => page),
  home: scroll(() => -Infinity),
  end: scroll(() => Infinity),
};

/** Keys work with no layout too, as when the window is too small for the board. */
export function meaningOf(
  event: InputEvent,
  layout: BoardLayout | undefined,
): BoardIntent | Scroll | undefined {
  switch (event.kind) {
    case 'character':
      return { kind: 'letter', character: event.character };
    case 'key':
      return KEY_MEANINGS[event.name];
    case 'wheel':
      return scroll(() => event.lines * WHEEL_LINES);
    case 'click': {
      const target = layout && targetAt(layout, event.column, event.row);
      if (target?.kind === 'scroll') return scroll((page) => target.pages * page);
      if (target?.kind !== 'button') return target;
      return { kind: target.name.toLowerCase() as Lowercase<ButtonName> };
    }
  }
}

/** No word has a space in it, so someone who is still typing starts no game by accident. */
export function chooseAtEnd(
  event: InputEvent,
  layout: BoardLayout | undefined,
): EndChoice | undefined {
  if (event.kind === 'character') {
    if (event.character === ' ') return 'Play again';
    return normalise(event.character) === 'q' ? 'Quit' : undefined;
  }
  if (event.kind === 'key') return event.name === 'escape' ? 'Quit' : undefined;
  const target = event.kind === 'click' && layout && targetAt(layout, event.column, event.row);
  if (!target || target.kind !== 'button') return undefined;
  return END_BUTTONS.find(({ over }) => over === target.name)?.name;
}
