// The library and the referee, each against starting the command for every game.
import { solveLineWord, startLineWord } from 'wordgames';
import { execute, peakMemory, time, wordgames } from './tools.mjs';

const GAMES = 200;
const MOVES = solveLineWord({ seed: '42', best: 20 }).words.map(({ word }) => word);
const TRIVIAL_BOT = 'shell=while read -r record; do echo zzz; done';

function playInProcess() {
  const start = performance.now();
  for (let round = 0; round < GAMES; round++) {
    const game = startLineWord({ seed: '42', untimed: true, maxMoves: 20 });
    for (const move of MOVES) game.play(move);
    game.transcript();
  }
  return (performance.now() - start) / GAMES;
}

const playOnce = () =>
  execute(
    wordgames('lineword play --json --seed 42 --untimed --clock script --max-moves 20'),
    MOVES.join('\n'),
  ).ms;
const match = (games) => wordgames(`lineword match --seeds 1..${games} --bot`, TRIVIAL_BOT);

export const PROGRAM_ROWS = [
  {
    name: 'library, a game of 20 moves',
    work: playInProcess,
    baselineName: 'lineword play',
    baseline: playOnce,
    runs: 15,
    most: 1 / 50,
  },
  {
    name: 'match of 200 games, per game',
    work: time(match(GAMES), GAMES),
    baselineName: 'lineword play',
    baseline: playOnce,
    runs: 9,
    most: 0.25,
  },
  {
    name: 'peak memory, match of 2,000 games',
    work: peakMemory(match(10 * GAMES)),
    baselineName: 'of 200',
    baseline: peakMemory(match(GAMES)),
    unit: 'MiB',
    runs: 1,
    most: 1.5,
  },
];
