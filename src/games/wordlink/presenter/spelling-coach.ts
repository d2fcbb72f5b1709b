import type { RecordedSpelling } from '../spelling/setup.js';
import { type CoachedView, endView, NUDGES } from './chain-view.js';
import type { SpellingPresenter } from './spelling.js';

/** What `SpellingPresenter` shows, as pictures and speech for a child who cannot read instructions. */
export function coachSpelling(
  presenter: SpellingPresenter,
  { end, lastMove }: RecordedSpelling,
): CoachedView {
  const view = presenter.view();
  const { step, letter, picture, shown, spoken, miss, draft, praise, done } = view;
  if (end !== null) {
    const { praise: speech, right, practise } = presenter.end();
    const isWin = end.reason === 'goal';
    return endView(isWin ? '🏆' : '👋', speech, done, { isWin, words: right, practise });
  }
  const word = spoken === undefined ? [] : [spoken];
  const nudge = spoken === undefined ? NUDGES.help : `The word is: ${spoken}. ${NUDGES.help}`;
  const hasGreen = miss?.some(({ mark }) => mark === 'right');
  const link = lastMove?.player === 2 ? [`My word is ${lastMove.word ?? ''}.`] : [];
  const instructions = {
    look: {
      icon: '👀',
      text: 'Look, then cover it.',
      speech: ['Look at this word.', ...word, 'Tap the hand to cover it.'],
      nudge: 'Tap the hand to cover the word.',
    },
    spell: {
      icon: spoken ? '👂' : '✏️',
      text: spoken ? 'Listen, and spell it.' : 'Now spell it.',
      speech: ['Spell:', ...word, ...(done === 0 ? ['Then tap the green tick.'] : [])],
      nudge,
    },
    retry: {
      icon: '🔁',
      text: 'Not yet! Try once more.',
      speech: [
        `Not yet. ${hasGreen ? 'The green letters are right. ' : ''}Try once more:`,
        ...word,
      ],
      nudge,
    },
    copy: {
      icon: '👇',
      text: 'Here it is. Copy it!',
      speech: [...(miss ? ['Good try! Here it is:'] : []), ...word, NUDGES.copy],
      nudge: NUDGES.copy,
    },
  };
  const { text, ...instruction } = instructions[step];
  const isLooking = step === 'look';
  return {
    turn: {
      badge: undefined,
      letter,
      picture,
      blanks: shown?.length ?? 0,
      guide: shown,
      isLooking,
      miss: step === 'retry' ? miss : undefined,
      offers: [],
      draft,
    },
    coach: {
      ...instruction,
      text: presenter.withoutAnswer(text),
      // The word before is praised only in this word's first step, so covering does not repeat the praise.
      reaction:
        praise !== undefined && (isLooking || presenter.cue === 'heard') ? [praise, ...link] : [],
      mood: step === 'retry' ? 'slip' : praise === undefined ? 'plain' : 'glad',
      serial: `${lastMove?.n ?? 0} ${step}`,
    },
    stars: done,
    end: undefined,
  };
}
