import { expect } from 'chai';
import { read, recordsOf, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { KEYS, useTerminals } from '../support/terminal.mjs';

/** On this list the computer answers `cat` with `tree`, and `egg` with `goat`. */
const JUNIOR = 'wordlink junior --dict words.txt --seed 1';
const writeList = () => write('words.txt', 'cat\ntree\negg\ngoat');

describe('the screen of wordlink junior', () => {
  useSandbox();
  beforeEach(writeList);
  beforeEach(() => write('tent.txt', 'tent'));

  const CASES = [
    ['', 'cat', /Yes! 🐈 ★☆+ 1 of 10\n\nMy word: 🌳 tree\nYour word starts with E: /],
    ['', 'cat goat', /Not yet! Your word starts with E\.\n/],
    ['', 'cat eg', /Not yet! I do not know that word\.\nDid you mean 🥚 egg\?/],
    ['', 'qqq /x', /Try again, or type \? for help\.\n.*\nType a word, or \? for help\./],
    ['', 'cat ? ?', /Clue: 🥚 e _ _ .*\n.*\nTry this: 🥚 egg\n/],
    ['--players 2', '? ? cat ?', /Try this: [^]*Yes!.*\n\n.*\nClue: /],
    ['--players 2', 'cat dog tree dog', /Not yet! Your word starts with E\.\nPlayer 1/],
    ['', 'bye', /Thanks for playing!\n$/],
    ['', 'cat egg', /No word is left for T\.\n🎉 Good job! 🎉/],
    ['--retries 1', 'qqq qqq', /You have 1 more try\.\n.*\nNot yet!.*\n\nThanks for playing!/],
    [
      '--goal 2 --name Pupil',
      'cat egg',
      /🎉 You win! Well done, Pupil! 🎉\nYour words: 🐈 cat, 🥚 egg\./,
    ],
    ['--ask-name', 'Pupil bye', /^Who is playing\? Pupil\nHi, Pupil!/],
    ['--ask-name', '? /hint /quit', /^(Who is playing\? \S+\nType your name.*\n){2}.*quit\n$/],
    ['', 'Cat. dog', /Yes![^]*Your word starts with E\.\nYour/],
    ['', 'cat dog dog', /starts with E\.\nTry again, or type \? for help/],
    ['--ask-name', '', /^Who is playing\? \n(Who is playing\? \n)?$/],
    ['--players 2 --name Pupil', 'cat', /Pupil: Type any word: [^]*Player 2: Your word/],
    ['--focus tent.txt --players 2', 'tent tent', /Not yet! We had that word\./],
    ['--players 2 --goal 1', 'cat', /Player 1 wins! Well done, both!/],
  ];
  for (const [options, lines, told] of CASES) {
    it(`${options} ${lines}`, async () => {
      const { stdout } = await wordgames(`${JUNIOR} ${options}`, lines.split(' '));
      expect(stdout)
        .to.match(told)
        .and.not.match(/level|dictionary/i);
    });
  }

  it('is plain ASCII with --plain', async () => {
    const { stdout } = await wordgames(`${JUNIOR} --plain --goal 2`, ['cat', '?', 'eg', 'egg']);
    expect(stdout)
      .to.match(/^[ -~\n]+$/)
      .and.include('Clue: e _ _');
  });

  it('says when a focus word fits, and which are left', async () => {
    write('week.txt', 'egg\nzoo');
    const play = async (lines) => (await wordgames(`${JUNIOR} --focus week.txt`, lines)).stdout;
    expect(await play(['cat', 'egg']))
      .to.include('A word of the week fits! Your word starts with E: ')
      .and.include('You spelled 1 of 2. Still to practise: zoo.');
    write('week.txt', 'egg');
    expect(await play(['egg'])).to.include('You spelled 1 of 1. That is all');
  });

  it('keeps a long list of words within the screen', async () => {
    write('words.txt', Array.from({ length: 35 }, (_, i) => 'a'.repeat(i + 1)).join('\n'));
    const long = await wordgames('wordlink junior --focus words.txt --plain');
    expect(long.stdout).to.include('and 5 more.');
    expect(long.lines.filter((line) => line.length > 78)).to.eql([]);
  });
});

describe('wordlink junior at a terminal', () => {
  const terminals = useTerminals();
  beforeEach(writeList);

  it('plays again for the next pupil, and saves each game under its name', async () => {
    const terminal = terminals.simulated(`${JUNIOR} --goal 1 --ask-name`);
    terminal.type('Pupil 1\r/quit\r?\rwhat\rYes\rPupil 2\rcat\rNumber 3\ry\rNumber 3\rcat\r');
    await terminal.until(/Well done, Number 3![^]*Play again\?/);
    terminal.type('n\r');
    expect(await terminal.exited).to.equal(0);
    const starts = recordsOf(read('home/games.jsonl')).filter(({ type }) => type === 'start');
    expect(starts.map(({ name }) => name)).to.eql(['Pupil 1', 'Pupil 2', 'Number 3']);
  });

  for (const [how, keys] of Object.entries({ bye: 'bye\r', 'Ctrl-D': KEYS.ctrlD })) {
    it(`asks nothing more after ${how}`, async () => {
      const terminal = terminals.simulated(JUNIOR);
      terminal.type(keys);
      expect(await terminal.exited).to.equal(0);
      expect(terminal.text).to.match(/Thanks for playing!$/);
      expect(terminal.isRaw).to.equal(false);
    });
  }
});
