import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { expect } from 'chai';
import { isGroup } from '#src/cli/command';
import { Random } from '#src/core/random';
import { COMMANDS } from '#src/main';
import { fromRoot, ROOT } from '../../scripts/paths.mjs';
import { playClass } from '../../scripts/seeded-class.mjs';
import { runShell } from '../support/binary.mjs';
import { fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

const PAGES = [
  'README.md',
  ...readdirSync(fromRoot('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Each shell block, with the output shown right below it. scripts/check-install.mjs tries npm's. */
const examplesIn = (page) =>
  [...read(fromRoot(page)).matchAll(/```sh\n([^]*?)```\n(?:\n```text\n([^]*?)```)?/g)]
    .map(([, script, output]) => ({ script, output }))
    .filter(({ script }) => !script.startsWith('npm '));

/** `web` serves until it is stopped, so here it is stopped once it has said where to play. It shares with no network. */
const STOPPING_WEB = `wordgames() {
  if [[ $1 != web || $* == *--output* ]]; then command wordgames "$@"; return; fi
  exec 3< <(exec wordgames "\${@/--share/--json}" --no-open --port 0)
  until [[ $line == *http://127.0.0.1* ]]; do read -r line <&3; done
  line=; kill $!
}`;

async function run(script) {
  const result = await runShell(`set -eo pipefail\n${STOPPING_WEB}\n${script}`);
  expect(result.status, `${script}\n${result.stderr}`).to.equal(0);
  return result.stdout;
}

function* commandsOf(node, path = []) {
  yield path;
  for (const member of isGroup(node) ? node.members : []) {
    yield* commandsOf(member, [...path, member.name]);
  }
}

/** The scripts that a page shows, by the name in their first line. */
const filesIn = (page) => [...read(fromRoot(page)).matchAll(/```js\n(\/\/ (\S+)\n[^]*?)```/g)];

/** A reader's folder: a clone with the package installed, a week's words, and a class's games. */
function furnish() {
  for (const name of ['examples', 'data']) symlinkSync(fromRoot(name), name, 'junction');
  mkdirSync('node_modules/.bin', { recursive: true });
  symlinkSync(ROOT, 'node_modules/wordgames', 'junction');
  symlinkSync(fromRoot('node_modules', 'mocha', 'bin', 'mocha.js'), 'node_modules/.bin/mocha');
  cpSync(fixture('office', 'numbered.docx'), 'week.docx');
  cpSync(fixture('games'), 'games', { recursive: true });
  write('week.txt', 'ocelot\ntapir\n');
  write('class.txt', 'Pupil 1\nPupil 2\n');
  write('home/games.jsonl', [...playClass({ pupils: 2, weeks: 1 })].join(''));
}

async function helpExamples(path) {
  return /Examples:\n([^]*?\n)\n/.exec((await wordgames([...path, '--help'])).stdout)[1];
}

describe('the docs', () => {
  useSandbox();

  // The class guide needs a terminal: test/reports/classroom.test.mjs follows it at one.
  const isPiped = (page) => examplesIn(page).length > 0 && page !== 'docs/classroom.md';
  for (const page of PAGES.filter(isPiped)) {
    it(`have commands that work, and print what is shown, in ${page}`, async () => {
      needs('bash');
      furnish();
      for (const [, text, name] of filesIn(page)) write(name, text);
      for (const { script, output } of examplesIn(page)) {
        const stdout = await run(script);
        if (output !== undefined) expect(stdout).to.equal(output);
      }
      for (const [, code] of read(fromRoot(page)).matchAll(/```js\n(import [^]*?)```/g)) {
        write('snippet.mjs', code);
        await run('node snippet.mjs');
      }
    });
  }

  for (const path of commandsOf(COMMANDS)) {
    it(`have examples that work in "${['wordgames', ...path].join(' ')} --help"`, async () => {
      needs('bash');
      furnish();
      cpSync('home/games.jsonl', 'games.jsonl');
      const section = await helpExamples(path);
      expect(section).to.include('wordgames');
      await run(section);
    });
  }

  it('lead the help with commands that the README shows', async () => {
    const commands = (await helpExamples([])).match(/(?<=^ {2})[^#\n]+/gm);
    expect(read(fromRoot('README.md')).split('\n')).to.include.members(commands);
  });

  it('list every command in the help of its group, within 80 columns', async () => {
    for (const path of commandsOf(COMMANDS)) {
      const { lines } = await wordgames([...path, '--help']);
      // An example stays on one line, whatever its length, so that it can be pasted.
      const examples = await helpExamples(path);
      expect(lines.filter((line) => line.length > 80 && !examples.includes(line))).to.eql([]);
      if (path.length === 0) continue;
      const { stdout } = await wordgames([...path.slice(0, -1), '--help']);
      expect(stdout).to.include(`\n  ${path.at(-1)}  `);
    }
  });

  describe('pin the golden values in docs/formats.md:', () => {
    const page = read(fromRoot('docs', 'formats.md'));

    it('the generator', () => {
      const random = new Random('deal:0:42');
      expect(page).to.include(`${random.next()}, ${random.next()} and ${random.next()}`);
    });

    it('the boards', async () => {
      const rows = [...page.matchAll(/^\| `(\S+)` +\| +(\d) \| `(.*)` \|$/gm)];
      expect(rows).to.have.length(7);
      for (const [, seed, resets, board] of rows) {
        const { records } = await wordgames(`lineword play --json --dict classic --seed ${seed}`, [
          'r',
        ]);
        expect(records[resets].board.join(' ')).to.equal(board);
      }
    });

    it('the openings and the random opponent', async () => {
      const rows = [...page.matchAll(/^\| `(\S+)` +\| `(.*)` \| `(\w+)` +\|$/gm)];
      expect(rows).to.have.length(2);
      for (const [, seed, opening, reply] of rows) {
        const play = async (options) =>
          (await wordgames(`wordlink play --json --dict kids@1 --seed ${seed} ${options}`, ['cat']))
            .records;
        expect((await play('--opening 4'))[0].opening.join(' ')).to.equal(opening);
        expect((await play('--opponent random'))[2].word).to.equal(reply);
      }
    });
  });
});
