import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { BrowserVoice } from './voice.js';

const SETTLE_MS = 700;

/** Draws the component again at each `change` of the source. */
export function useChanges(source: EventTarget): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    source.addEventListener('change', redraw);
    return () => source.removeEventListener('change', redraw);
  }, [source]);
}

/** Says the lines when a screen appears, and again whenever `serial` changes. */
export function useSpeech(voice: BrowserVoice, lines: readonly string[], serial = ''): void {
  useLayoutEffect(() => {
    voice.say(lines);
    return () => voice.say([]);
  }, [serial]);
}

/** False for a moment after a button appears, so that a finger that was still tapping does not land on it. */
export function useSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSettled;
}

/** Turns the keys of a real keyboard into intents. A key with no intent is left to the browser. */
export function useKeys<Intent>(
  intentOf: (key: string) => Intent | undefined,
  act: (intent: Intent) => void,
): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      const intent = intentOf(event.key);
      if (intent === undefined || (isShortcut && !event.getModifierState('AltGraph'))) return;
      const button = document.activeElement?.closest('button');
      if (event.key === 'Enter' && button) return;
      // Someone who types has left the button, so their next Enter is for the word.
      button?.blur();
      event.preventDefault();
      // A small child holds a key down for long.
      if (!event.repeat || event.key === 'Backspace') act(intent);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
