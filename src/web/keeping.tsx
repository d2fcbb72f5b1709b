import type { JSX } from 'preact';
import { localDate } from '../core/dates.js';
import { countOf } from '../core/text.js';
import type { Device } from './device.js';
import { hasBegun, type KeptGame } from './game-store.js';
import { useChanges } from './hooks.js';

const CANNOT_KEEP = 'This browser cannot keep games';

/** Tells a grown-up where the games are. During play it speaks only of trouble. */
export function Keeping(props: { device: Device; isPlaying: boolean }): JSX.Element | null {
  const { store, settings } = props.device;
  useChanges(store);
  if (props.isPlaying) {
    return store.canKeep ? null : (
      <footer class="keeping slim">
        <p class="warning">{CANNOT_KEEP}.</p>
      </footer>
    );
  }
  const waiting = settings.isServed ? store.inState('waiting').length : 0;
  const unfinished =
    settings.isServed && settings.pupils ? store.inState('playing').filter(hasBegun).length : 0;
  const refused = store.inState('refused').length;
  const games = store.toSave();
  const warnings = [
    !store.canKeep && `${CANNOT_KEEP}: its storage is full or turned off.`,
    waiting > 0 && `${countOf(waiting, 'game is', 'games are')} waiting to be sent.`,
    unfinished > 0 &&
      `${countOf(unfinished, 'game is', 'games are')} unfinished, and not yet sent.`,
    refused > 0 &&
      `${countOf(refused, 'game was', 'games were')} refused by the computer, and kept here.`,
  ];
  return (
    <footer class="keeping">
      <p class="warning" role="status">
        {warnings.filter(Boolean).join(' ')}
      </p>
      <p>Stickers, bests and words to practise come from the games on this device.</p>
      {games.length > 0 && (
        <button type="button" class="plain" onClick={() => download(games)}>
          Save my games
        </button>
      )}
    </footer>
  );
}

function download(games: readonly KeptGame[]): void {
  const texts = games.map(({ text }) => text);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(texts, { type: 'application/octet-stream' }));
  link.download = `wordgames-${localDate(new Date())}.jsonl`;
  link.click();
}
