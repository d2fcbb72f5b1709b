// Start-up, and the solvers.
import { BIG_LIST, node, time, wordgames } from './tools.mjs';

// `an` slows with the square of the words found. This dealt board has 6,900, fewer than most.
const BOARD = 'iyolsawneuysnleefiusmhbso';
const SEEDS = 5000;

const bareNode = { baselineName: 'node -e 0', baseline: time(node('-e', '0')), runs: 41 };
const an = {
  baselineName: 'an -w -m 3',
  baseline: time(['an', '-w', '-m', '3', '-d', BIG_LIST, BOARD]),
  needs: 'an',
};

export const SOLVE_ROWS = [
  { name: 'dict level', work: time(wordgames('dict level')), ...bareNode, most: 1.6 },
  {
    name: 'lineword solve --seed 42 --json',
    work: time(wordgames('lineword solve --seed 42 --json')),
    ...bareNode,
    most: 2.3,
  },
  {
    name: 'one board, big list',
    work: time(wordgames(`lineword solve --board ${BOARD} --plain --dict`, BIG_LIST)),
    ...an,
    runs: 15,
    most: 1,
  },
  {
    name: '5,000 seeds, big list, per board',
    work: time(wordgames(`lineword solve --seeds 1..${SEEDS} --summary --dict`, BIG_LIST), SEEDS),
    ...an,
    most: 1 / 600,
  },
  {
    name: 'wordlink solve, big list',
    work: time(wordgames('wordlink solve --dict', BIG_LIST)),
    baselineName: 'dict list --plain',
    baseline: time(wordgames('dict list --plain --dict', BIG_LIST)),
    runs: 15,
    most: 1.5,
  },
];
