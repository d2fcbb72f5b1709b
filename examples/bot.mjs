// Plays one game of LineWord over two pipes. Its arguments go to `wordgames lineword play`.
import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const list = execFileSync('wordgames', ['dict', 'list', '--dict', 'kids', '--plain']);
const vocabulary = String(list).trim().split('\n');
const untried = new Set(vocabulary.filter((word) => word.length >= 3));

function canSpell(word, letters) {
  const tiles = [...letters];
  return [...word].every((letter) => {
    const tile = tiles.indexOf(letter);
    return tile !== -1 && tiles.splice(tile, 1);
  });
}

function chooseMove({ letters }) {
  const words = [...untried].filter((word) => canSpell(word, letters));
  const [longest] = words.sort((a, b) => b.length - a.length);
  untried.delete(longest);
  return longest === undefined ? { action: 'quit' } : { word: longest };
}

const game = spawn('wordgames', ['lineword', 'play', '--json', ...process.argv.slice(2)], {
  stdio: ['pipe', 'pipe', 'inherit'],
});
game.on('close', (exitCode) => (process.exitCode = exitCode));

for await (const line of createInterface({ input: game.stdout })) {
  const record = JSON.parse(line);
  // A record has `next` for as long as the game wants another move.
  if (record.next) game.stdin.write(`${JSON.stringify(chooseMove(record.next))}\n`);
  if (record.type === 'end') console.log(`score ${record.score}`);
}
