import type { JSX } from 'preact';
import { EndButtons, VoiceButtons } from '../../../web/buttons.js';
import { useSpeech } from '../../../web/hooks.js';
import type { ScreenProps } from '../../../web/section.js';
import type { ChildView, Ending } from '../presenter/child-view.js';
import { Cards, Stars } from './cards.js';
import { BADGES } from './chain.js';

const CONFETTI = 36;

export function EndScreen(props: ScreenProps<ChildView, string> & { end: Ending }): JSX.Element {
  const { view, end, voice, playAgain } = props;
  const next = playAgain ? 'Tap the green button to play again.' : 'Tap the house.';
  const speech = [...end.sentences, next];
  useSpeech(voice, speech);
  return (
    <main class="chain-end">
      {end.isWin && <Confetti pictures={end.words.flatMap(({ picture }) => picture ?? [])} />}
      <header class="bar">
        <span />
        <VoiceButtons voice={voice} lines={speech} />
      </header>
      <span class="trophy" aria-hidden="true">
        {end.isWin ? `🏆${view.who ? BADGES[view.who.player] : ''}` : '👋'}
      </span>
      <h1>{end.sentences.join(' ')}</h1>
      {view.stars > 0 && <Stars count={view.stars} goal={view.goal} />}
      <EndButtons {...props} />
      <Cards cards={end.words} voice={voice} />
      {end.practise.length > 0 && (
        <>
          <h2>Words to practise</h2>
          <Cards cards={end.practise} voice={voice} />
        </>
      )}
    </main>
  );
}

/** It rains stars, and the pictures of the child's own words. */
function Confetti({ pictures }: { pictures: readonly string[] }): JSX.Element {
  const pieces = ['⭐', '🎉', ...pictures];
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, place) => (
        // Steps of 37 and 13 scatter the pieces without drawing lots.
        <span style={{ '--across': (place * 37) % 100, '--late': (place * 13) % CONFETTI }}>
          {pieces[place % pieces.length]}
        </span>
      ))}
    </div>
  );
}
