import type { JSX } from 'preact';
import { countOf, formatNumber } from '../../../core/text.js';
import { EndButtons } from '../../../web/buttons.js';
import type { ScreenProps } from '../../../web/section.js';
import type { LineWordPageView } from '../presenter/page.js';
import { WordGroups } from './word-groups.js';

interface EndingProps extends Omit<ScreenProps<LineWordPageView, never>, 'pending'> {
  readonly ending: NonNullable<LineWordPageView['ending']>;
}

export function BoardEnding({ view, ending, ...exits }: EndingProps): JSX.Element {
  const { headline, par, found, noBest, share, bestMissed, missedInAll } = ending;
  const notes = [par, noBest].filter(Boolean);
  return (
    <main class="board-end">
      <h1>
        LineWord <small>{view.title}</small>
      </h1>
      <p class="total" aria-hidden="true">
        {view.score}
      </p>
      <p class="headline" role="status">
        {headline}
      </p>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      {/* A plain address on a network has no clipboard, so a tap selects the whole line to copy. */}
      {share && <p class="share">{share}</p>}
      <EndButtons {...exits} />
      <section>
        <h2>You found {countOf(found.length, 'word')}</h2>
        <ul class="chips">
          {found.map((word) => (
            <li>{word}</li>
          ))}
        </ul>
      </section>
      {bestMissed.length > 0 && (
        <section>
          <h2>The best of the {formatNumber(missedInAll)} that you missed</h2>
          <WordGroups groups={bestMissed} />
        </section>
      )}
    </main>
  );
}
