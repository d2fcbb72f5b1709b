import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_NAME_CHARACTERS } from '../../core/limits.js';
import { playerKey } from '../../transcript/records.js';
import { Bar, Button, Icon, Question, Screen, useTimer } from './controls.js';
import { ask, describeStop, players, store, teacher } from './device.js';
import type { Profile } from './players.js';
import { route } from './route.js';

// Asks who is playing, and in a class whether that is still so.

const ROSTER_MS = 5000;
/** With more, the cards are small, so that a class of thirty fits a tablet. */
const FEW_NAMES = 12;

/** Asks who is playing: one of the class, or else anyone. */
export function Who(): JSX.Element {
  const [asked, setAsked] = useState<Profile>();
  useLayoutEffect(() => {
    void teacher.refresh();
    const timer = setInterval(() => void teacher.refresh(), ROSTER_MS);
    return () => clearInterval(timer);
  }, []);
  const last = route.player === undefined ? players.last() : players.profileOf(route.player);
  const everyone = players
    .all()
    .concat(last && store.gamesOf('').length > 0 ? players.profileOf('') : []);
  const others = everyone.filter(({ name }) => name !== last?.name);
  const speech = [
    'Who is playing?',
    teacher.isClass ? 'Tap your name.' : 'Tap the green button to play.',
  ];
  return (
    <Screen class={others.length > FEW_NAMES ? 'who centred crowded' : 'who centred'}>
      <Bar speech={speech} />
      <h1>
        <span class="wave" aria-hidden="true">
          👋
        </span>
        Who is playing?
      </h1>
      {!teacher.isClass && <NameForm last={last} />}
      {others.length > 0 && (
        <ul class="names flow">
          {others.map((player) => (
            <li key={player.name}>
              {/* A stray tap must not take a child from her own stickers. */}
              <Button
                class="card"
                onClick={() => (last ? setAsked(player) : route.pick(player.name))}
              >
                <span class="animal" aria-hidden="true">
                  {player.animal}
                </span>
                <bdi>{labelOf(player)}</bdi>
              </Button>
            </li>
          ))}
        </ul>
      )}
      {asked && (
        <Question
          title={`Change to ${labelOf(asked)}?`}
          picture={asked.animal}
          speech={[`Are you ${labelOf(asked)}? If so, tap the tick.`]}
          safe={{ label: 'No', icon: 'cross', onClick: () => setAsked(undefined) }}
          other={{ label: 'Yes', icon: 'tick', onClick: () => route.pick(asked.name) }}
        />
      )}
    </Screen>
  );
}

const labelOf = ({ name }: Profile): string => name || 'Guest';

/** The biggest button goes on as the last player, unless another name has been typed. */
function NameForm({ last }: { last: Profile | undefined }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const isTyped = playerKey(typed) !== '';
  const submit = async (): Promise<void> => {
    if (!isTyped) route.pick(last?.name ?? '');
    else if (await ask('isBlocked', typed)) setProblem('Please choose another name.');
    else route.pick(players.profileOf(typed.trim()).name);
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit().catch((error: unknown) => setProblem(describeStop(error)));
      }}
    >
      <label>
        {last?.name ? 'Your name, if you are new' : 'Your name, if you like'}
        <input
          value={typed}
          maxLength={MAX_NAME_CHARACTERS}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setProblem('');
          }}
        />
      </label>
      {problem && <p role="alert">{problem}</p>}
      <button type="submit" class="big go beckon">
        <Icon name="play" /> Play
        {last?.name && !isTyped && (
          <small>
            <span aria-hidden="true">{last.animal}</span> <bdi>{last.name}</bdi>
          </small>
        )}
      </button>
    </form>
  );
}

const IDLE_MS = 2 * 60_000;
const ANSWER_MS = 20_000;
/** A tablet that wakes after this long is in other hands, so it asks nothing. */
const ASLEEP_MS = 5 * 60_000;

/** On every screen of a class: whose it is, and the way out for a child who finds another's. */
export function PupilBadge({ name, animal }: Profile): JSX.Element {
  const [question, setQuestion] = useState<'tapped' | 'idle'>();
  const leave = (): void => route.go('who');
  useLayoutEffect(() => {
    let touchedAt = Date.now();
    const check = (): void => {
      const idle = Date.now() - touchedAt;
      if (idle >= ASLEEP_MS) leave();
      else if (idle >= IDLE_MS) setQuestion('idle');
    };
    // Timers stop while a tablet sleeps, so the time is read again before a touch counts.
    const touch = (): void => {
      check();
      touchedAt = Date.now();
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, touch, { capture: true, signal: listening.signal });
    }
    const timer = setInterval(check, 1000);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, []);
  useTimer(question === 'idle' ? ANSWER_MS : undefined, leave);
  const title = question === 'idle' ? `Are you still there, ${name}?` : `Are you ${name}?`;
  return (
    <header class="badge">
      <Button class="plain one-line" onClick={() => setQuestion('tapped')}>
        <span aria-hidden="true">{animal}</span> <bdi>{name}</bdi>
      </Button>
      {question && (
        <Question
          key={question}
          {...{ title, picture: animal }}
          speech={[title, 'If so, tap the green button. If not, tap the cross.']}
          safe={{ label: 'Yes', icon: 'tick', onClick: () => setQuestion(undefined) }}
          other={{ label: 'This is not me', icon: 'cross', onClick: leave }}
        />
      )}
    </header>
  );
}
