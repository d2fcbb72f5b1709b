/** Drives a presenter as a front end does: its lines go to the game, and the records come back to it. */
export function drive(presenter, recorded, moveMaker) {
  const told = [presenter.watch(recorded.start)];
  const send = (line) => {
    for (
      let move = moveMaker.moveFor(line);
      move;
      move = recorded.end ? undefined : moveMaker.computerMove?.()
    ) {
      told.push(presenter.watch(recorded.play(move)));
    }
    if (recorded.end) told.push(presenter.watch(recorded.end));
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
