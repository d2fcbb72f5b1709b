// The rows for a school's year, and for a player with 10,000 saved games.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../paths.mjs';
import { playClass } from '../seeded-class.mjs';
import { folder, time, wordgames } from './tools.mjs';

const SAVED_GAMES = 10_000;
const YEAR = join(folder, 'year.jsonl');
const PAGE = join(folder, 'year.html');
const HOMES = { full: join(folder, 'full-home'), empty: join(folder, 'empty-home') };

function prepare() {
  if (existsSync(YEAR)) return;
  console.error('Recording 30,000 games of 300 pupils ...');
  const games = [...playClass({ pupils: 300, weeks: 25 })];
  writeFileSync(YEAR, games.join(''));
  mkdirSync(HOMES.full);
  writeFileSync(join(HOMES.full, 'games.jsonl'), asSavedGames(games));
}

/** All are LineWord on the real clock, so that each has a score to be considered. */
function asSavedGames(games) {
  const scored = games.filter((game) => game.includes('"clock":"script"'));
  return Array.from({ length: SAVED_GAMES }, (_, place) =>
    scored[place % scored.length].replace('"clock":"script"', '"clock":"real"'),
  ).join('');
}

const board = (home, moment) => () => {
  const script = fromRoot('scripts', 'bench', 'time-board.mjs');
  return JSON.parse(execFileSync(process.execPath, [script, home]))[moment];
};
const writePage = time(wordgames('report --html --output', PAGE, YEAR));
const replay = { baselineName: 'replay', baseline: time(wordgames('replay', YEAR)), runs: 3 };
const freshStart = { baseline: board(HOMES.empty, 'start'), runs: 15 };

export const SCHOOL_ROWS = [
  { name: "report, a school's year", work: time(wordgames('report', YEAR)), ...replay, most: 2 },
  { name: "report --html, a school's year", work: writePage, ...replay, most: 2 },
  {
    name: "size of that page, a school's year",
    work() {
      writePage();
      return statSync(PAGE).size / 1e6;
    },
    baselineName: 'the limit',
    baseline: () => 10,
    unit: 'MB',
    runs: 1,
    most: 1,
  },
  {
    name: 'start of a game, 10,000 saved games',
    work: board(HOMES.full, 'start'),
    baselineName: 'with none',
    ...freshStart,
    most: 1.1,
  },
  {
    name: 'its end screen, 10,000 saved games',
    work: board(HOMES.full, 'end'),
    baselineName: 'its start, with none',
    ...freshStart,
    most: 1,
  },
].map((row) => ({ ...row, prepare }));
