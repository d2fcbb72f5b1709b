import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { BoardFrame } from '#src/games/lineword/cli/board-frame';
import { setUpLineWord } from '#src/games/lineword/rules/setup';
import { BoardPresenter } from '#src/games/lineword/view/board';
import { ENGLISH_1, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';
import { Terminal } from '../../scripts/pseudo-terminal.mjs';
import { BOARD, read, recordsOf, wordgames } from '../support/sandbox.mjs';
import { KEYS, KINDS, useTerminals } from '../support/terminal.mjs';

const PLAY = `lineword play --board ${BOARD} --transcript t.jsonl`;
const WHEEL_DOWN = '\x1b[<65;50;15M';

/** The tiles as a player finds them: capital letters that stand alone, left of the panel. */
function tilesOn(terminal) {
  const panel = terminal.find('Score').column;
  const lines = terminal.lines.slice(0, terminal.find('Word:').row);
  return lines.flatMap((line, row) =>
    [...line.slice(0, panel).matchAll(/ ([A-Z]) /g)].map((match) => ({
      letter: match[1],
      column: match.index + 1,
      row,
    })),
  );
}

const tileClicks = (terminal, ...places) =>
  places.map((place) => Terminal.clickAt(tilesOn(terminal)[place])).join('');
const buttonClick = (terminal, name) => Terminal.clickAt(terminal.find(name));
const recorded = () => recordsOf(read('t.jsonl'));

function expectRestored(terminal) {
  const { mouseTrackingMode, wraparoundMode } = terminal.emulator.modes;
  expect([terminal.isOnAlternateScreen, mouseTrackingMode, wraparoundMode]).to.eql([
    false,
    'none',
    true,
  ]);
  expect(terminal.output.lastIndexOf('\x1b[?25h')).to.be.above(
    terminal.output.lastIndexOf('\x1b[?25l'),
  );
}

describe('the full-screen board', () => {
  const terminals = useTerminals();

  for (const [kind, title] of Object.entries(KINDS)) {
    describe(title, () => {
      async function open(options = '--untimed', settings = {}) {
        const terminal = terminals[kind](`${PLAY} ${options}`, settings);
        await terminal.until('q Enter');
        return terminal;
      }

      it('shows the whole game in 80x24', async () => {
        const terminal = await open('--seed tuesday');
        expect(
          tilesOn(terminal)
            .map(({ letter }) => letter)
            .join(''),
        ).to.equal(BOARD.toUpperCase());
        expect(terminal.text).to.match(
          /Seed tuesday[^]*Score 0 +Time [23]:\d\d[^]*3-letter words count/,
        );
      });

      it('takes clicks on M, A, R and Submit, all in one read', async () => {
        const terminal = await open();
        terminal.type(tileClicks(terminal, 0, 1, 2) + buttonClick(terminal, 'Submit'));
        await terminal.until('MAR scores 1 point. Row 2 is open!');
        expect(terminal.text).to.match(/Score 1[^]*Found: 1 word[^]* mar\b/);
      });

      it('gives the same transcript by mouse alone as by keys alone', async () => {
        const mouse = await open();
        const press = (name) => buttonClick(mouse, name);
        mouse.type(
          tileClicks(mouse, 4) +
            press('Clear') +
            tileClicks(mouse, 0, 3, 1, 2, 3) +
            press('Submit'),
        );
        mouse.type(
          tileClicks(mouse, 5, 1, 9) + ['Submit', 'Cheat', 'Reset', 'Quit'].map(press).join(''),
        );
        await mouse.exited;
        const keys = await open();
        keys.type(`e${KEYS.escape}MAs${KEYS.backspace}${KEYS.left}R\rtan\r\nc\rr\rq\r`);
        await keys.exited;
        const games = recorded().map((record) => ({ ...record, at: 0 }));
        expect(games.slice(0, 7)).to.eql(games.slice(7));
        expect(games[6]).to.include({ reason: 'quit', score: 2 });
        expect((await wordgames('replay t.jsonl')).status).to.equal(0);
      });

      it('says that a clicked row is locked', async () => {
        const terminal = await open();
        terminal.type(tileClicks(terminal, 5));
        await terminal.until('That row is locked');
        expect(terminal.text).to.include('Word: _');
      });

      it('marks a letter with no tile at once, and shows every fault', async () => {
        const terminal = await open();
        terminal.type('mm');
        await terminal.until('no tile for M');
        terminal.type(tileClicks(terminal, 0));
        await terminal.until(/Word: M_\s*$/m);
        terminal.type('z\r');
        await terminal.until(/Too short[^]*no Z[^]*"mz" is not in the dictionary/);
      });

      it('resets to new letters', async () => {
        const terminal = await open();
        terminal.type('mars\rr\r');
        await terminal.until('New letters');
        expect(
          tilesOn(terminal)
            .map(({ letter }) => letter)
            .join(''),
        ).to.not.equal(BOARD.toUpperCase());
        expect(terminal.text).to.include('Score 1');
      });

      it('scrolls the cheat list by keys, wheel and clicks', async () => {
        const terminal = await open();
        terminal.type('mars\rsmear\rtrail\rtrain\rc\r');
        await terminal.until(/To find: [\d,]{5}[^]*\+6 /);
        const firstLine = () => terminal.lines[terminal.find('To find').row + 1];
        for (const input of [
          KEYS.down,
          KEYS.pageDown,
          WHEEL_DOWN,
          buttonClick(terminal, '▼'),
          buttonClick(terminal, '▲'),
          KEYS.up,
        ]) {
          const before = firstLine();
          terminal.type(input);
          await terminal.until(() => firstLine() !== before);
        }
        terminal.type(KEYS.end);
        await terminal.until(/100%[^]*\+1 /);
        terminal.type(KEYS.escape);
        await terminal.until(({ text }) => !text.includes('To find'));
      });

      it('joins a click that is split across reads', async () => {
        const terminal = await open();
        for (const piece of tileClicks(terminal, 1).split(/(?=[[;M])/)) {
          terminal.type(piece);
          await sleep(10);
        }
        terminal.type('r');
        await terminal.until('Word: AR_');
      });

      it('follows a resize, and says when the window is too small', async () => {
        const terminal = await open();
        terminal.resize(40, 12);
        await terminal.until('too small');
        terminal.resize(140, 50);
        await terminal.until(({ lines }) => lines.slice(40).join().includes('q Enter'));
        const tiles = tilesOn(terminal);
        expect(tiles[5].row - tiles[0].row).to.equal(7);
        terminal.type(tileClicks(terminal, 4));
        await terminal.until('Word: E_');
      });

      it('tells open, picked and locked tiles apart under NO_COLOR', async () => {
        const terminal = await open('--untimed', { env: { NO_COLOR: '1' } });
        terminal.type('m');
        await terminal.until('Word: M_');
        expect(terminal.text).to.include('║[ M ]║ ┃  A  ┃').and.include('┆  T  ┆');
        expect(terminal.output.split('\x1b[').filter((rest) => /^[\d;]*m/.test(rest))).to.eql([]);
      });

      it('counts down and ends with no key pressed', async () => {
        const terminal = await open('--seconds 2');
        await terminal.until('Time 0:01');
        await terminal.until(/Time is up! Score: 0[^]*Missed: \w+[^]*Play again/);
        terminal.type('q');
        expect(await terminal.exited).to.equal(0);
        expectRestored(terminal);
        expect(terminal.text).to.match(/Time is up! Score: 0[^]*Missed: \w+[^]*Seed: +marse/);
        expect(recorded().at(-1)).to.eql({ type: 'end', at: 2000, reason: 'time-up', score: 0 });
      });

      it('plays again on a new board, on the same terms, by key or by click', async () => {
        const terminal = await open('--seconds 1 --name A');
        const untilAsked = async (games) => {
          await terminal.until(() => existsSync('t.jsonl') && recorded().length === 2 * games);
          await terminal.until('Play again');
        };
        await untilAsked(1);
        terminal.type(' ');
        await untilAsked(2);
        terminal.type(buttonClick(terminal, 'Play again'));
        await untilAsked(3);
        terminal.type(buttonClick(terminal, 'Quit'));
        expect(await terminal.exited).to.equal(0);
        expectRestored(terminal);
        const starts = recorded().filter(({ type }) => type === 'start');
        expect(new Set(starts.map(({ board }) => board.join())).size).to.equal(3);
        for (const start of starts) expect(start).to.include({ seconds: 1, name: 'A' });
        expect(terminal.text.match(/Time is up!/g)).to.have.length(3);
      });

      it('writes nothing while idle', async () => {
        const terminal = await open();
        const { length } = terminal.output;
        await sleep(300);
        expect(terminal.output).to.have.length(length);
      });

      const WAYS_OUT = {
        'Ctrl-C': [(terminal) => terminal.type(KEYS.ctrlC), 130, 'interrupted'],
        'Ctrl-D': [(terminal) => terminal.type(KEYS.ctrlD), 0, 'input-ended'],
        SIGTERM: [(terminal) => terminal.signal('SIGTERM'), 143, 'interrupted'],
      };
      for (const [name, [leave, exitCode, reason]] of Object.entries(WAYS_OUT)) {
        it(`restores the terminal after ${name}`, async () => {
          const terminal = await open();
          leave(terminal);
          expect(await terminal.exited).to.equal(exitCode);
          expectRestored(terminal);
          expect(recorded().at(-1).reason).to.equal(reason);
        });
      }
    });
  }

  describe('under a shell', () => {
    async function openUnderShell(options) {
      const terminal = terminals.shell('exec bash --norc --noediting -i', {
        env: { PS1: 'shell> ', HISTFILE: '' },
      });
      await terminal.until('shell>');
      terminal.type(`wordgames ${PLAY} ${options}\r`);
      await terminal.until('q Enter');
      expect(terminal.isRaw).to.equal(true);
      return terminal;
    }

    it('gives the terminal back at Ctrl-Z, and takes it again at fg', async () => {
      const terminal = await openUnderShell('--untimed');
      terminal.type(`ma${KEYS.ctrlZ}`);
      await terminal.until(/Stopped[^]*shell>/);
      expectRestored(terminal);
      expect(terminal.isRaw).to.equal(false);
      terminal.type('fg\r');
      await terminal.until('Word: MA_');
      terminal.type(tileClicks(terminal, 2) + '\r');
      await terminal.until('Score 1');
    });

    it('can be killed while it is stopped, and records the game', async () => {
      const terminal = await openUnderShell('--untimed');
      terminal.type(KEYS.ctrlZ);
      await terminal.until(/Stopped[^]*shell>/);
      terminal.type('kill %1\r');
      await terminal.until(() => existsSync('t.jsonl') && read('t.jsonl') !== '');
      expect(recorded().at(-1).reason).to.equal('interrupted');
      expectRestored(terminal);
    });

    it('records the game when the terminal is closed', async () => {
      const terminal = await openUnderShell('--untimed');
      await terminal.dispose();
      expect(recorded().at(-1)).to.include({ type: 'end', reason: 'interrupted' });
    });

    it('keeps keys typed as time runs out from the shell', async () => {
      const terminal = await openUnderShell('--seconds 1');
      await terminal.until('Time is up!');
      terminal.type('leaked\r');
      await terminal.until('Play again');
      terminal.type('q\r');
      await terminal.until(/Seed: [^]*shell>/);
      terminal.type('echo $((6 * 7))\r');
      await terminal.until('\n42');
      expect(terminal.text).to.not.include('leaked');
      expect(terminal.isRaw).to.equal(false);
    });
  });

  describe('when time is up', () => {
    async function runOut() {
      const terminal = terminals.simulated(`${PLAY} --seconds 1`);
      await terminal.until('q Enter');
      const submit = buttonClick(terminal, 'Submit');
      await terminal.until('Time is up!');
      return { terminal, submit };
    }

    it('takes no late key or click for an answer', async () => {
      const { terminal, submit } = await runOut();
      terminal.type('quay ');
      await terminal.until('Play again');
      terminal.type(`mars\r${submit}${WHEEL_DOWN}`);
      terminal.resize(40, 12);
      await terminal.until(/Space plays again/);
      terminal.type(KEYS.escape);
      expect(await terminal.exited).to.equal(0);
      expect(recorded()).to.have.length(2);
    });

    it('leaves at Ctrl-C, with the game saved and its summary shown', async () => {
      const { terminal } = await runOut();
      await terminal.until('Play again');
      terminal.type(KEYS.ctrlC);
      expect(await terminal.exited).to.equal(130);
      expectRestored(terminal);
      expect(terminal.text).to.include('Same board again');
      expect(recorded().at(-1).reason).to.equal('time-up');
    });
  });

  it('restores the terminal after a crash', async () => {
    const terminal = terminals.simulated(`${PLAY} --untimed`);
    await terminal.until('q Enter');
    Object.defineProperty(terminal.host.stdout, 'rows', { get: () => expect.fail('a fault') });
    terminal.type('m');
    expect(await terminal.exited).to.equal(2);
    expectRestored(terminal);
    expect([terminal.isRaw, terminal.text]).to.eql([
      false,
      'wordgames: internal error, please report it: a fault',
    ]);
  });

  it('keeps every part inside any window that it accepts', () => {
    const terms = { seed: '42', seconds: 180, clock: 'real' };
    const recorded = setUpLineWord(terms, described(loadBuiltIn(ENGLISH_1)));
    const presenter = new BoardPresenter(recorded, { start: ['One.', 'Two.', 'Three.'] });
    const view = { ...presenter.view(0), answers: new Array(999).fill('word') };
    const everyPart =
      /LineWord +Seed 42[^]*Time 3:00[^]*Found[^]*\[▼\][^]*Word: _[^]*Three[^]*q Enter/;
    for (let columns = 70; columns < 150; columns += 3) {
      for (let rows = 20; rows < 50; rows++) {
        const frame = new BoardFrame({ view, scroll: 0, hasColour: false }, { columns, rows });
        const outside = frame.targets.filter(
          ({ rect: { x, y, width, height } }) =>
            x < 0 || y < 0 || x + width >= columns || y + height > rows,
        );
        const text = frame.toLines().join('\n');
        expect([outside, everyPart.test(text)], `${columns}x${rows}`).to.eql([
          [],
          columns >= 77 && rows >= 22,
        ]);
      }
    }
  });
});
