import { cpSync, existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { isGroup } from '#src/cli/command';
import { PROGRAM } from '#src/main';
import { Random } from '#src/core/random';
import { fromRoot } from '../../scripts/paths.mjs';
import { runShell } from '../support/binary.mjs';
import { fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';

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

async function run(script) {
  const result = await runShell(`set -eo pipefail\n${script}`);
  expect(result.status, `${script}\n${result.stderr}`).to.equal(0);
  return result.stdout;
}

function* commandsOf(node, path = []) {
  yield path;
  for (const member of isGroup(node) ? node.members : []) {
    yield* commandsOf(member, [...path, member.name]);
  }
}

describe('the docs', () => {
  useSandbox();
  beforeEach(() => cpSync(fromRoot('examples'), 'examples', { recursive: true }));

  for (const page of PAGES.filter((name) => examplesIn(name).length > 0)) {
    it(`have commands that work, and print what is shown, in ${page}`, async () => {
      for (const { script, output } of examplesIn(page)) {
        const stdout = await run(script);
        if (output !== undefined) expect(stdout).to.equal(output);
      }
    });
  }

  it("find a pupil's misspelt words, by the class guide", async () => {
    write('typed.txt', 'elefant\nelephant\n');
    const scripts = examplesIn('docs/classroom.md').map(({ script }) => script);
    expect(await run(`exec < typed.txt\n${scripts.join('')}`)).to.match(
      /elephant - tiger - [^]*\nPupil 1: elefant\n$/,
    );
    expect(read('results.csv')).to.include('Pupil 1').and.include('Pupil 2');
  });

  for (const path of commandsOf(PROGRAM.root)) {
    it(`have examples that work in "${['wordgames', ...path].join(' ')} --help"`, async () => {
      write('week.txt', 'ocelot\ntapir\n');
      cpSync(fixture('games', 'wordlink-no-word.jsonl'), 'games.jsonl');
      const [, section] = /Examples:\n([^]*?)\nUsage:/.exec(
        (await wordgames([...path, '--help'])).stdout,
      );
      expect(section).to.include('wordgames');
      await run(section);
    });
  }

  it('link only to files that exist', () => {
    for (const page of PAGES) {
      const links = [...read(fromRoot(page)).matchAll(/\]\((?!https:)([^)#]+)/g)].map(
        ([, link]) => link,
      );
      expect(
        links.filter((link) => !existsSync(join(dirname(fromRoot(page)), link))),
        page,
      ).to.eql([]);
    }
  });

  describe('pin the golden values in docs/seeds.md:', () => {
    const page = read(fromRoot('docs', 'seeds.md'));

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
