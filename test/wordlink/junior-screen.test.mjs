import { chmodSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { Speaker } from '#src/node/speech';
import { linesOf, read, recordsOf, useSandbox, wordgames, write } from '../support/sandbox.mjs';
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

describe('wordlink junior --speak', () => {
  useSandbox();
  beforeEach(writeList);

  const env = () => ({ PATH: resolve('voices') });
  const play = (lines) => wordgames(`${JUNIOR} --speak`, lines, { env: env() });

  function installVoice(test, name, script) {
    if (process.platform === 'win32') test.skip();
    write(`voices/${name}`, `#!/bin/sh\n${script}\n`);
    chmodSync(`voices/${name}`, 0o755);
  }

  for (const [name, spoken] of Object.entries({
    say: '$1',
    'espeak-ng': '$3',
    'spd-say': '$1',
    'powershell.exe': '$WORDGAMES_SAY',
  })) {
    it(`has ${name} say the computer's word and the clue's word`, async function () {
      installVoice(this, name, `echo "${spoken}" >> heard.txt`);
      const { stdout, stderr } = await play(['cat', '?']);
      const heard = () => (existsSync('heard.txt') ? linesOf(read('heard.txt')) : []);
      while (heard().length < 2) await sleep(5);
      expect(heard()).to.have.members(['tree', 'egg']);
      expect(stdout).to.not.include('egg');
      expect(stderr).to.equal('');
    });
  }

  it('gives one notice when there is no voice, and plays on', async () => {
    const { stdout, stderr } = await play(['cat', '?']);
    expect(linesOf(stderr)).to.have.length(1);
    expect(stderr).to.include('No voice');
    expect(stdout).to.include('Clue');
  });

  it('gives one notice when the voice fails', async function () {
    installVoice(this, 'say', 'exit 1');
    const notices = [];
    const speaker = new Speaker({ host: { env: env() }, notify: (text) => notices.push(text) });
    while (notices.length === 0) {
      speaker.say('cat');
      await sleep(5);
    }
    speaker.say('cat');
    expect(notices).to.have.length(1);
    expect(notices[0]).to.include('failed');
  });
});
