import { MAX_WORD_LETTERS } from '../../../../core/limits.js';
import { isLetters, normalise } from '../../../../core/word.js';
import type { InputEvent, KeyName } from '../../../../terminal/key-decoder.js';
import {
  type ButtonName,
  END_BUTTONS,
  type EndChoice,
  type Layout,
  type Target,
  targetAt,
} from './layout.js';
import { cheatWindow, type ViewState } from './view-state.js';

/** The view after an event, and the line of input that it sends to the game, if any. */
export interface Reaction {
  readonly view: ViewState;
  readonly line?: string;
}

const WHEEL_LINES = 3;

/** `letters` are those of the enabled tiles. Keys work with no layout too, when the window is small. */
export function react(
  view: ViewState,
  event: InputEvent,
  letters: string,
  layout: Layout | undefined,
): Reaction {
  switch (event.kind) {
    case 'character': {
      const letter = normalise(event.character);
      const isLetter = letter.length === 1 && isLetters(letter);
      return { view: isLetter ? { ...view, draft: addLetter(view.draft, letter, letters) } : view };
    }
    case 'key':
      return pressKey(view, event.name, layout);
    case 'wheel':
      return scroll(view, layout, () => event.lines * WHEEL_LINES);
    case 'click':
      return click(view, layout && targetAt(layout, event.column, event.row), letters, layout);
  }
}

/** No word has a space in it, so someone who is still typing starts no game by accident. */
export function chooseAtEnd(event: InputEvent, layout: Layout | undefined): EndChoice | undefined {
  if (event.kind === 'character') {
    if (event.character === ' ') return 'Play again';
    return normalise(event.character) === 'q' ? 'Quit' : undefined;
  }
  if (event.kind === 'key') return event.name === 'escape' ? 'Quit' : undefined;
  const target = event.kind === 'click' && layout && targetAt(layout, event.column, event.row);
  if (!target || target.kind !== 'button') return undefined;
  return END_BUTTONS.find(({ over }) => over === target.name)?.name;
}

function pressKey(view: ViewState, key: KeyName, layout: Layout | undefined): Reaction {
  switch (key) {
    case 'enter':
      return pressButton(view, 'Submit');
    case 'escape':
    case 'ctrl-u':
      return pressButton(view, 'Clear');
    case 'backspace':
      return { view: { ...view, draft: view.draft.slice(0, -1) } };
    case 'up':
    case 'down':
      return scroll(view, layout, () => (key === 'up' ? -1 : 1));
    case 'page-up':
    case 'page-down':
      return scroll(view, layout, (page) => (key === 'page-up' ? -page : page));
    case 'home':
    case 'end':
      return scroll(view, layout, () => (key === 'home' ? -Infinity : Infinity));
    default:
      return { view };
  }
}

function click(
  view: ViewState,
  target: Target | undefined,
  letters: string,
  layout: Layout | undefined,
): Reaction {
  if (target === undefined) return { view };
  if (target.kind === 'button') return pressButton(view, target.name);
  if (target.kind === 'scroll') return scroll(view, layout, (page) => target.pages * page);
  if (target.tile < letters.length) {
    return { view: { ...view, draft: toggleTile(view.draft, target.tile, letters) } };
  }
  const lines = ['That row is locked. Find a word to open the next row.'];
  return { view: { ...view, message: { tone: 'info', lines } } };
}

function pressButton(view: ViewState, name: ButtonName): Reaction {
  const hasDraft = view.draft.length > 0;
  if (name === 'Submit') return hasDraft ? { view, line: draftWord(view.draft) } : { view };
  if (name !== 'Clear') return { view, line: JSON.stringify({ action: name.toLowerCase() }) };
  return { view: hasDraft ? { ...view, draft: [] } : { ...view, cheat: undefined } };
}

function scroll(
  view: ViewState,
  layout: Layout | undefined,
  distance: (pageHeight: number) => number,
): Reaction {
  if (view.cheat === undefined || layout === undefined) return { view };
  const { first, height } = cheatWindow(view.cheat, layout);
  return { view: { ...view, cheat: { ...view.cheat, scroll: first + distance(height) } } };
}

interface PickedLetter {
  readonly letter: string;
  /** The tile's place among the 25; null if no enabled tile was free for the letter. */
  readonly tile: number | null;
}

/** The word being put together. A click and a key edit the same one. */
export type Draft = readonly PickedLetter[];

export function draftWord(draft: Draft): string {
  return draft.map(({ letter }) => letter).join('');
}

export function isPicked(draft: Draft, tile: number): boolean {
  return draft.some((pick) => pick.tile === tile);
}

/** Adds a typed letter, on the first free tile that has it. `letters` are the enabled tiles. */
function addLetter(draft: Draft, letter: string, letters: string): Draft {
  const tile = letters
    .split('')
    .findIndex((own, place) => own === letter && !isPicked(draft, place));
  return add(draft, { letter, tile: tile === -1 ? null : tile });
}

/** Picks an enabled tile, or takes a picked one back. */
function toggleTile(draft: Draft, tile: number, letters: string): Draft {
  const letter = letters.charAt(tile);
  if (!isPicked(draft, tile)) return add(draft, { letter, tile });
  const rest = draft.filter((pick) => pick.tile !== tile);
  // The freed tile goes to a letter that was waiting for one.
  const waiting = rest.findIndex((pick) => pick.tile === null && pick.letter === letter);
  return waiting === -1 ? rest : rest.with(waiting, { letter, tile });
}

function add(draft: Draft, pick: PickedLetter): Draft {
  return draft.length < MAX_WORD_LETTERS ? [...draft, pick] : draft;
}
