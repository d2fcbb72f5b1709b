// Replay and grading.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lazy } from '#src/core/cache';
import { lineWordForProgram } from '#src/games/lineword/rules/for-programs';
import { setUpLineWord } from '#src/games/lineword/rules/setup';
import { wordLinkForProgram } from '#src/games/wordlink/rules/for-programs';
import { setUpWordLink } from '#src/games/wordlink/rules/setup';
import { solveLineWord, startLineWord } from '#src/index';
import { openSession } from '#src/transcript/session';
import { ENGLISH_1, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';
import { fromRoot } from '../paths.mjs';
import { recordArchive } from './archive.mjs';
import { folder, node, peakMemory, time, wordgames } from './tools.mjs';

export const file = (name) => join(folder, `${name}.jsonl`);

export const archives = lazy(async () => {
  console.error('Recording 20,000 games ...');
  const games = await recordArchive(20_000);
  writeFileSync(file('large'), games.join(''));
  writeFileSync(file('small'), games.slice(0, 2000).join(''));
});

/** 20,000 games in turn, on `english` with one word of each pupil's own, and with one for all. */
function recordClasses() {
  const english = loadBuiltIn(ENGLISH_1);
  const wordOf = (pupil) =>
    `${pupil}`.padStart(3, '0').replace(/./g, (digit) => 'scpbmtdarf'[digit]);
  const withOwnWord = (pupil) => described(english.changed([[`${wordOf(pupil)}zq`, 1]]));
  const play = (words, seed) => {
    const line = openSession(
      lineWordForProgram(setUpLineWord({ seed, seconds: null, clock: 'script' }, words)),
    );
    for (const { word } of solveLineWord({ seed, best: 20 }).words) line.play(word);
    const link = openSession(
      wordLinkForProgram(setUpWordLink({ seed, level: 2, retries: 0, opponent: 'random' }, words)),
    );
    link.play('cat');
    for (let turn = 0; turn < 10 && link.next; turn++) link.play(link.legalWords()[0]);
    return [line, link].map((game) => (game.stop(), game.transcript())).join('');
  };
  const shared = withOwnWord(0);
  for (const [name, wordsOf] of [
    ['many', withOwnWord],
    ['one', () => shared],
  ]) {
    const round = Array.from({ length: 300 }, (_, pupil) => play(wordsOf(pupil), `${pupil}`));
    writeFileSync(
      file(name),
      Array.from({ length: 10_000 }, (_, place) => round[place % 300]).join(''),
    );
  }
}

function recordLongGames() {
  for (const best of [1000, 4000]) {
    const game = startLineWord({ seed: '0', untimed: true });
    for (const { word } of solveLineWord({ seed: '0', best }).words) game.play(word);
    game.stop();
    writeFileSync(file(game.records.length - 2), game.transcript());
  }
}

const parseOnly = {
  prepare: archives,
  baselineName: 'split and JSON.parse',
  baseline: time(node(fromRoot('scripts', 'bench', 'parse-only.cjs'), file('large'))),
};

export const REVIEW_ROWS = [
  {
    name: 'replay --json, 20,000 games',
    work: time(wordgames('replay --json', file('large'))),
    ...parseOnly,
    most: 2.5,
  },
  {
    name: 'grade --csv, 20,000 games',
    work: time(wordgames('grade --csv', file('large'))),
    ...parseOnly,
    runs: 3,
    most: 10,
  },
  {
    name: 'peak memory, replay of 20,000 games',
    prepare: archives,
    work: peakMemory(wordgames('replay --json', file('large'))),
    baselineName: 'with 2,000 games',
    baseline: peakMemory(wordgames('replay --json', file('small'))),
    unit: 'MiB',
    runs: 3,
    most: 1.5,
  },
  ...['--name p7', '--where seed=77', '--where date>=2026-12-20'].map((test) => ({
    name: `select ${test}, 20,000 games`,
    work: time(wordgames(`select ${test}`, file('large'))),
    ...parseOnly,
    most: 1.3,
  })),
  {
    name: 'peak memory, select from 20,000 games',
    prepare: archives,
    work: peakMemory(wordgames('select --name p7', file('large'))),
    baselineName: 'with 2,000 games',
    baseline: peakMemory(wordgames('select --name p7', file('small'))),
    unit: 'MiB',
    runs: 3,
    most: 1.5,
  },
  {
    name: 'grade --name, one player of thirty',
    prepare: archives,
    work: time(wordgames('grade --name p7', file('large'))),
    baselineName: 'grade of all',
    baseline: time(wordgames('grade', file('large'))),
    runs: 1,
    most: 0.25,
  },
  {
    name: 'replay of a class with 300 dictionaries',
    prepare: recordClasses,
    work: time(wordgames('replay --json', file('many'))),
    baselineName: 'with one',
    baseline: time(wordgames('replay --json', file('one'))),
    runs: 3,
    most: 3,
  },
  {
    name: 'grade of one game of 4,000 words',
    prepare: recordLongGames,
    work: time(wordgames('grade', file(4000))),
    baselineName: 'of 1,000',
    baseline: time(wordgames('grade', file(1000))),
    most: 4,
  },
];
