// A student's first WordLink bot: it says the first word that it may. It quits a game of LineWord.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const me = Number(process.env.WORDGAMES_PLAYER);
let unused = readFileSync(process.env.WORDGAMES_WORDS, 'utf8').match(/[a-z]+/g);

for await (const line of createInterface({ input: process.stdin })) {
  const { opening = [], word, next } = JSON.parse(line);
  unused = unused.filter((other) => other !== word && !opening.includes(other));
  if (next?.letters) console.log('q');
  else if (next?.player === me) {
    console.log(unused.find((other) => other.startsWith(next.letter ?? '')) ?? '/giveup');
  }
}
