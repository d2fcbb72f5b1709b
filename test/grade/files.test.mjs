import { existsSync, linkSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import { widthOf } from '#src/core/layout';
import { startWordLink } from '#src/index';
import { runShell } from '../support/binary.mjs';
import { fixture, read, useSandbox, wordgames, withSlashes, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

function gameOf(name, ...lines) {
  const game = startWordLink({ name, dict: 'classic', retries: 9999 });
  for (const line of lines) game.play(line);
  game.stop();
  return game.transcript();
}
const sourcesOf = async (...paths) =>
  (await wordgames(['replay', '--json', ...paths])).records
    .slice(0, -1)
    .map(({ source }) => withSlashes(source));

describe('the files of replay and grade', () => {
  useSandbox();
  beforeEach(() => write('games/a.jsonl', gameOf('Zoë')));

  it('--output holds what stdout would, and only a CSV gets a byte order mark', async () => {
    for (const command of ['replay', 'replay --json', 'grade', 'grade --junit', 'grade --csv']) {
      const { stdout } = await wordgames(`${command} games`);
      expect(await wordgames(`${command} games --output out`)).to.include({
        status: 0,
        stdout: '',
      });
      expect(read('out')).to.equal(command.endsWith('csv') ? `\ufeff${stdout}` : stdout);
      expect(stdout).to.not.include('\ufeff');
    }
    expect(readdirSync('.')).to.eql(['games', 'out']);
  });

  it("--output never replaces a file of the data folder, or the user's dictionary", async () => {
    const kept = [
      'home/dictionary.txt',
      'home/settings.json',
      'home/lists/a.txt',
      'dictionary.txt',
    ];
    for (const path of kept) write(path, '1\ncat\n');
    for (const path of [...kept, 'home/games.jsonl', 'games/../home/web.json']) {
      for (const command of [
        'grade games --json',
        'replay games --json',
        'select games',
        'report games --json',
      ]) {
        expect((await wordgames(`${command} --output ${path}`)).status, path).to.equal(2);
      }
    }
    expect(kept.map(read)).to.eql(kept.map(() => '1\ncat\n'));
    expect((await wordgames('grade games --output home/marks.csv')).status).to.equal(0);
  });

  for (const [command, file, start] of [
    ['grade games', 'a.CSV', '\ufeffsource,'],
    ['grade games', 'a.jsonl', '{"type":"game"'],
    ['grade games', 'a.xml', '<?xml'],
    ['grade games --json', 'a.csv', '{"type":"game"'],
    ['replay games', 'a.json', '{"type":"game"'],
    ['report games', 'a.jsonl', '{"type":"player"'],
    ['report games', 'a.html', '<!doctype'],
    ['grade games', 'a.html'],
    ['grade games --standings', 'a.xml'],
    ['replay games', 'a.csv'],
    ['select games', 'a.csv'],
    ['report games', 'a.xml'],
    ['web', 'a.json'],
  ]) {
    it(`${command} --output ${file} ${start ? 'gets its format' : 'is refused'}`, async () => {
      const { status, stderr } = await wordgames(`${command} --output ${file}`);
      if (start) expect(read(file).slice(0, start.length)).to.equal(start);
      else expect([status, /has no \.\w+ format/.test(stderr)]).to.eql([2, true]);
    });
  }

  it('--output never replaces an input, by any name', async () => {
    write('words.txt', 'cat');
    linkSync('games/a.jsonl', 'link');
    for (const options of [
      'games/a.jsonl --output ./games/a.jsonl',
      'games --output link',
      'g*/* --output link',
      'games --dict words.txt --output words.txt',
    ]) {
      expect((await wordgames(`grade ${options}`)).stderr).to.match(
        /one of the inputs|dictionary in use/,
      );
    }
    expect((await runShell('wordgames grade --output link < games/a.jsonl')).status).to.equal(2);
    expect([read('link'), read('words.txt')]).to.eql([gameOf('Zoë'), 'cat']);
  });

  it('--output is refused before the work if it cannot be saved', async () => {
    for (const path of ['games', 'no/out.csv']) {
      expect((await wordgames(`grade games --output ${path}`)).stderr).to.include(
        `Cannot save ${path}`,
      );
    }
    expect(existsSync('no')).to.equal(false);
  });

  it('are found by a * that the shell has left alone', async () => {
    for (const path of ['games/b (1).jsonl', 'games/.hidden.jsonl', 'gold/c.jsonl']) {
      write(path, gameOf('x'));
    }
    expect(await sourcesOf('g*/*.jsonl')).to.eql([
      'games/a.jsonl',
      'games/b (1).jsonl',
      'gold/c.jsonl',
    ]);
    expect(await sourcesOf('games/* (1).jsonl', 'go*')).to.eql([
      'games/b (1).jsonl',
      'gold/c.jsonl',
    ]);
    expect(await sourcesOf('none/*.jsonl')).to.eql(['none/*.jsonl']);
  });

  it('are not looked for by a * that is part of a real name', async () => {
    needs('stars in file names');
    for (const path of ['x*.jsonl', 'xy.jsonl']) write(path, gameOf('x'));
    expect(await sourcesOf('x*.jsonl')).to.eql(['x*.jsonl']);
  });

  it("leave out macOS's ._ files", async () => {
    write('games/._a.jsonl', '\0\x05\x16\x07');
    expect(await sourcesOf('games')).to.eql(['games/a.jsonl']);
  });

  it('give JUnit a time', async () => {
    const { stdout } = await wordgames('grade games --junit');
    expect(stdout.match(/<test\w+ [^>]*time="0"/g)).to.have.length(3);
  });

  it('line up in a table, whatever the names and results', async () => {
    const lost = gameOf('x').replace('"base":"classic@1",', '');
    const games = [
      gameOf('A'),
      gameOf('A name that is very long indeed'),
      gameOf('名前'),
      lost,
    ].join('');
    for (const command of ['grade', 'replay']) {
      const rows = (await wordgames(command, games)).lines.filter((line) => line.includes('-:'));
      expect(rows).to.have.length(4);
      expect(new Set(rows.map((row) => widthOf(row.slice(0, row.indexOf('-:'))))).size).to.equal(1);
    }
  });

  it('repeat the heading only where a long table has to widen', async () => {
    const { lines } = await wordgames('grade', gameOf('A').repeat(4000) + gameOf('A longer name'));
    expect(lines.flatMap((line, index) => (line.startsWith('result') ? index : []))).to.eql([
      0, 4001,
    ]);
  });

  it("total player 1's wins and not player 2's, and show hints and cheats", async () => {
    const games = [
      'wordlink-no-word',
      'wordlink-resigned',
      'wordlink-unknown-word',
      'lineword-quit',
    ];
    const { stdout } = await wordgames(
      'grade',
      games.map((name) => read(fixture('games', `${name}.jsonl`))).join(''),
    );
    expect(stdout).to.include('WordLink: 3 games; player 1 won 1,');
    expect(stdout).to.match(
      /words {2}hints {2}cheats[^]* 1 {6}1 {10}P2 wins[^]* 1 {14}1 {2}score 1/,
    );
  });

  it('give one JSON record for a game of any length', async () => {
    const { records } = await wordgames('grade --json', gameOf('A', ...Array(2500).fill('zz')));
    expect(records.map(({ moves }) => moves?.length)).to.eql([2500, undefined]);
  });
});
