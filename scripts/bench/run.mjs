// Measures each piece of work beside its baseline, in turns, so that both meet the same machine.
// Usage: npm run bench -- [TEXT], to measure only the rows whose name holds TEXT.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { BINARY, fromRoot } from '../paths.mjs';
import { recordArchive } from './archive.mjs';

const BIG_LIST = fromRoot('node_modules', 'word-list', 'words.txt');
// `an` slows with the square of the words found. This dealt board has 6,900, fewer than most.
const BOARD = 'iyolsawneuysnleefiusmhbso';
const SEEDS = 5000;

const folder = mkdtempSync(join(tmpdir(), 'wordgames-bench-'));
const archives = { large: join(folder, '20000.jsonl'), small: join(folder, '2000.jsonl') };
const env = {
  ...process.env,
  WORDGAMES_HOME: folder,
  PATH: `${process.env.PATH}${delimiter}/usr/games`,
};
// Loading these certificates would triple the time of `node -e 0`, and flatter every ratio.
delete env.NODE_EXTRA_CA_CERTS;

function execute([program, ...args]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    cwd: folder,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - start, stderr };
}

const node = (...args) => [process.execPath, ...args];
const wordgames = (line, ...more) => node(BINARY, ...line.split(' '), ...more);
const time =
  (command, per = 1) =>
  () =>
    execute(command).ms / per;
const replayMemory = (file) => () => {
  const preload = ['--require', fromRoot('scripts', 'bench', 'report-memory.cjs')];
  return Number(execute(node(...preload, BINARY, 'replay', '--json', file)).stderr) / 1024;
};

const bareNode = { baselineName: 'node -e 0', baseline: time(node('-e', '0')), runs: 41 };
const an = {
  baselineName: 'an -w -m 3',
  baseline: time(['an', '-w', '-m', '3', '-d', BIG_LIST, BOARD]),
  needs: 'an',
};
const parseOnly = {
  baselineName: 'split and JSON.parse',
  baseline: time(node(fromRoot('scripts', 'bench', 'parse-only.cjs'), archives.large)),
  needs: 'archive',
};

const ROWS = [
  { name: 'dict level', work: time(wordgames('dict level')), ...bareNode, most: 2.2 },
  {
    name: 'lineword solve --seed 42 --json',
    work: time(wordgames('lineword solve --seed 42 --json')),
    ...bareNode,
    most: 3,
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
    most: 1 / 200,
  },
  {
    name: 'wordlink solve, big list',
    work: time(wordgames('wordlink solve --dict', BIG_LIST)),
    baselineName: 'dict list --plain',
    baseline: time(wordgames('dict list --plain --dict', BIG_LIST)),
    runs: 15,
    most: 1.5,
  },
  {
    name: 'replay --json, 20,000 games',
    work: time(wordgames('replay --json', archives.large)),
    ...parseOnly,
    most: 4,
  },
  {
    name: 'grade --csv, 20,000 games',
    work: time(wordgames('grade --csv', archives.large)),
    ...parseOnly,
    runs: 3,
    most: 25,
  },
  {
    name: 'peak memory of that replay',
    work: replayMemory(archives.large),
    baselineName: 'with 2,000 games',
    baseline: replayMemory(archives.small),
    needs: 'archive',
    unit: 'MiB',
    runs: 3,
    most: 1.5,
  },
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const formatRatio = (ratio) =>
  ratio < 0.1 ? `1/${Math.round(1 / ratio)}` : `${Number(ratio.toFixed(2))}x`;

function measure({ name, work, baseline, baselineName, most, runs = 5, unit = 'ms' }) {
  const pairs = Array.from({ length: runs }, () => [work(), baseline()]);
  const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const amount = (value) => `${Number(value.toPrecision(3))} ${unit}`;
  const verdict = `${formatRatio(most)}: ${ours / theirs <= most ? 'met' : 'MISSED'}`;
  return [
    name,
    amount(ours),
    `${baselineName}: ${amount(theirs)}`,
    formatRatio(ours / theirs),
    verdict,
  ];
}

try {
  const rows = ROWS.filter(({ name }) => name.includes(process.argv[2] ?? ''));
  const hasAn = spawnSync('an', ['--version'], { env }).error === undefined;
  if (rows.some(({ needs }) => needs === 'archive')) {
    console.error('Recording 20,000 games ...');
    const games = await recordArchive(20_000);
    writeFileSync(archives.large, games.join(''));
    writeFileSync(archives.small, games.slice(0, 2000).join(''));
  }
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log('| Work | Median | Baseline | Ratio | Target, at most |\n|---|--:|---|--:|---|');
  for (const row of rows) {
    const skipped = [row.name, '', "not measured: Debian's package `an` is missing", '', ''];
    console.log(`| ${(row.needs === 'an' && !hasAn ? skipped : measure(row)).join(' | ')} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
