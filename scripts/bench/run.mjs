// Measures each piece of work beside its baseline, in turns, so that both meet the same machine.
// Usage: npm run bench -- [TEXT], to measure only the rows whose name holds TEXT.
import { spawnSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { cpus } from 'node:os';
import { closePages, PAGE_ROWS } from './page.mjs';
import { PROGRAM_ROWS } from './programs.mjs';
import { RELEASE_ROWS } from './release.mjs';
import { REVIEW_ROWS } from './review.mjs';
import { SCHOOL_ROWS } from './school.mjs';
import { SOLVE_ROWS } from './solve.mjs';
import { env, folder } from './tools.mjs';

const ROWS = [
  ...SOLVE_ROWS,
  ...REVIEW_ROWS,
  ...PROGRAM_ROWS,
  ...SCHOOL_ROWS,
  ...PAGE_ROWS,
  ...RELEASE_ROWS,
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const formatRatio = (ratio) =>
  ratio < 0.1 ? `1/${Math.round(1 / ratio)}` : `${Number(ratio.toFixed(2))}x`;

async function measure({
  prepare,
  name,
  work,
  baseline,
  baselineName,
  most,
  runs = 5,
  unit = 'ms',
}) {
  await prepare?.();
  const pairs = [];
  while (pairs.length < runs) pairs.push([await work(), await baseline()]);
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
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log('| Work | Median | Baseline | Ratio | Target, at most |\n|---|--:|---|--:|---|');
  for (const row of rows) {
    const skipped = [row.name, '', "not measured: Debian's package `an` is missing", '', ''];
    console.log(`| ${(row.needs === 'an' && !hasAn ? skipped : await measure(row)).join(' | ')} |`);
  }
} finally {
  await closePages();
  await rm(folder, { recursive: true });
}
