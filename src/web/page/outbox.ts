import type { GameStore, KeptGame } from './game-store.js';

const RETRY_MS = 3000;
const PATIENCE_MS = 15_000;
/** The answers that say what has become of a game. After any other it is sent again. */
const STATE_AFTER: Readonly<Record<number, KeptGame['state']>> = {
  200: 'sent',
  413: 'refused',
  422: 'refused',
};

/** Posts each finished game to the server, and goes on trying while the server is away. */
export function keepSending(store: GameStore): void {
  let isSending = false;
  const sendAll = async (): Promise<void> => {
    if (isSending) return;
    isSending = true;
    for (const game of store.inState('waiting')) {
      const state = STATE_AFTER[(await post(game.text)) ?? 0];
      // A server that is away or busy would say the same to the other games.
      if (state === undefined) break;
      store.put({ ...game, state });
    }
    isSending = false;
  };
  const send = (): void => void sendAll();
  store.addEventListener('change', send);
  setInterval(send, RETRY_MS);
  send();
}

/** The status of the answer, or undefined if there is none. */
async function post(body: string): Promise<number | undefined> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    // A network's sign-in page answers by a redirect, which must not pass for the server's yes.
    return (await fetch('games', { method: 'POST', body, signal, redirect: 'error' })).status;
  } catch {
    return undefined;
  }
}
