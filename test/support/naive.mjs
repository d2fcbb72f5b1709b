// Solvers too plain to be wrong, to test the quick ones against.

/** Whether the player to move wins WordLink, by trying every word. */
export function wordLinkOracle(words) {
  const known = new Map();
  const playable = (chain) =>
    words.filter((word) => !chain.includes(word) && word.startsWith(chain.at(-1)?.at(-1) ?? ''));
  const wins = (chain) => {
    const key = `${chain.at(-1)?.at(-1)} ${chain.map((word) => word[0] + word.at(-1)).sort()}`;
    if (!known.has(key)) {
      known.set(
        key,
        playable(chain).some((word) => !wins([...chain, word])),
      );
    }
    return known.get(key);
  };
  const winning = (chain) =>
    playable(chain)
      .filter((word) => !wins([...chain, word]))
      .sort();
  return { playable, wins, winning };
}

const count = (letter, text) => text.split(letter).length - 1;

export const spells = (letters, word) =>
  [...word].every((letter) => count(letter, word) <= count(letter, letters));

export const points = ({ length }) => (length <= 4 ? 1 : ({ 5: 2, 6: 4 }[length] ?? 6));

export const wordsOnTiles = (words, letters) =>
  words.filter((word) => word.length >= 3 && spells(letters, word));

/** The most that `turns` words can score, by trying every order. */
export function bestScore(words, board, turns, played = 0) {
  if (played === turns) return 0;
  const scores = wordsOnTiles(words, board.slice(0, played + 1).join('')).map(
    (word) =>
      points(word) +
      bestScore(
        words.filter((other) => other !== word),
        board,
        turns,
        played + 1,
      ),
  );
  return Math.max(0, ...scores);
}
