import type { JSX } from 'preact';
import { Button, Icon, VoiceButtons } from '../../../web/buttons.js';
import { useSpeech } from '../../../web/hooks.js';
import type { ScreenProps } from '../../../web/section.js';
import type { StickerBookView } from '../presenter/stickers.js';
import { Cards } from './cards.js';

/** The pictures that a child has spelt, and grey ones for those that are left to find. */
export function StickerBook(props: ScreenProps<StickerBookView, never>): JSX.Element {
  const { view, voice, leave } = props;
  const { count, found, gaps, speech } = view;
  useSpeech(voice, speech);
  return (
    <main class="sticker-book">
      <header class="bar">
        <Button class="round" label="Games" onPress={leave}>
          <Icon name="home" />
        </Button>
        <h1>{count}</h1>
        <VoiceButtons voice={voice} lines={speech} />
      </header>
      <p>From the games on this device. Spell a grey picture in a game, and it is yours.</p>
      <Cards cards={found} voice={voice} />
      <div class="gaps" role="img" aria-label={`${gaps.length} left to find`}>
        {gaps.map((picture) => (
          <span>{picture}</span>
        ))}
      </div>
    </main>
  );
}
