// A bot for both games: wordgames wordlink match --bot "js=node examples/bot.mjs" --seeds 1..10
// It reads a record from each line of stdin, and answers each `next` that is its own.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const me = Number(process.env.WORDGAMES_PLAYER);
// The match's playable words, one a line. A file of your own may be given as an argument.
const path = process.argv[2] ?? process.env.WORDGAMES_WORDS;
const unused = new Set(readFileSync(path, 'utf8').match(/[a-z]+/g));

function canSpell(word, letters) {
  const tiles = [...letters];
  return [...word].every(
    (letter) => tiles.includes(letter) && tiles.splice(tiles.indexOf(letter), 1),
  );
}

/** LineWord: the longest word that the open letters spell. */
function longestWord(letters) {
  const words = [...unused].filter((word) => word.length >= 3 && canSpell(word, letters));
  return words.sort((a, b) => b.length - a.length)[0] ?? 'q';
}

/** WordLink: the word that leaves the fewest replies. */
function tightestWord(letter) {
  const starts = new Map();
  for (const word of unused) starts.set(word[0], (starts.get(word[0]) ?? 0) + 1);
  const replies = (word) => starts.get(word.at(-1)) ?? 0;
  const words = [...unused].filter((word) => word.startsWith(letter ?? ''));
  return words.sort((a, b) => replies(a) - replies(b))[0] ?? '/giveup';
}

for await (const line of createInterface({ input: process.stdin })) {
  const { opening = [], word, next } = JSON.parse(line);
  for (const used of [...opening, word]) unused.delete(used);
  if (next?.letters) console.log(longestWord(next.letters));
  else if (next?.player === me) console.log(tightestWord(next.letter));
}
