import type { JSX } from 'preact';
import { Button, Icon } from '../../../web/buttons.js';
import { useKeys } from '../../../web/hooks.js';
import type { ScreenProps } from '../../../web/section.js';
import { type BoardIntent, type ClockView, formatTimeLeft } from '../presenter/board.js';
import type { LineWordPageView } from '../presenter/page.js';
import { WordGroups } from './word-groups.js';

const KEYS: Readonly<Record<string, BoardIntent>> = {
  Enter: { kind: 'submit' },
  Backspace: { kind: 'erase' },
  Escape: { kind: 'clear' },
};
const COMMANDS = { reset: 'Reset', cheat: 'Cheat', quit: 'Quit' } as const;

function intentOf(key: string): BoardIntent | undefined {
  return /^\p{L}$/u.test(key) ? { kind: 'letter', character: key } : KEYS[key];
}

export function Board({ view, act }: ScreenProps<LineWordPageView, BoardIntent>): JSX.Element {
  const { tiles, draft, status, shortWords, answers } = view;
  useKeys(intentOf, act);
  return (
    <main class="lineword">
      <header>
        <h1>
          LineWord <small>{view.title}</small>
        </h1>
        <p class={view.isGlowing ? 'figure score glowing' : 'figure score'}>
          <small>Score</small> {view.score}
        </p>
        {view.clock && <Clock {...view.clock} />}
      </header>
      <div class="board-space">
        <div class="board" role="group" aria-label="Board">
          {tiles.map(({ letter, state, isNew }, tile) => (
            <Button
              class={`square ${state}${isNew ? ' new' : ''}`}
              label={state === 'locked' ? `${letter}, locked` : letter}
              isPressed={state === 'picked'}
              onPress={() => act({ kind: 'tile', tile })}
            >
              {letter}
            </Button>
          ))}
        </div>
      </div>
      <div class="entry">
        <Button class="key" label="Clear" onPress={() => act({ kind: 'clear' })}>
          <Icon name="cross" />
        </Button>
        <p class="draft" style={{ '--count': draft.length }}>
          {draft.map(({ letter, tile }) => (tile === null ? <s>{letter}</s> : letter))}
        </p>
        <Button class="key" label="Erase" onPress={() => act({ kind: 'erase' })}>
          <Icon name="erase" />
        </Button>
        <Button class="key go" label="Enter" onPress={() => act({ kind: 'submit' })}>
          <Icon name="tick" />
        </Button>
      </div>
      <p class={`message ${status.tone}`} role="status">
        {status.text}
      </p>
      <p class={shortWords?.isOpen ? 'window open' : 'window'}>{shortWords?.text}</p>
      <section class="words" tabIndex={0} aria-label={answers ? 'Words left' : 'Words found'}>
        {answers ? (
          <WordGroups groups={answers} />
        ) : (
          <ul class="chips">
            {view.found.map((word) => (
              <li key={word}>{word}</li>
            ))}
          </ul>
        )}
      </section>
      <div class="commands">
        {(['reset', 'cheat', 'quit'] as const).map((kind) => (
          <Button class="plain" onPress={() => act({ kind })}>
            {COMMANDS[kind]}
          </Button>
        ))}
      </div>
    </main>
  );
}

function Clock({ msLeft, msInAll, isHurried }: ClockView): JSX.Element {
  return (
    <>
      <p class={isHurried ? 'figure hurried' : 'figure'} role="timer">
        <small>Time</small> {formatTimeLeft(msLeft)}
      </p>
      <span class={isHurried ? 'fuse hurried' : 'fuse'} style={{ '--left': msLeft / msInAll }} />
    </>
  );
}
