import { cpSync } from 'node:fs';
import { expect } from 'chai';
import { COMMANDS } from '#src/main';
import { blocklist, KIDS_1, loadBuiltIn } from '#src/words/built-ins';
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
    const [blocked] = blocklist();
    const { lines } = await wordgames('dict import - --dict mine.txt', ['cat', blocked]);
    expect(lines[2]).to.equal('Kept 1 word that is on the blocklist of slurs and obscenities.');
    expect(read('mine.txt')).to.include(blocked);
  });

  it('import refuses a folder on standard input', async () => {
    const { status, stdout, stderr } = await runShell('wordgames dict import - < .');
    expect([status, stdout]).to.eql([2, '']);
    expect(stderr).to.include('standard input: it is a folder');
  });

  it('--dict counts what it left out, and --all takes that too', async () => {
    const { lines, stderr } = await wordgames('dict list --plain --dict tab-header.txt');
    expect(lines).to.eql(['burrow', 'swift', 'weary']);
    expect(stderr).to.equal(
      'tab-header.txt: took 3 words from column 1 of 2 ("word"); left out 2 more (fast, tired): add --all\n',
    );
    const all = await wordgames('dict list --plain --dict tab-header.txt --column 1 --all');
    expect([all.lines, all.stderr]).to.eql([['burrow', 'fast', 'swift', 'tired', 'weary'], '']);
    write('levels.csv', 'word,level\ncat,1\n');
    expect((await wordgames('dict list --dict levels.csv')).stderr).to.equal('');
  });

  it('--dict says that a Hunspell file gave only stems', async () => {
    const { stderr } = await wordgames([
      'dict',
      'list',
      '--dict',
      fixture('word-lists', 'flat.dic'),
    ]);
    expect(stderr).to.include('took 4 words as a Hunspell file: stems only');
  });

  it('--all ignores levels, wrong ones too', async () => {
    for (const text of ['1\ncat dog emu\n2\nyak\n', 'Level 1\ncat, dog, emu\nLevel 7\nyak']) {
      write('levels.txt', text);
      const { stdout } = await wordgames('dict export --dict levels.txt --all');
      expect(stdout).to.equal('1\ncat dog emu yak\n2\n');
    }
  });

  it('--all and --column go wherever --dict does', () => {
    const commandsIn = (node) => (node.members ? node.members.flatMap(commandsIn) : [node]);
    const readers = commandsIn(COMMANDS).filter(({ options }) => options.dict);
    expect(readers.length).to.be.above(10);
    for (const { name, options } of readers) expect(options, name).to.include.keys('all', 'column');
  });

  it('--all and --column reach a game, its replay and a change to the file', async () => {
    write('pairs.txt', 'German,English\nHund,dog\nZiege,goat\n');
    const dict = '--dict pairs.txt --column english';
    const game = await wordgames(`wordlink play --json ${dict}`, ['dog']);
    expect(game.stdout).to.include('"goat"');
    expect((await wordgames(`replay ${dict}`, game.stdout)).status).to.equal(0);
    expect((await wordgames('replay --dict pairs.txt --all', game.stdout)).status).to.equal(1);
    await wordgames(`dict add cat ${dict}`);
    expect(read('pairs.txt')).to.equal('1\ncat dog goat\n2\n');
    expect(read('pairs.txt.bak')).to.include('Hund');
  });

  it("--all is for the week's words or the imported list, where there is one", async () => {
    write('week.txt', 'Word,Opposite\nbig,small\n');
    write('mine.txt', 'Pets:\ncat\ndog\n');
    const { stderr } = await wordgames(
      'wordlink play --json --focus week.txt --dict mine.txt --all',
    );
    expect(stderr).to.include('week.txt: took 2 words from the whole file: big, small\n');
    expect(stderr).to.include(
      '(pets): print a new copy with wordgames dict export --dict mine.txt --all',
    );
    await wordgames('dict import week.txt --dict mine.txt --all');
    expect(read('mine.txt')).to.equal('1\nbig cat dog small\n2\n');
  });

  it('import and --focus refuse a file with no words, which still opens as a dictionary', async () => {
    for (const text of ['', '1\n2\n', 'word,level\n']) {
      write('empty.txt', text);
      for (const command of ['dict import', 'wordlink play --focus']) {
        const { status, stderr } = await wordgames(`${command} empty.txt`);
        expect(status).to.equal(2);
        expect(stderr).to.include('empty.txt holds no words. Type them in');
      }
      expect(await wordgames('dict list --plain --dict empty.txt')).to.include({
        status: 0,
        stdout: '',
      });
    }
  });

  it('--focus shows up to 30 words in full', async () => {
    const words = loadBuiltIn(KIDS_1).words(1);
    const shownOf = async (count) => {
      write('week.txt', words.slice(0, count).join(', '));
      return (await wordgames('wordlink junior --json --focus week.txt')).stderr;
    };
    expect(await shownOf(30)).to.include(`: ${words.slice(0, 30).join(', ')}\n`);
    expect(await shownOf(31)).to.include(`: ${words.slice(0, 5).join(', ')}, ...\n`);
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

  it('--all and --column are refused where there is no file for them', async () => {
    write('dictionary.txt', '1\ncat\n');
    for (const command of ['dict list', 'dict list --dict kids', 'replay']) {
      for (const option of ['--column 1', '--all']) {
        const { status, stderr } = await wordgames(`${command} ${option}`);
        expect(status).to.equal(2);
        expect(stderr).to.include('is for a file of words');
      }
    }
  });

  it('replay takes a game of release 0.1.0, on a list that it misread, with its export', async () => {
    cpSync(fixture('old-game'), '.', { recursive: true });
    const refused = await wordgames('replay game.jsonl --dict list.csv');
    expect(refused.status).to.equal(1);
    expect(refused.stdout).to.include('run "dict export" with that release');
    expect((await wordgames('replay game.jsonl --dict exported.txt')).status).to.equal(0);
  });
});
