import type { JSX } from 'preact';
import { countOf, formatNumber } from '../../../core/text.js';
import {
  Button,
  Copyable,
  EndButtons,
  type Exits,
  Question,
  Screen,
  useKeys,
} from '../../../web/page/controls.js';
import { type BoardIntent, type ClockView, formatTimeLeft } from '../view/board.js';
import type { PageBoardIntent, PageBoardView, PageEnding } from '../view/page-board.js';
import { byPoints } from '../view/wording.js';

interface BoardProps extends Exits {
  readonly view: PageBoardView;
  readonly act: (intent: PageBoardIntent) => void;
}

const KEYS: Readonly<Record<string, BoardIntent>> = {
  Enter: { kind: 'submit' },
  Backspace: { kind: 'erase' },
  Escape: { kind: 'clear' },
};
const COMMANDS = {
  reset: {
    label: 'Reset',
    cost: 'You get new letters, with only their first row open. Your score stays.',
  },
  cheat: {
    label: 'Cheat',
    cost: 'You see the words that are left, and this game then sets no best.',
  },
  quit: { label: 'Quit', cost: 'The game ends now, with the score that you have.' },
};

function intentOf(key: string): BoardIntent | undefined {
  return /^\p{L}$/u.test(key) ? { kind: 'letter', character: key } : KEYS[key];
}

export function BoardScreen(props: BoardProps): JSX.Element {
  const { ending } = props.view;
  return ending === null ? <Board {...props} /> : <EndScreen {...props} ending={ending} />;
}

function Board({ view, act }: BoardProps): JSX.Element {
  const { tiles, draft, command, warning, message, shortWords, answers, asking } = view;
  const status = command ? `Enter to ${command}` : (warning ?? message.lines.join(' '));
  const sends = (intent: PageBoardIntent) => (): void => act(intent);
  useKeys(intentOf, act);
  return (
    <Screen class="lineword">
      <header>
        <h1>
          LineWord <small class="one-line">{view.title}</small>
        </h1>
        <p class={view.isGlowing ? 'figure score good' : 'figure score'}>
          <small>Score</small> {view.score}
        </p>
        {view.clock && <Clock {...view.clock} />}
      </header>
      <div class="board-space cell">
        <div class="board" role="group" aria-label="Board">
          {tiles.map(({ letter, state, isNew }, tile) => (
            <Button
              class={`square ${state}${isNew ? ' new' : ''}`}
              aria-label={state === 'locked' ? `${letter}, locked` : letter}
              aria-pressed={state === 'picked'}
              onClick={sends({ kind: 'tile', tile })}
            >
              {letter}
            </Button>
          ))}
        </div>
      </div>
      <div class="entry">
        <Button class="key" aria-label="Clear" onClick={sends({ kind: 'clear' })} icon="cross" />
        <p class="draft cell one-line" style={{ '--count': draft.length }}>
          {draft.map(({ letter, tile }) => (tile === null ? <s>{letter}</s> : letter))}
        </p>
        <Button class="key" aria-label="Erase" onClick={sends({ kind: 'erase' })} icon="erase" />
        <Button class="key go" aria-label="Enter" onClick={sends({ kind: 'submit' })} icon="tick" />
      </div>
      <p class={`message cell ${warning && !command ? 'bad' : message.tone}`} role="status">
        {status}
      </p>
      <p class={shortWords?.isOpen ? 'small window open' : 'small window'}>{shortWords?.text}</p>
      <section class="words" tabIndex={0} aria-label={answers ? 'Words left' : 'Words found'}>
        {answers ? <WordGroups words={answers} /> : <Chips words={view.found} />}
      </section>
      <div class="commands flow">
        {(['reset', 'cheat', 'quit'] as const).map((kind) => (
          <Button class="plain" onClick={sends({ kind })}>
            {COMMANDS[kind].label}
          </Button>
        ))}
      </div>
      {asking && (
        <Question
          title={`${COMMANDS[asking].label}?`}
          safe={{ label: 'Play on', icon: 'play', onClick: sends({ kind: 'no' }) }}
          other={{ label: COMMANDS[asking].label, icon: 'tick', onClick: sends({ kind: 'yes' }) }}
        >
          <p>{COMMANDS[asking].cost} The clock is running.</p>
        </Question>
      )}
    </Screen>
  );
}

function Clock({ msLeft, msInAll, isHurried }: ClockView): JSX.Element {
  return (
    <>
      <p class={isHurried ? 'figure bad' : 'figure'} role="timer">
        <small>Time</small> {formatTimeLeft(msLeft)}
      </p>
      <span class={isHurried ? 'fuse bad' : 'fuse'} style={{ '--left': msLeft / msInAll }} />
    </>
  );
}

function EndScreen({ view, ending, ...exits }: BoardProps & { ending: PageEnding }): JSX.Element {
  const { headline, par, found, noBest, share, bestMissed, missedInAll } = ending;
  const notes = [par, noBest].filter(Boolean);
  return (
    <Screen class="board-end">
      <h1>
        LineWord <small class="one-line">{view.title}</small>
      </h1>
      <p class="total good" aria-hidden="true">
        {view.score}
      </p>
      <p class="headline" role="status">
        {headline}
      </p>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      {share && <Copyable text={share} label="Copy" mayShare />}
      <EndButtons {...exits} />
      <section>
        <h2>You found {countOf(found.length, 'word')}</h2>
        <Chips words={found} />
      </section>
      {bestMissed.length > 0 && (
        <section>
          <h2>The best of the {formatNumber(missedInAll)} that you missed</h2>
          <WordGroups words={bestMissed} />
        </section>
      )}
    </Screen>
  );
}

function Chips({ words }: { words: readonly string[] }): JSX.Element {
  return (
    <ul class="chips">
      {words.map((word) => (
        <li key={word}>{word}</li>
      ))}
    </ul>
  );
}

/** A list of words by their points, as a cheat and the end of a game show it. */
function WordGroups({ words }: { words: readonly string[] }): JSX.Element {
  return (
    <dl class="groups">
      {byPoints(words).map(([points, group]) => (
        <div>
          <dt class="small">{countOf(points, 'point')}</dt>
          <dd>{group.join(' ')}</dd>
        </div>
      ))}
    </dl>
  );
}
