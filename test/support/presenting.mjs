import { step } from '#src/engine/play/recorded-game';

/** Drives a presenter as a front end does: its lines go to the game, and the records come back to it. */
export function drive(presenter, recorded, moveMaker) {
  const told = [presenter.watch(recorded.start)];
  const send = (line) => {
    for (const record of step({ recorded, moveMaker }, line)) told.push(presenter.watch(record));
  };
  const act = (...intents) => {
    told.length = 0;
    for (const intent of intents) {
      const line = presenter.act(typeof intent === 'string' ? { kind: intent } : intent);
      if (line !== undefined) send(line);
    }
    return told.filter(Boolean);
  };
  return { act, first: told[0], enter: (word) => act(...letters(word), 'submit') };
}

export const letters = (text) => [...text].map((character) => ({ kind: 'letter', character }));
