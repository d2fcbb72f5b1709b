// This build beside another, such as a release's. Both must have been built by the Node that runs this.
// Usage: WORDGAMES_RELEASE=FOLDER npm run bench -- release
import { join, resolve } from 'node:path';
import { archives, file } from './review.mjs';
import { node, time, wordgames } from './tools.mjs';

const folder = process.env.WORDGAMES_RELEASE;

function beside(line, runs, ...paths) {
  const other = node(resolve(join(folder, 'bin', 'wordgames.js')), ...line.split(' '), ...paths);
  return {
    name: `beside the release: ${line}`,
    prepare: paths.length > 0 ? archives : undefined,
    work: time(wordgames(line, ...paths)),
    baselineName: 'the release',
    baseline: time(other),
    most: 1,
    runs,
  };
}

export const RELEASE_ROWS =
  folder === undefined
    ? []
    : [
        beside('dict level', 101),
        beside('lineword solve --seed 42 --json', 61),
        beside('wordlink solve --json --dict english --level 2', 21),
        beside('replay --json', 7, file('large')),
        beside('grade --csv', 5, file('large')),
      ];
