import { chmodSync, existsSync, mkdirSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { expect } from 'chai';
import { until } from '../support/until.mjs';
import { linesOf, read, recordsOf, wordgames, write } from '../support/sandbox.mjs';
import { KEYS, KINDS, useTerminals } from '../support/terminal.mjs';
import { needs } from '../support/tools.mjs';

const SPELL = 'wordlink junior --spell week.txt --seed 1';
const ERASE = '\x1b[H\x1b[J';
const PROMPT = /\n>\s*$/;
const savedMoves = () => recordsOf(read('home/games.jsonl')).filter(({ player }) => player === 1);
/** The word that stands by itself on the screen, if one does. */
const shownOn = ({ text }) => /^ {4}(?:\S+ +)?([a-z]{2,})$/m.exec(text)?.[1];

/** Types, and waits for the screen to be drawn anew. */
async function answer(terminal, keys, awaited) {
  const before = terminal.output.length;
  terminal.type(keys);
  await terminal.until(({ output }) => output.includes(ERASE, before));
  await terminal.settled();
  await terminal.until(awaited);
}

describe('wordlink junior --spell at a terminal', () => {
  const terminals = useTerminals();

  async function begin(options, { kind = 'simulated', env, awaited = 'cover it' } = {}) {
    const terminal = terminals[kind](`${SPELL} ${options}`, { env });
    await terminal.until(() => terminal.text.includes('Press a key') && terminal.isRaw);
    expect(terminal.text).to.include(read('week.txt').split(/\s/)[0]);
    terminal.type('x');
    await terminal.until(awaited);
    return terminal;
  }

  for (const [kind, title] of Object.entries(KINDS)) {
    it(`shows a word, covers it, marks a miss, and then has it copied: ${title}`, async () => {
      write('week.txt', 'when');
      const terminal = await begin('', { kind });
      expect(shownOn(terminal)).to.equal('when');
      await answer(terminal, 'when\r', PROMPT);
      expect(terminal.text).to.not.include('when');
      await answer(terminal, 'wen\r', /w _ e n\n +✓ \? ✓ ✓[^]*\n>\s*$/);
      expect(terminal.text).to.not.include('when');
      await answer(terminal, 'whn\r', /Copy it[^]*\n>\s*$/);
      await answer(terminal, `${shownOn(terminal)}\r`, 'Play again?');
      expect(terminal.text).to.match(/^You finished!\n\nWords to practise: when\./);
      expect(savedMoves().map(({ word, cue }) => `${word} ${cue}`)).to.eql([
        'wen seen',
        'whn seen',
        'when seen',
      ]);
    });
  }

  it('does not spell the word in its own sentences', async () => {
    write('week.txt', 'stop');
    const terminal = await begin('');
    await answer(terminal, '\r', PROMPT);
    expect(terminal.text).to.not.match(/stop/i);
  });

  describe('with a voice', () => {
    const heard = () => (existsSync('heard.txt') ? linesOf(read('heard.txt')) : []);
    function voice(script = 'echo "$3" >> heard.txt') {
      needs('shell scripts');
      write('voices/say', `#!/bin/sh\n${script}\n`);
      chmodSync('voices/say', 0o755);
      return { PATH: resolve('voices') };
    }

    it('says the word and never shows it, and Enter says it again for free', async () => {
      write('week.txt', 'rabbit');
      const terminal = await begin('--speak', { env: voice(), awaited: PROMPT });
      const since = terminal.output.lastIndexOf(ERASE);
      await answer(terminal, '\r', PROMPT);
      await until(() => heard().length === 2);
      expect(terminal.output.slice(since)).to.include('🐇').and.not.include('rabbit');
      await answer(terminal, `${heard()[1]}\r`, 'Every word was right first time!');
      expect(savedMoves().map(({ cue }) => cue)).to.eql(['heard']);
    });

    it('says a word, its sentence and the word again, and shows the sentence with a gap', async () => {
      write('week.txt', 'their - -Their cat is in their house.');
      const terminal = await begin('--speak', { env: voice(), awaited: PROMPT });
      await until(() => heard().length === 3);
      expect(heard()).to.eql(['their', 'Their cat is in their house.', 'their']);
      expect(terminal.text).to.include('_____ cat is in _____ house.').and.not.match(/their/i);
    });

    for (const [why, word, script] of [
      ['sounds like another', 'their', undefined],
      ['the voice fails to say', 'rabbit', 'exit 1'],
    ]) {
      it(`shows a word that ${why}`, async () => {
        write('week.txt', word);
        const terminal = await begin('--speak', { env: voice(script) });
        expect(shownOn(terminal)).to.equal(word);
        await answer(terminal, ' ', PROMPT);
        await answer(terminal, `${word}\r`, 'You finished');
        expect(savedMoves().map(({ cue }) => cue)).to.eql(['seen']);
      });
    }
  });

  it("goes on for the class whatever a pupil answers, and shows nobody the last pupil's words", async () => {
    write('week.txt', 'rabbit');
    write('class.txt', 'Pupil A\nPupil B');
    const terminal = await begin('--class class.txt', { awaited: 'Type your number' });
    terminal.type('n\r/quit\rbye\r3\r0\rPupil\r');
    await terminal.until(({ text }) => text.split('Find your name').length === 7);
    for (const [name, line] of [
      ['2', '/quit'],
      ['pupil a', 'rabbit'],
    ]) {
      await answer(terminal, `${name}\r`, 'cover it');
      await answer(terminal, '\r', PROMPT);
      await answer(terminal, `${line}\r`, 'next player');
      await answer(terminal, 'n\r', 'Type your number');
      expect(terminal.text).to.not.include('rabbit');
    }
    terminal.type(KEYS.ctrlD);
    expect(await terminal.exited).to.equal(0);
    expect(recordsOf(read('home/games.jsonl')).flatMap(({ name }) => name ?? [])).to.eql([
      'Pupil B',
      'Pupil A',
    ]);
  });

  it('asks first what this pupil has not got right, under any spelling of their name, unless it is piped', async () => {
    write('week.txt', 'rabbit\nsaid\ngirl');
    write('class.txt', 'Pupil1 = Pupl');
    const asked = [];
    for (const options of [
      '--name Pupl',
      '--name Pupil1 --class class.txt',
      '--name pupl --class class.txt',
    ]) {
      const terminal = await begin(`--goal 1 ${options}`);
      asked.push(shownOn(terminal));
      await answer(terminal, '\r', PROMPT);
      await answer(terminal, `${asked.at(-1)}\r`, 'Play again?');
      await terminal.dispose();
    }
    expect(asked).to.have.members(['rabbit', 'said', 'girl']);
    expect((await wordgames(`${SPELL} --goal 1 --name Pupl --json`)).records[0].spell).to.eql([
      asked[0],
    ]);
  });

  it('still says that a game was not saved once its own screen has gone', async () => {
    write('week.txt', 'rabbit');
    const terminal = await begin('');
    await answer(terminal, '\r', PROMPT);
    mkdirSync('home/games.jsonl', { recursive: true });
    await answer(terminal, 'rabit\r', PROMPT);
    terminal.type('/quit\r');
    await terminal.exited;
    expect(terminal.emulator.buffer.active.type).to.equal('normal');
    expect(terminal.text).to.include('not saved');
    const kept = resolve(tmpdir(), /wordgames-\w+\.jsonl/.exec(terminal.output)[0]);
    expect(read(kept)).to.include('"rabit"');
    unlinkSync(kept);
  });

  for (const [how, keys, status] of [
    ['the child stops', '/quit\r', 0],
    ['Ctrl-C is pressed', KEYS.ctrlC, 130],
  ]) {
    it(`gives the user's own screen back, with its scrollback, when ${how}`, async () => {
      write('week.txt', 'rabbit');
      const terminal = await begin('');
      await answer(terminal, '\r', PROMPT);
      expect(terminal.emulator.buffer.active.type).to.equal('alternate');
      terminal.type(keys);
      expect(await terminal.exited).to.equal(status);
      expect(terminal.emulator.buffer.active.type).to.equal('normal');
      expect(terminal.output).to.not.include('\x1b[3J');
      expect(terminal.text).to.include('took 1 word');
      expect(terminal.text.includes('Thanks for playing')).to.equal(status === 0);
    });
  }
});
