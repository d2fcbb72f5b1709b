// Times `dict level` on lists of the greatest size, real and hostile, and takes its peak memory.
// Each is shown as a ratio to a full real list: a million words with their levels, as CSV.
// Usage: node scripts/bench/lists.mjs [TEXT], to measure only the lists whose name holds TEXT.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, unlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { BINARY, fromRoot } from '../paths.mjs';

const FULL = 16 * 1024 * 1024 - 1024;
const WORDS = 1_000_000;

const fill = (piece, bytes = FULL) => piece.repeat(Math.floor(bytes / Buffer.byteLength(piece)));
/** A different word for each number, in no order. */
const wordAt = (number) =>
  ((number * 7_368_787) % 26 ** 7)
    .toString(26)
    .padStart(7, '0')
    .replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
const lines = (format, count = WORDS) =>
  Array.from({ length: count }, (_, number) => format(wordAt(number), number)).join('\n');
const docx = (body) => zipSync({ 'word/document.xml': strToU8(`<w:body>${body}</w:body>`) });

const LISTS = {
  'real.csv': () => `word,level\n${lines((word, n) => `${word},${1 + (n % 2)}`)}`,
  'plain.txt': () => lines((word) => word),
  'saved.txt': () =>
    `1\n${lines((word, n) => word + (n % 7 < 6 ? ' ' : '')).replaceAll(' \n', ' ')}\n2\n`,
  'capitals.txt': () => lines((word) => word.toUpperCase()),
  'quoted.csv': () => lines((word, n) => `"${word}","1"${n % 2 ? ',' : ''}`),
  'meanings.txt': () => lines((word) => `${word} - a pet`),
  'numbered.txt': () => lines((word, n) => `${n + 1}. ${word}`),
  'counts.txt': () => lines((word, n) => `${word} ${n}`),
  'keyed.json': () => `{${lines((word) => `"${word}":1,`)}"aaaaaaa":1}`,
  'commas.csv': () => fill(','),
  'commas-below-heading.csv': () => `word,level\n"cat"${fill(',')}`,
  'blank-lines.csv': () => `word,level\n"cat",1\n${fill('\r\n')}`,
  'blank-cells.csv': () => `word,level\n${fill('"",""\n', FULL / 2)}`,
  'quotes.csv': () => `word,level\n${fill('"')}`,
  'one-letter-cells.txt': () => fill('é,', FULL / 2),
  'short-lines.txt': () => fill('- É, b (c)\n\n'),
  'sentences.txt': () => fill('A b to c d.\n'),
  'comments.txt': () => fill('# level 1  \n'),
  'level-lines.txt': () => fill('Level 1: a b\n'),
  'spaces.txt': () => `A${fill(' ')}b`,
  'accents.txt': () => `a${fill('\u0301\u0316')}`,
  'bars.md': () => `|a|b|\n|-|-|\n${fill('|É|*b*|<i>c|\n')}`,
  'links.md': () => fill('[a]('),
  'brackets.json': () => `["a",${fill('[')}`,
  'objects.json': () => `[${fill('{"a":"b"}  ,')}1]`,
  'records.yaml': () => lines((word) => `- word: ${word}\n  note: a pet`, 19_000),
  'flow.yaml': () => `a: [${'a,'.repeat(99_000)}]`,
  'nested.yaml': () => `a: ${'['.repeat(99_000)}`,
  'errors.yaml': () => `a: ${']'.repeat(99_000)}`,
  'paragraphs.docx': () => docx(fill('<w:p><w:t>a</w:t></w:p>')),
  'inflating.docx': () => docx(fill(' ', 16 * FULL)),
};

const folder = mkdtempSync(join(tmpdir(), 'wordgames-bench-'));
const preload = ['--require', fromRoot('scripts', 'bench', 'report-memory.cjs')];

function measure(name) {
  const path = join(folder, name);
  writeFileSync(path, LISTS[name]());
  const start = performance.now();
  const command = [...preload, BINARY, 'dict', 'level', 'cat', '--dict', path];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  unlinkSync(path);
  return { seconds, mebibytes: Number(/\d*$/.exec(stderr)[0]) / 1024, isRefused: status === 2 };
}

try {
  const real = measure('real.csv');
  for (const name of Object.keys(LISTS).filter((key) => key.includes(process.argv[2] ?? ''))) {
    const { seconds, mebibytes, isRefused } = name === 'real.csv' ? real : measure(name);
    const time = `${seconds.toFixed(1)} s (${(seconds / real.seconds).toFixed(1)}x)`;
    const memory = `${mebibytes.toFixed(0)} MiB (${(mebibytes / real.mebibytes).toFixed(1)}x)`;
    console.log(name.padEnd(26), time.padEnd(15), memory.padEnd(17), isRefused ? 'refused' : '');
  }
} finally {
  await rm(folder, { recursive: true, force: true });
}
