import { step } from '#src/transcript/play';

/** Gives a function that drives a presenter as a front end does: its lines go to the game, and the records come back. */
export function drive(presenter, game) {
  return (...intents) => {
    for (const intent of intents) {
      for (const record of step(game, presenter.act(intent))) presenter.watch(record);
    }
  };
}
