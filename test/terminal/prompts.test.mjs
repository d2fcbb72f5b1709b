import { existsSync } from 'node:fs';
import { expect } from 'chai';
import { BOARD, fixture, linesOf, read, write } from '../support/sandbox.mjs';
import { KEYS, KINDS, useTerminals } from '../support/terminal.mjs';

const MENU_PROMPT = /Select a function from the menu:$/;
const PAUSE = 'press a key to continue ...';
const pausesOn = ({ text }) => text.split(PAUSE).length - 1;

describe('prompts at a terminal', () => {
  const terminals = useTerminals();
  beforeEach(() => write('dictionary.txt', read(fixture('menu', 'dictionary.txt'))));

  for (const [kind, title] of Object.entries(KINDS)) {
    describe(title, () => {
      async function open(command, firstPrompt, options) {
        const terminal = terminals[kind](command, options);
        await terminal.until(firstPrompt);
        return terminal;
      }

      for (const sample of ['one-player', 'two-players']) {
        it(`can type the ${sample} sample run`, async () => {
          const terminal = terminals[kind]('wordlink', { rows: 400 });
          const answers = linesOf(read(fixture('menu', `${sample}.in`)));
          let row = 0;
          for (const expected of linesOf(read(fixture('menu', `${sample}.out`)))) {
            const isAnswered = [': ', '- '].some((end) => expected.endsWith(end + answers[0]));
            const shown = isAnswered ? expected.slice(0, -answers[0].length).trimEnd() : expected;
            const rowOf = (text) =>
              terminal.lines.findIndex((line, index) => index >= row && line.trimEnd() === text);
            await terminal.until(() => rowOf(shown) !== -1);
            if (isAnswered) terminal.type(`${answers.shift()}\r`);
            if (expected === PAUSE) terminal.type(' ');
            await terminal.until(() => rowOf(expected) !== -1);
            row = rowOf(expected) + 1;
          }
          expect([answers, await terminal.exited]).to.eql([[], 0]);
        });
      }

      it('edits a word with the arrow keys, and highlights the letter needed', async () => {
        const terminal = await open('wordlink play', 'Enter a word:');
        terminal.type(`${KEYS.up}tax${KEYS.backspace}${KEYS.left}e\r`);
        await terminal.until('tea - and -');
        const { column, row } = terminal.find('and -');
        const isFilled = (offset) =>
          !terminal.emulator.buffer.active
            .getLine(row)
            .getCell(column + offset)
            .isBgDefault();
        expect([0, 1, 2].map(isFilled)).to.eql([false, false, true]);
      });

      it('puts a paste where the cursor is', async () => {
        const terminal = await open('wordlink play', 'Enter a word:');
        terminal.type(`az${KEYS.left}${'m'.repeat(20)}\r`);
        await terminal.until(`"a${'m'.repeat(20)}z" doesn't exist`);
      });

      it('refuses a paste over the limit without drawing all of it, and plays on', async () => {
        const terminal = await open('wordlink play', 'Enter a word:');
        terminal.type(`${'z'.repeat(200_000)}\rtea\r${'é'.repeat(200_000)}${KEYS.ctrlC}`);
        expect(await terminal.exited).to.equal(130);
        expect(terminal.output).to.include('over the limit of 4 KiB').and.include('"and"');
        expect(terminal.output.length).to.be.below(30_000);
      });

      it('loses no game to a stray Esc or Tab', async () => {
        const terminal = await open('wordlink play', 'Enter a word:');
        terminal.type(`${KEYS.escape}t\tea${KEYS.escape}\r`);
        await terminal.until('tea - and -');
        expect(terminal.text).to.not.include("didn't win");
      });

      it('gives each pasted line its own prompt', async () => {
        const terminal = await open('wordlink', MENU_PROMPT);
        terminal.type('D\r');
        await terminal.until('Enter a word:');
        terminal.type('tea\rdog\r/quit\rE\r');
        expect(await terminal.exited).to.equal(0);
        expect(terminal.text).to.match(/tea - and - dog\n[^]*get - \/quit\n[^]*menu: E\nUpdating/);
      });

      it('turns a page for any key, and leaks nothing into the next question', async () => {
        const terminal = await open('wordlink', MENU_PROMPT, { rows: 80 });
        terminal.type('b\r');
        for (const [index, key] of [KEYS.up, '\r', KEYS.escape, 'éxx'].entries()) {
          await terminal.until(() => pausesOn(terminal) === index + 1);
          terminal.type(key);
        }
        await terminal.until(MENU_PROMPT);
        terminal.type('e\r');
        await terminal.exited;
        expect(terminal.text).to.match(/menu: e\nUpdating/);
      });

      it('stops dict list at q', async () => {
        const terminal = await open('dict list', PAUSE);
        terminal.type('q');
        expect([await terminal.exited, pausesOn(terminal)]).to.eql([0, 1]);
      });

      it('asks dict add for a word and a level', async () => {
        const terminal = await open('dict add', 'Enter the word:');
        terminal.type(`eu${KEYS.left}m\r`);
        await terminal.until('Difficulty level:');
        terminal.type('2\r');
        expect(await terminal.exited).to.equal(0);
        expect(read('dictionary.txt')).to.match(/\n2\n[^]*emu/);
      });

      const PROMPTS = {
        menu: ['', MENU_PROMPT],
        level: ['a\r', 'new level:'],
        word: ['c\r', 'the word:'],
        pager: ['b\r', PAUSE],
        game: ['d\r', 'a word:'],
      };
      for (const [name, [keys, prompt]] of Object.entries(PROMPTS)) {
        for (const [key, exitCode] of [
          ['ctrlC', 130],
          ['ctrlD', 0],
        ]) {
          it(`leaves the ${name} prompt at ${key}`, async () => {
            const terminal = await open('wordlink', MENU_PROMPT);
            terminal.type(keys);
            await terminal.until(prompt);
            terminal.type(KEYS[key]);
            expect(await terminal.exited).to.equal(exitCode);
            expect(terminal.text.endsWith('Bye')).to.equal(exitCode === 0);
          });
        }
      }

      it('plays LineWord line by line with --plain, or at a dumb terminal', async () => {
        for (const [option, env] of [
          ['--plain', {}],
          ['', { TERM: 'dumb' }],
        ]) {
          const terminal = await open(`lineword play --board ${BOARD} ${option}`, 'left >', {
            env,
            rows: 50,
          });
          terminal.type(`ma${KEYS.up}rs\rq\r`);
          await terminal.exited;
          expect(terminal.text).to.include('Score: 1');
          expect(terminal.output).to.not.include('\x1b[?1049h');
        }
      });

      it('does not wait on the keyboard for a transcript', async () => {
        const terminal = terminals[kind]('replay');
        expect(await terminal.exited).to.equal(2);
        expect(terminal.text).to.include('No games to read');
      });
    });
  }

  it('shows the progress of a long grading, and wipes it', async () => {
    const terminal = terminals.simulated('grade - --junit');
    const feeder = setInterval(
      () => terminal.type(read(fixture('games', 'wordlink-quit.jsonl'))),
      100,
    );
    await terminal.until(/\d+ games? done/).finally(() => clearInterval(feeder));
    terminal.host.stdin.end();
    expect(await terminal.exited).to.equal(0);
    expect(terminal.text).to.match(/^<\?xml/);
  });

  for (const command of [
    'wordlink play',
    'wordlink play --json',
    'wordlink play | cat',
    'dict add --level 1',
  ]) {
    it(`keeps the rest of a long paste into "${command}" from the shell`, async () => {
      const terminal = terminals.shell('exec bash --norc --noediting -i', {
        env: { PS1: 'shell> ', HISTFILE: '' },
      });
      await terminal.until('shell>');
      terminal.type(`wordgames ${command}; echo over$((6 * 7))\r`);
      await terminal.until(/Enter (?:a|the) word|"start"/);
      terminal.type(`zzz\r${'echo x >> leaked.txt\r'.repeat(700)}`);
      await terminal.until(({ output }) => output.includes('over42'));
      terminal.type('echo done$((6 * 7))\r');
      await terminal.until('done42');
      expect(existsSync('leaked.txt')).to.equal(false);
    });
  }

  for (const [command, move] of [
    ['wordlink junior', 'cat'],
    ['lineword play --seed 42', 'gusty'],
  ]) {
    it(`exits 129 when the window of "${command}" is closed, with the game saved`, async () => {
      // The shell outlives the terminal, to note the exit code.
      const terminal = terminals.shell(`trap '' HUP; wordgames ${command}; echo $? > status`);
      await terminal.until(/any word|q Enter/);
      terminal.type(`${move}\r`);
      await terminal.until(/My word|GUSTY scores/);
      await terminal.dispose();
      expect(read('status')).to.equal('129\n');
      expect(read('home/games.jsonl')).to.include(move).and.include('"interrupted"');
    });
  }

  it('stops reading keys before it leaves raw mode for another reader', async () => {
    const terminal = terminals.simulated('wordlink play');
    await terminal.until('Enter a word:');
    const { stdin } = terminal.host;
    const { setRawMode } = stdin;
    const steps = [];
    // This is when Node stops the read on a terminal.
    stdin.on('pause', () => process.nextTick(() => steps.push('read stopped')));
    stdin.setRawMode = (isRaw) => (steps.push(isRaw ? 'raw' : 'cooked'), setRawMode(isRaw));
    terminal.type('/quit\r');
    await terminal.exited;
    expect(steps).to.eql(['read stopped', 'cooked', 'raw', 'read stopped', 'cooked']);
  });
});
