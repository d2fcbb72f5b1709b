import { chmodSync, existsSync, mkdirSync, readdirSync, unlinkSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { missingLetters } from '#src/games/lineword/rules/board';
import { dealBoard } from '#src/games/lineword/rules/deal';
import { MissedWords } from '#src/games/lineword/solver/missed-words';
import { finderOf } from '#src/games/lineword/solver/word-finder';
import { today } from '#src/node/clock';
import { DictionaryResolver } from '#src/transcript/dictionary-resolver';
import { ENGLISH_1, KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { check } from '../support/properties.mjs';
import { BOARD, read, recordsOf, wordgames, write } from '../support/sandbox.mjs';
import { KEYS, useTerminals } from '../support/terminal.mjs';
import { hashOnlyList, lineWord } from './games.mjs';

const SAVED = 'home/games.jsonl';
/** As if a person had played it. */
const saved = (moves, options) => lineWord(moves, options).replace('"script"', '"real"');
const savedStarts = () => recordsOf(read(SAVED)).filter(({ type }) => type === 'start');

describe('games at a terminal', () => {
  const terminals = useTerminals();

  async function start(options, kind = 'simulated') {
    const terminal = terminals[kind](`lineword play ${options}`);
    await terminal.until(/q Enter|Score 0.*>/);
    return terminal;
  }

  /** Resolves to all that the game wrote. */
  async function play(options, words = ['gusty']) {
    const terminal = await start(options);
    terminal.type([...words, 'q'].map((word) => `${word}\r`).join(''));
    expect(await terminal.exited).to.equal(0);
    return terminal.output;
  }

  describe('are saved', () => {
    it("with today's date, or the one given", async () => {
      const before = today();
      await play('--seed 42');
      await play('--seed 42 --date 2026-01-31');
      expect(savedStarts()[0].date).to.be.oneOf([before, today()]);
      expect(savedStarts()[1].date).to.equal('2026-01-31');
      expect((await wordgames('report --json')).records[0].lineword).to.include({ games: 2 });
    });

    it('in WordLink too', async () => {
      const terminal = terminals.simulated('wordlink play --max-moves 1 --name A');
      await terminal.until(({ output }) => output !== '');
      terminal.type('cat\r');
      await terminal.exited;
      expect(savedStarts()[0])
        .to.include({ game: 'wordlink', name: 'A' })
        .and.have.property('date');
    });

    it('with a copy of a list that they know only by its hash', async () => {
      write('long.txt', hashOnlyList());
      await play('--seed 42 --dict long.txt');
      unlinkSync('long.txt');
      expect((await wordgames('report --json')).records.at(-1)).to.include({
        games: 1,
        skipped: 0,
      });
    });

    for (const [what, damage] of Object.entries({
      empty: '',
      'cut short': '1\nzzb zzc\n',
      'no text': Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 1]),
    })) {
      it(`and a copy that is ${what} costs only its own games, until a new game mends it`, async () => {
        write('long.txt', hashOnlyList());
        await play('--seed 42 --name A');
        await play('--seed 42 --name B --dict long.txt');
        write(`home/lists/${readdirSync('home/lists')[0]}`, damage);
        const damaged = await wordgames('report --json');
        expect(damaged.records.at(-1)).to.include({ games: 1, skipped: 1 });
        expect(damaged.stderr).to.include('damaged copy');
        const gamesWith = async (options) =>
          (await wordgames(`report --json ${options}`)).records.at(-1).games;
        expect([await gamesWith('--name A'), await gamesWith('--dict long.txt')]).to.eql([1, 2]);
        await play('--seed 42 --name B --dict long.txt');
        expect(await gamesWith('')).to.equal(3);
      });
    }

    it('also when only the copy of their list is not, and the notice says which', async () => {
      write('long.txt', `gusty\n${hashOnlyList()}`);
      write('home/lists', '');
      expect(await play('--seed 42 --dict long.txt'))
        .to.include('The game is saved, but a copy of its word list is not')
        .and.include('score to beat')
        .and.not.include('was not saved');
      expect(savedStarts()).to.have.length(1);
    });

    it('and games that take turns among many lists have each copy read once', () => {
      const lists = new Map([...'abcdefghijkl'].map((letter) => [letter, loadBuiltIn(KIDS_1)]));
      const asked = [];
      const findCopy = (sha256) => asked.push(sha256) && lists.get(sha256);
      const resolver = new DictionaryResolver({ findCopy });
      for (const sha256 of [...lists.keys(), ...lists.keys()]) resolver.resolve({ sha256 }, false);
      expect(asked).to.eql([...lists.keys()]);
    });

    it('unless there is no move, --no-save or --transcript', async () => {
      const terminal = await start('--seed 42');
      terminal.type(KEYS.ctrlD);
      await terminal.exited;
      await play('--seed 42 --no-save');
      await play('--seed 42 --transcript t.jsonl');
      expect([existsSync('home'), existsSync('t.jsonl')]).to.eql([false, true]);
    });

    it('but piped games are not, have no date, and are told of no best', async () => {
      write(SAVED, saved(['gusty']));
      const { records } = await wordgames('lineword play --seed 42 --json', ['guts']);
      expect(records[0]).to.not.have.property('date');
      expect((await wordgames('lineword play --seed 42', ['guts'])).stdout).to.not.include('best');
      expect(savedStarts()).to.have.length(1);
    });

    it('after damage, which costs no other game', async () => {
      const damaged = `\0\0junk\n${saved(['guts'])}${saved(['gusty', 'guts']).slice(0, -30)}`;
      write(SAVED, damaged);
      expect(await play('--seed 42')).to.include('A new best! It was 1.');
      expect(read(SAVED).startsWith(damaged)).to.equal(true);
      expect((await wordgames('report --json')).records[1]).to.include({ games: 2, skipped: 2 });
    });

    for (const [place, block] of Object.entries({
      'a data folder that cannot be made': () => write('home', ''),
      'a read-only file': () => {
        write(SAVED, saved(['guts']));
        chmodSync(SAVED, 0o444);
      },
      'a folder in the place of the file': () => mkdirSync(SAVED, { recursive: true }),
    })) {
      it(`elsewhere, with a notice, for ${place}`, async () => {
        block();
        const [, copy] = /was\s+not\s+saved[^]*kept\s+in\s+(.*\.jsonl)/.exec(
          await play('--seed 42'),
        );
        const { records } = await wordgames(['report', '--json', copy]);
        unlinkSync(copy);
        expect(records[0].lineword.best).to.equal(2);
      });
    }

    it('elsewhere also when their long list cannot be kept either', async () => {
      write('long.txt', hashOnlyList());
      write('home/lists', '');
      mkdirSync(SAVED);
      const told = await play('--seed 42 --dict long.txt');
      const [, copy] = /was\s+not\s+saved[^]*kept\s+in\s+(.*\.jsonl)/.exec(told);
      const { status } = await wordgames(['replay', copy, '--dict', 'long.txt']);
      unlinkSync(copy);
      expect(status).to.equal(0);
    });

    it('whole when several end together', async () => {
      const names = ['A', 'B', 'C', 'D'];
      const games = await Promise.all(
        names.map((name) => start(`--seed 42 --name ${name}`, 'real')),
      );
      for (const game of games) game.type('gusty\rc\rq\r');
      expect(await Promise.all(games.map(({ exited }) => exited))).to.eql([0, 0, 0, 0]);
      const { records } = await wordgames('report --json');
      expect(records.at(-1)).to.include({ players: 4, games: 4, skipped: 0 });
    });
  });

  describe("end beside the player's best", () => {
    it('which a better game replaces, and an equal one does not', async () => {
      expect(await play('--seed 42', ['guts'])).to.include('Score: 1. That is the score to beat!');
      expect(await play('--seed 42')).to.include('Score: 2. A new best! It was 1.');
      expect(await play('--seed 42 --plain')).to.include('Score: 2. Your best is 2.');
      expect(await play('--seed other', [])).to.include('Score: 0. Your best is 2.');
    });

    it('of the same player on the same terms, fairly won', async () => {
      const high = ['gusty', 'guts', 'tugs'];
      const name = 'Pupil';
      const forged = saved(high, { name }).replaceAll('"score":4', '"score":90');
      const headless = saved(high, { name }).replace(/.*\n/, '');
      const others = [
        saved(high),
        saved(high, { name, seconds: 60 }),
        saved(high, { name, untimed: true }),
        saved(high, { name, maxMoves: 9 }),
        saved(['guy', 'tug', 'city', 'spicy'], { name, dict: 'kids' }),
        saved(high, { name, board: 'tysug'.repeat(5) }),
        saved(['c', ...high], { name }),
        lineWord(high, { name }),
        forged,
        saved([], { name }) + headless,
      ];
      write(SAVED, [saved(['guts'], { name: ' PUPIL' }), ...others].join(''));
      expect(await play('--seed 42 --name Pupil', [])).to.include('Your best is 1.');
    });

    it('on a list that is stored as a hash', async () => {
      write('big.txt', `gusty\n${hashOnlyList()}`);
      await play('--seed 42 --dict big.txt');
      expect(await play('--seed 42 --dict big.txt', [])).to.include('Your best is 2.');
    });

    for (const [what, options, words] of [
      ['a cheat', '--seed 42', ['c', 'gusty']],
      ['a chosen board', `--board ${'tysug'.repeat(5)}`, ['gusty']],
      ['the script clock', '--seed 42 --clock script', ['gusty']],
      ['a game that is not saved', '--seed 42 --no-save', ['gusty']],
    ]) {
      it(`which ${what} does not set`, async () => {
        write(SAVED, saved(['guts']));
        const screen = await play(options, words);
        expect(screen).to.include('Score: 2. Your best is 1.');
        expect(screen.includes('You saw the answers')).to.equal(what === 'a cheat');
      });
    }
  });

  describe('with --daily', () => {
    const DAILY = 'lineword play --daily --date 2026-12-25';

    it("are the day's game on built-in english, whatever words the player has added", async () => {
      await wordgames('dict add gruffalo');
      const [first] = (await wordgames(`${DAILY} --json`)).records;
      expect(first).to.include({ seed: 'daily-2026-12-25', seconds: 180, date: '2026-12-25' });
      expect(first.dictionary).to.eql({ base: ENGLISH_1.id, sha256: ENGLISH_1.sha256 });
    });

    it("are today's without --date", async () => {
      const before = today();
      const [first] = (await wordgames('lineword play --daily --json')).records;
      expect(first.seed).to.be.oneOf([`daily-${before}`, `daily-${today()}`]);
      expect(first).to.not.have.property('date');
    });

    it('refuse any flag that would change the terms', async () => {
      const flags = [
        'seed 1',
        `board ${BOARD}`,
        'seconds 9',
        'untimed',
        'max-moves 9',
        'dict kids',
      ];
      for (const flag of flags) {
        const { status, stderr } = await wordgames(`${DAILY} --${flag}`);
        expect(status).to.equal(2);
        expect(stderr)
          .to.include('--daily')
          .and.include(`--${flag.split(' ')[0]}`);
      }
    });

    it('end with a line to paste, which gives no word away and hides no cheat', async () => {
      expect((await wordgames(DAILY, ['swum', 'sub'])).lines).to.include(
        'Share:  LineWord daily 2026-12-25: 2 points, 2 words, longest 4 letters',
      );
      expect((await wordgames(`${DAILY} --clock script`, ['c'])).lines).to.include(
        'Share:  LineWord daily 2026-12-25: 0 points, 0 words, with a cheat, on the script clock',
      );
    });
  });

  it('end with a command that gives the same game again', async () => {
    write('-my.txt', 'mars\n');
    for (const terms of [
      '--seconds 20 --max-moves 3 --dict kids --clock script',
      `--board ${BOARD} --untimed --dict=-my.txt`,
      `--board ${BOARD} --seed=-1`,
      '--daily --date 2026-12-25 --clock script',
    ]) {
      const { lines } = await wordgames(`lineword play ${terms} --transcript t.jsonl`);
      const again = lines.at(-1).replace('Same board again: wordgames', '');
      expect((await wordgames(`${again} --json`)).records[0]).to.eql(
        recordsOf(read('t.jsonl')).at(-2),
      );
    }
  });
});

describe('missed words', () => {
  const [english, kids] = [loadBuiltIn(ENGLISH_1), loadBuiltIn(KIDS_1)];

  it('can be spelled, were not found, and are long, familiar and varied', () => {
    check(
      fc.property(fc.nat(), (seed) => {
        const letters = dealBoard(`${seed}`, 0).join('');
        const missedBut = (found) =>
          new MissedWords(english, new Set(found), `${seed}`).selection(letters);
        const found = missedBut([]);
        const missed = missedBut(found);
        expect(missed).to.have.length(8);
        expect(missed.filter((word) => found.includes(word))).to.eql([]);
        expect(missed.flatMap((word) => missingLetters(word, letters))).to.eql([]);
        expect(missed.filter((word) => kids.levelOf(word) !== undefined).length).to.be.above(5);
        expect(new Set(missed.map(({ length }) => length)).size).to.be.above(4);
        const familiar = finderOf(english)
          .find(letters)
          .filter(({ level }) => level === 1);
        expect(familiar.filter(({ word }) => word.length > found[0].length).length).to.be.below(3);
      }),
      15,
    );
  });

  it('are never unkind', () => {
    const missed = new MissedWords(english, new Set(), '1').selection('kills');
    expect(missed).to.include('skill').and.not.include('kill').and.not.include('kills');
  });

  it("are never blocklisted, even on the player's own list", () => {
    const own = kids.changed([
      ['shit', 1],
      ['shits', 1],
    ]);
    const missed = () => new MissedWords(own, new Set(), '1');
    expect(missed().selection('shits'))
      .to.include('this')
      .and.not.include('shit')
      .and.not.include('shits');
    expect(missed().worthMoreThan(1, 'shits')).to.equal(undefined);
  });
});
