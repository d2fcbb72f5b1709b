import { cpSync } from 'node:fs';
import { expect } from 'chai';
import { packageFiles } from '../../scripts/in-process.mjs';
import { runShell } from '../support/binary.mjs';
import { fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';

describe('the commands that read a list', () => {
  useSandbox();
  beforeEach(() => cpSync(fixture('real-lists'), '.', { recursive: true }));

  it('import says how many words it took, how, and the first few', async () => {
    const { lines } = await wordgames('dict import starred-grid.csv --dict mine.txt');
    expect(lines).to.eql([
      'Read 9 words: 9 new, 0 there already. Saved mine.txt.',
      'Took 9 words from every cell: parsnip, turnip, radish, courgette, leek, ...',
    ]);
  });

  it('import keeps the words of the blocklist, and counts them without showing which', async () => {
    const [blocked] = packageFiles.shelf.blocklist;
    const { lines } = await wordgames('dict import - --dict mine.txt', ['cat', blocked]);
    expect(lines[2]).to.equal('Kept 1 word that is on the blocklist of slurs and obscenities.');
    expect(read('mine.txt')).to.include(blocked);
  });

  it('import refuses a folder on standard input', async () => {
    const { status, stdout, stderr } = await runShell('wordgames dict import - < .');
    expect([status, stdout]).to.eql([2, '']);
    expect(stderr).to.include('standard input: it is a folder');
  });

  it('--dict says what it took only when it had to choose', async () => {
    const { lines, stderr } = await wordgames('dict list --plain --dict tab-header.txt');
    expect(lines).to.eql(['burrow', 'swift', 'weary']);
    expect(stderr).to.equal(
      'tab-header.txt: took 3 words from column 1 of 2 ("word"): swift, burrow, weary\n',
    );
    write('levels.csv', 'word,level\ncat,1\n');
    expect((await wordgames('dict list --dict levels.csv')).stderr).to.equal('');
  });

  it('--focus always says what it took', async () => {
    write('week.txt', 'dog\ncat\n');
    const { stderr } = await wordgames('wordlink play --json --focus week.txt');
    expect(stderr).to.include('week.txt: took 2 words as a list: dog, cat\n');
  });

  it('--column settles what a person could not tell', async () => {
    const refused = await wordgames('dict import two-languages.csv --dict mine.txt');
    expect(refused.status).to.equal(2);
    expect(refused.stderr).to.include('--column 1 ("German") or 2 ("English")');
    await wordgames('dict import two-languages.csv --dict mine.txt --column 1');
    expect(read('mine.txt')).to.equal('1\nessen hund laufen schlafen\n2\n');
    const { lines } = await wordgames(
      'dict list --plain --dict two-languages.csv --column english',
    );
    expect(lines).to.eql(['dog']);
  });

  it('--column is refused where there is no file for it', async () => {
    write('dictionary.txt', '1\ncat\n');
    for (const options of ['', '--dict kids']) {
      const { status, stderr } = await wordgames(`dict list --column 1 ${options}`);
      expect(status).to.equal(2);
      expect(stderr).to.include('--column is for a file');
    }
  });

  it('replay takes a game of release 0.1.0, on a list that it misread, with its export', async () => {
    cpSync(fixture('old-game'), '.', { recursive: true });
    const refused = await wordgames('replay game.jsonl --dict list.csv');
    expect(refused.status).to.equal(1);
    expect(refused.stdout).to.include('"Old games" in docs/dictionaries.md');
    expect((await wordgames('replay game.jsonl --dict exported.txt')).status).to.equal(0);
  });

  it('points to dict import where the command has no --column', async () => {
    write('pairs.txt', 'German,English\nHund,dog\n');
    for (const command of ['wordlink play', 'dict export', 'dict add cat']) {
      const { stderr } = await wordgames(`${command} --dict pairs.txt`);
      expect(stderr).to.include('"dict import" and --column 1');
    }
  });
});
