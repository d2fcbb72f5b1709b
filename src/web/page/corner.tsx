import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { freshSeed } from '../../core/random.js';
import { countOf } from '../../core/text.js';
import {
  describeTotal,
  type ListProgress,
  RESULT_MARKS,
  resultsOf,
} from '../../games/wordlink/spelling/results.js';
import { playerKey } from '../../transcript/records.js';
import type { OurWords } from '../worker/our-words.js';
import { Button, Copyable, Question, Screen, useChanges, useKeys, useTimer } from './controls.js';
import { ask, describeStop, players, store, teacher } from './device.js';
import { isWorthSaving, type KeptGame, transcriptOf } from './game-store.js';
import { linesOf, linkTo, route } from './route.js';

// The corner for grown-ups: a family's own words, each child's results, and this device's games.

const HOLD_MS = 2000;
const ANYONE = 'anyone with no words of their own';

/** A finger or a mouse must hold it down, which a small child will not do by chance. A key needs no holding. */
export function CornerDoor(): JSX.Element {
  const [isHeld, setHeld] = useState(false);
  useTimer(isHeld ? HOLD_MS : undefined, () => route.go('corner'));
  return (
    <button
      type="button"
      class="plain door"
      onPointerDown={() => setHeld(true)}
      onPointerUp={() => setHeld(false)}
      onPointerLeave={() => setHeld(false)}
      onPointerCancel={() => setHeld(false)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail === 0 && route.go('corner')}
    >
      Grown-ups: hold for two seconds
    </button>
  );
}

export function Corner(): JSX.Element {
  useChanges(store);
  const [child, setChild] = useState(route.player ?? players.last()?.name ?? '');
  const close = (): void => route.go(route.player === undefined ? 'who' : 'menu');
  useKeys((key) => key === 'Escape' || undefined, close);
  const names = players.all().map(({ name }) => name);
  const games = store.inState().filter(isWorthSaving);
  const removeChild = (): void => {
    players.remove(child);
    if (route.player === child) route.player = undefined;
    setChild('');
  };
  return (
    <Screen class="corner">
      <header class="bar beside">
        <h1>For grown-ups</h1>
        <Button class="round" icon="cross" aria-label="Close" onClick={close} />
      </header>
      {!teacher.isClass && (
        <>
          <label>
            Child{' '}
            <select value={child} onChange={({ currentTarget }) => setChild(currentTarget.value)}>
              <option value="">{ANYONE}</option>
              {names.map((name) => (
                <option value={name}>{name}</option>
              ))}
            </select>
          </label>
          <WordsForm key={child} child={child} />
          <h2>Results</h2>
          <p class="small">
            A word's first result on its list never changes. The second mark, if there is one, is
            its latest.
          </p>
          {[...names, ''].map((name) => (
            <Results key={name} name={name} />
          ))}
        </>
      )}
      <h2>This device</h2>
      <p>It has {countOf(games.length, 'game')}.</p>
      <div class="flow">
        {games.length > 0 && (
          <Button class="plain" onClick={() => download(games)}>
            Save my games
          </Button>
        )}
        {child !== '' && !teacher.isClass && (
          <Removal verb="Remove" what={child} remove={removeChild} />
        )}
        <Removal verb="Forget" what="this device's games" remove={() => players.forgetGames()} />
      </div>
    </Screen>
  );
}

function WordsForm({ child }: { child: string }): JSX.Element {
  const key = `words.${playerKey(child)}` as const;
  const list = store.note(key);
  const [text, setText] = useState(list ? linesOf(list) : '');
  const [notices, setNotices] = useState<readonly string[]>([]);
  const keep = async (): Promise<void> => {
    if (text.trim() === '') {
      store.delete(key);
      setNotices(['No words are kept now.']);
      return;
    }
    const reading = await readWords(text, false);
    if (reading.list) store.setNote(key, reading.list);
    setNotices([
      ...reading.notices,
      reading.list ? 'Kept. They come first in the menu.' : 'Nothing has changed.',
    ]);
  };
  const link = list && linkTo(list);
  return (
    <>
      <h2>Our words</h2>
      <label>
        Type or paste a word on each line. A sentence may follow it, as in: their - They put on
        their coats.
        <textarea
          rows={7}
          value={text}
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Button class="big go" icon="tick" onClick={() => void keep()}>
        Keep these words
      </Button>
      <div role="status">
        {notices.map((notice) => (
          <p>{notice}</p>
        ))}
      </div>
      {list && (
        <Copyable text={link ?? linesOf(list)} label={link ? 'Copy a link' : 'Copy the words'} />
      )}
    </>
  );
}

function readWords(text: string, isFromLink: boolean): Promise<OurWords> {
  return ask('readWords', text, isFromLink).catch((error: unknown) => ({
    list: undefined,
    notices: [describeStop(error)],
  }));
}

/** On the child's own words, or else on the teacher's. */
function Results({ name }: { name: string }): JSX.Element | null {
  const [progress, setProgress] = useState<ListProgress | string>();
  const list = players.wordsOf(name) ?? teacher.lessonOf(name);
  const history = store.spellingOf(name);
  useLayoutEffect(() => {
    if (list) void ask('progress', history, list).catch(describeStop).then(setProgress);
  }, [history, list?.words]);
  if (list === undefined || progress === undefined) return null;
  if (typeof progress === 'string') return <p role="alert">{progress}</p>;
  return (
    <table>
      <caption>
        <b>{name || 'Guest'}</b>: {describeTotal(progress.words)}
      </caption>
      {progress.words.map((word) => (
        <tr>
          <th scope="row">{word.word}</th>
          <td>
            {resultsOf(word)
              .map((result) => `${RESULT_MARKS[result].sign} ${RESULT_MARKS[result].meaning}`)
              .join('; now ')}
          </td>
          <td>
            <i>{[...new Set(word.typed)].join(', ')}</i>
          </td>
        </tr>
      ))}
    </table>
  );
}

/** A button that asks before it removes anything. */
function Removal(props: { verb: string; what: string; remove: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const label = `${props.verb} ${props.what}`;
  const remove = (): void => {
    props.remove();
    setAsking(false);
  };
  return (
    <>
      <Button class="plain" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Question
          title={`${label}?`}
          safe={{ label: 'No', icon: 'cross', onClick: () => setAsking(false) }}
          other={{ label: props.verb, icon: 'erase', onClick: remove }}
        >
          <p>
            Their stickers, bests and results go too. A game that has not been saved or sent is
            lost.
          </p>
        </Question>
      )}
    </>
  );
}

/** A class's files go into one folder, so no two may share a name. */
function download(games: readonly KeptGame[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob(games.map(transcriptOf), { type: 'application/octet-stream' }),
  );
  link.download = `wordgames-${teacher.today()}-${freshSeed()}.jsonl`;
  link.click();
}

/** Asks before a link's words take the place of the last player's own. */
export function LinkOffer({ text }: { text: string }): JSX.Element | null {
  const [reading, setReading] = useState<OurWords>();
  useLayoutEffect(() => void readWords(text, true).then(setReading), []);
  if (reading === undefined) return null;
  const { list, notices } = reading;
  const child = route.player ?? players.last()?.name ?? '';
  const key = `words.${playerKey(child)}` as const;
  const keep = (): void => {
    if (list) store.setNote(key, list);
    route.settleOffer();
  };
  return (
    <Question
      title={
        list
          ? `Keep this link's words for ${child || ANYONE}?`
          : 'No words were read from this link'
      }
      safe={{ label: list ? 'No' : 'Close', icon: 'cross', onClick: () => route.settleOffer() }}
      other={list && { label: 'Yes, keep them', icon: 'tick', onClick: keep }}
    >
      {notices.map((notice) => (
        <p>{notice}</p>
      ))}
      {list && store.note(key) && <p>They will take the place of the words that are kept now.</p>}
    </Question>
  );
}
