import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Icon, VoiceButtons } from '../../../web/buttons.js';
import { useKeys, useSpeech } from '../../../web/hooks.js';
import type { ScreenProps } from '../../../web/section.js';
import { type ChainTurn, type ChainView, NUDGES } from '../presenter/chain-view.js';
import { draftAfter, isAstray } from '../presenter/guidance.js';
import type { JuniorIntent } from '../presenter/intent.js';
import { Stars, WordCard } from './cards.js';
import { ChainPicture, Miss } from './chain.js';
import { Ending } from './ending.js';
import { Keyboard } from './keyboard.js';

type ChainProps = ScreenProps<ChainView, JuniorIntent>;

const SILENCE_MS = 12_000;
/** Enter sends a word and also covers the next, so a double press would cover that before it was seen. */
const DOUBLE_PRESS_MS = 300;
const KEYS: Readonly<Record<string, JuniorIntent>> = {
  Enter: { kind: 'submit' },
  Backspace: { kind: 'erase' },
  '?': { kind: 'help' },
};

export function ChainScreen(props: ChainProps): JSX.Element {
  const [isStopping, setStopping] = useState(false);
  const [pausedAt, setPausedAt] = useState('');
  const { turn, coach } = props.view;
  if (turn === undefined) return <Ending {...props} />;
  if (isStopping) return <StopQuestion {...props} goOn={() => setStopping(false)} />;
  const askToStop = (): void => {
    setPausedAt(coach.serial);
    setStopping(true);
  };
  // After a pause, the last word's praise is old news.
  const reaction = pausedAt === coach.serial ? [] : coach.reaction;
  return <Turn {...props} {...{ turn, reaction, askToStop }} />;
}

interface TurnProps extends ChainProps {
  readonly turn: ChainTurn;
  readonly reaction: readonly string[];
  readonly askToStop: () => void;
}

function Turn(props: TurnProps): JSX.Element {
  const { view, turn, pending, reaction, voice } = props;
  const { coach } = view;
  const draft = draftAfter(turn, pending);
  const [isStuck, setStuck] = useState(false);
  useSpeech(voice, [...reaction, ...coach.speech], coach.serial);
  const sayAgain = (): void => voice.say(coach.speech);
  const sentAt = useRef(-Infinity);
  const act = (intent: JuniorIntent): void => {
    if (intent.kind !== 'submit') props.act(intent);
    else if (draft !== '') {
      sentAt.current = performance.now();
      props.act(intent);
    } else if (performance.now() - sentAt.current > DOUBLE_PRESS_MS) {
      if (turn.isLooking) props.act(intent);
      else sayAgain();
    }
  };
  const mustErase = isAstray(turn, draft);
  useLayoutEffect(() => {
    if (mustErase) voice.say([NUDGES.erase]);
  }, [mustErase]);
  useKeys((key) => (key.length === 1 && key !== '?' ? letterOf(key) : KEYS[key]), act);
  useLayoutEffect(() => {
    setStuck(false);
    const timer = setTimeout(() => {
      setStuck(true);
      voice.say([coach.nudge]);
    }, SILENCE_MS);
    return () => clearTimeout(timer);
  }, [coach.serial, draft]);
  return (
    <main class={`wordlink mood-${coach.mood}`}>
      <header class="bar">
        <Button class="round" label="Stop" onPress={props.askToStop}>
          <Icon name="home" />
        </Button>
        <h1 class="unseen">WordLink</h1>
        <Stars count={view.stars} goal={view.goal} />
        <VoiceButtons voice={voice} lines={coach.speech} />
      </header>
      {/* A child who wants the word again tends to tap its picture, so the whole stage repeats it. */}
      <div class="stage" onClick={sayAgain}>
        {view.rows.length === 0 && (
          <span class="mascot" aria-hidden="true">
            {turn.picture ?? turn.badge ?? '💭'}
          </span>
        )}
        <ChainPicture {...{ view, turn, draft }} />
      </div>
      <div class="coach">
        <p role="status" onClick={sayAgain}>
          <span key={coach.serial} class="coach-icon" aria-hidden="true">
            {coach.icon}
          </span>
          <span>{coach.text}</span>
        </p>
        {turn.miss && <Miss letters={turn.miss} />}
        {turn.offers.map((card) => (
          <WordCard
            {...card}
            class="card offer"
            onPress={() => act({ kind: 'choose', word: card.word })}
          />
        ))}
      </div>
      <Keyboard {...{ turn, draft, isStuck, act }} />
    </main>
  );
}

/** A space is left to the browser, which presses the focused button with it. */
function letterOf(character: string): JuniorIntent | undefined {
  return character === ' ' ? undefined : { kind: 'letter', character };
}

/** One stray tap must not end a game that is nearly won. */
function StopQuestion({ voice, act, goOn }: ChainProps & { goOn: () => void }): JSX.Element {
  useSpeech(voice, ['Tap the green button to play on, or the house to stop.']);
  useKeys((key) => key === 'Enter' || key === 'Escape' || undefined, goOn);
  return (
    <main class="trouble">
      <h1>Play on?</h1>
      <div class="big-buttons">
        <Button class="big go beckon" onPress={goOn}>
          <Icon name="play" /> Play on
        </Button>
        <Button class="big" onPress={() => act({ kind: 'quit' })}>
          <Icon name="home" /> Stop
        </Button>
      </div>
    </main>
  );
}
