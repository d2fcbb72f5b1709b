import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Bar, Button, type Exits, Question, Screen, useTimer } from '../../../web/page/controls.js';
import { voice } from '../../../web/page/device.js';
import { type ChildView, PICK } from '../view/child-view.js';
import {
  instructionFor,
  keyToPress,
  nudgeFor,
  NUDGES,
  offersIn,
  reactionTo,
} from '../view/coach.js';
import { BADGES, ChainPicture, Miss, pictureOfTurn } from './chain.js';
import { Cover, Keys, useTyping } from './keys.js';
import { EndScreen, Score, WordCard } from './rewards.js';
import { Robot } from './robot.js';

// A child's turn in the page.

interface ChainProps extends Exits {
  /** The game's. */
  readonly id: string;
  readonly view: ChildView;
  readonly act: (line: string) => void;
}

const SILENCE_MS = 12_000;

export function ChainScreen(props: ChainProps): JSX.Element {
  const { end } = props.view;
  return end ? <EndScreen {...props} end={end} /> : <Turn {...props} />;
}

function Turn({ id, view, act }: ChainProps): JSX.Element {
  const { step, miss, slip, success, choices, who } = view;
  const [isStopping, setStopping] = useState(false);
  const [isStuck, setStuck] = useState(false);
  /** The number of moves at which the bulb brought the pictures. */
  const [helpedAt, setHelpedAt] = useState<number>();
  const offers = offersIn(view);
  const isLost = slip !== undefined && offers.length === 0;
  const hasPictures = choices.length > 0 && (helpedAt === view.moves || view.moves === 0 || isLost);
  const { icon, text, speech } = instructionFor(view, hasPictures);
  const serial = `${view.moves} ${step} ${hasPictures}`;
  const sayAgain = (): void => voice.say(speech);
  const help = (): void => {
    if (choices.length > 0 && !hasPictures) setHelpedAt(view.moves);
    // Another hint would swap the word that the child is copying.
    else if (step === 'copy') sayAgain();
    else act('/hint');
  };
  const { draft, setDraft, press } = useTyping(id, view, { act, sayAgain, help });
  const isOffered = offers.some(({ word }) => word === draft);
  // Before any letter, the pictures or the spellings glow in place of a key.
  const isChoosing = draft === '' && (hasPictures || offers.length > 0);
  const glowing = isOffered ? 'Enter' : isChoosing ? null : keyToPress(view, draft, isStuck);
  useLayoutEffect(() => {
    if (glowing === 'Backspace') voice.echo(NUDGES.erase);
  }, [glowing === 'Backspace']);
  const nudge = (): void => {
    setStuck(true);
    if (!document.querySelector('dialog')) voice.say(hasPictures ? speech : [nudgeFor(view)]);
  };
  useTimer(SILENCE_MS, nudge, [serial, draft]);
  useLayoutEffect(() => setStuck(false), [serial, draft]);
  const playOn = (): void => {
    setStopping(false);
    sayAgain();
  };
  const tryOffer = (word: string): void => {
    setDraft(word);
    voice.say([word, NUDGES.chosen]);
  };
  const mood = slip || step === 'retry' ? 'slip' : success ? 'glad' : 'plain';
  return (
    <Screen class={`wordlink mood-${mood}${who ? ` player-${who.player}` : ''}`}>
      <Bar {...{ speech, serial }} reaction={helpedAt === view.moves ? [] : reactionTo(view)}>
        <Button class="round" icon="home" aria-label="Stop" onClick={() => setStopping(true)} />
        <h1 class="unseen">WordLink</h1>
        <Score {...view} />
      </Bar>
      {/* A child who wants the word again tends to tap its picture, so the whole stage repeats it. */}
      <div class="stage stack" onClick={sayAgain}>
        {view.chain.length === 0 && (
          <span class="mascot" aria-hidden="true">
            {pictureOfTurn(view) ?? <Robot />}
          </span>
        )}
        <ChainPicture view={view} draft={draft} />
      </div>
      <div class="coach flow">
        <p class="beside" role="status" onClick={sayAgain}>
          <span key={serial} class="coach-icon" aria-hidden="true">
            {who ? (
              BADGES[who.player]
            ) : (
              <Robot isCheering={success !== undefined} isThinking={view.reply !== undefined} />
            )}
            {icon}
          </span>
          <span>{text}</span>
        </p>
        {view.sentence && <q onClick={sayAgain}>{view.sentence}</q>}
        {step === 'retry' && miss && <Miss letters={miss} />}
        {hasPictures ? (
          <span class="beside">
            {choices.map(({ word, picture }) => (
              <Button class="card choice beckon" aria-label={word} onClick={() => act(PICK + word)}>
                {picture}
              </Button>
            ))}
          </span>
        ) : (
          offers.map((card) => (
            <WordCard
              {...card}
              class={isOffered ? 'key offer' : 'key offer beckon'}
              onClick={() => tryOffer(card.word)}
            />
          ))
        )}
      </div>
      {step === 'look' ? (
        <Cover press={press} />
      ) : (
        <Keys {...{ glowing, press }} marks={view.marks} />
      )}
      {/* One stray tap must not end a game that is nearly won. */}
      {isStopping && (
        <Question
          title="Play on?"
          speech={['Tap the green button to play on, or the house to stop.']}
          safe={{ label: 'Play on', icon: 'play', onClick: playOn }}
          other={{ label: 'Stop', icon: 'home', onClick: () => act('/quit') }}
        />
      )}
    </Screen>
  );
}
