// The library and the referee, each against starting the command for every game.
import { solveLineWord, startLineWord, startWordLink } from 'wordgames';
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

/** A search bot wants a copy of a position. Its other way is to start again, and replay the moves. */
function cloneRow(name, start) {
  const moves = [];
  let game;
  const timeEach = (count, action) => () => {
    const from = performance.now();
    for (let round = 0; round < count; round++) action();
    return (performance.now() - from) / count;
  };
  return {
    name: `clone of ${name} after 20 moves`,
    prepare() {
      for (game = start(); moves.length < 20; game.play(moves.at(-1))) {
        moves.push(game.legalWords()[0]);
      }
    },
    work: timeEach(2000, () => game.clone()),
    baselineName: 'replaying them',
    baseline: timeEach(200, () => start().play(moves.join('\n'))),
    runs: 9,
    most: 1 / 10,
  };
}

export const PROGRAM_ROWS = [
  cloneRow('WordLink', () =>
    startWordLink({ opponent: 'random', seed: '7', level: 2, opening: 4 }),
  ),
  cloneRow('LineWord', () => startLineWord({ seed: '42', untimed: true })),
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
