import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import * as library from '#src/index';
import { check } from '../support/properties.mjs';
import {
  BOARD,
  fixture,
  read,
  recordsOf,
  useSandbox,
  wordgames,
  write,
} from '../support/sandbox.mjs';

const {
  grade,
  parseDictionary,
  replay,
  solveLineWord,
  solveWordLink,
  startLineWord,
  startWordLink,
  WordGamesError,
} = library;

const toFlags = (options) =>
  Object.entries(options).map(
    ([name, value]) =>
      `--${name.replace('maxMoves', 'max-moves')}${value === true ? '' : `=${name === 'focus' ? 'focus.txt' : value}`}`,
  );
const small = (min, max) => fc.integer({ min, max });
const someOf = (options) =>
  fc.record({ seed: fc.string({ minLength: 1 }), ...options }, { requiredKeys: ['seed'] });
const COMMON = {
  dict: fc.constantFrom('classic', 'kids@1'),
  name: fc.constant('Zoë'),
  date: fc.constant('2024-02-29'),
  maxMoves: small(1, 9),
};

const GAMES = {
  wordlink: {
    start: startWordLink,
    flags: [],
    options: fc.oneof(
      ...[
        { players: fc.constant(2) },
        { opponent: fc.constantFrom('first', 'random', 'perfect') },
      ].map((players) =>
        someOf({
          ...COMMON,
          ...players,
          level: small(1, 2),
          retries: small(0, 5),
          goal: small(1, 5),
          opening: small(0, 3),
          focus: fc.constant(['Tiger', 'eel']),
        }),
      ),
    ),
  },
  lineword: {
    start: startLineWord,
    flags: ['--clock=script'],
    options: fc.oneof(
      ...[{ untimed: fc.constant(true) }, { seconds: small(1, 20) }].map((time) =>
        someOf({ ...COMMON, ...time, board: fc.constant(BOARD) }),
      ),
    ),
  },
};
const ODD_MOVES = [
  '',
  ' ',
  'Zzz',
  '/hint',
  'r',
  'c',
  '{',
  'x'.repeat(5000),
  'tea\r\n',
  { word: 'sea', at: 6000 },
  { action: 'quit' },
  { oops: 1 },
];

describe('the library', () => {
  useSandbox();

  it('exports these values and no others', () => {
    expect(
      Object.keys(library).filter(
        (name) => !['default', '__esModule', 'module.exports'].includes(name),
      ),
    ).to.have.members([
      'startWordLink',
      'startLineWord',
      'solveWordLink',
      'solveLineWord',
      'replay',
      'grade',
      'parseDictionary',
      'WordGamesError',
    ]);
  });

  for (const [name, { start, flags, options }] of Object.entries(GAMES)) {
    it(`plays ${name} byte for byte as the command does, and accepts every legal word`, () => {
      write('focus.txt', 'tiger\neel\n');
      const steps = fc.array(fc.oneof(fc.nat(), fc.nat(), fc.constantFrom(...ODD_MOVES)), {
        maxLength: 12,
      });
      return check(
        fc.asyncProperty(options, steps, async (chosen, moves) => {
          const game = start(chosen);
          const [returned, lines] = [game.records, []];
          for (const step of moves) {
            if (game.next === null) break;
            expect(game.next).to.eql(game.records.at(-1).next);
            expect(game.prompt()).to.include('Answer with one word');
            const legal = game.legalWords();
            const move = typeof step === 'number' ? (legal[step % legal.length] ?? '') : step;
            const records = game.play(move);
            if (legal.includes(move)) expect(records[0].faults).to.eql([]);
            returned.push(...records);
            lines.push(typeof move === 'string' ? move : JSON.stringify(move));
          }
          returned.push(...game.stop());
          const { stdout } = await wordgames(
            [name, 'play', '--json', ...flags, ...toFlags(chosen)],
            lines,
          );
          expect(game.transcript()).to.equal(stdout);
          expect(returned).to.eql(game.records).and.eql(recordsOf(stdout));
        }),
        100,
      );
    });

    it(`takes no move after the end of ${name}`, () => {
      const game = start({ seed: '42' });
      game.play({ action: 'quit' });
      const before = game.transcript();
      for (const move of ['gusty', '/giveup', '']) {
        expect(() => game.play(move))
          .to.throw(WordGamesError)
          .with.property('code', 'game-over');
      }
      expect([game.stop(), game.legalWords(), game.next, game.transcript()]).to.eql([
        [],
        [],
        null,
        before,
      ]);
      expect(game.prompt()).to.include('The game is over');
    });

    it(`gives copies, and keeps games of ${name} apart`, () => {
      const [game, twin] = [start({ seed: '42' }), start({ seed: '42' })];
      const [word] = game.legalWords().splice(0);
      game.records[0].dictionary.base = 'spoilt';
      game.next.letter = 'z';
      game.play(word)[0].faults.push('spoilt');
      expect(twin.legalWords()[0]).to.equal(word);
      twin.play(word);
      expect(game.transcript()).to.equal(twin.transcript()).and.not.include('spoilt');
    });
  }

  it('leaves a three-letter word out of the legal ones once it is too slow', () => {
    const game = startLineWord({ board: BOARD });
    expect(game.legalWords()).to.include('mar');
    game.play({ word: 'zzzz', at: 5001 });
    expect(game.legalWords()).to.include('mars').and.not.include('mar');
  });

  it('tells a model the words used, the moves left and what was wrong', () => {
    const link = startWordLink({
      dict: 'classic',
      retries: 1,
      maxMoves: 7,
      goal: 5,
      focus: ['zebra'],
    });
    link.play('tea\n/hint');
    expect(link.prompt()).to.include('The hint is');
    link.play('cat');
    expect(link.prompt()).to.match(
      /last letter[^]*zebra[^]*tea, and\.[^]*"cat" doesn't start with "d"[^]*Moves left: 4\.[^]*start with "d"/,
    );
    const line = startLineWord({ board: BOARD, untimed: true, maxMoves: 5 });
    line.play('mars\nmars');
    expect(line.prompt()).to.match(
      /6 for 7 or more[^]*so far: mars\.[^]*already found[^]*Moves left: 3\.[^]*marsetilon/,
    );
  });

  it('tells a model a short list, the clock and a cheat, and no move that would forfeit', () => {
    const link = startWordLink({ dict: parseDictionary('cat\ntop\npot') });
    link.play('/what');
    expect(link.prompt()).to.include('(cat, pot, top)').and.not.include('/hint');
    const line = startLineWord({ board: BOARD });
    line.play({ action: 'cheat', at: 12_000 });
    expect(line.prompt()).to.match(/words: .*mars[^]*Seconds left: 168\. A 3-letter word is too/);
  });

  it('refuses a move that JSON cannot hold', () => {
    expect(() => startWordLink().play({ word: 1n })).to.throw(WordGamesError, 'A move is');
  });

  it('solves, replays and grades as the commands do', async () => {
    const first = async (command, input) => (await wordgames(`${command} --json`, input)).records;
    expect([solveWordLink(['Tea', 'and'], { dict: 'classic', level: 2 })]).to.eql(
      await first('wordlink solve Tea and --dict classic --level 2'),
    );
    expect([solveLineWord({ seed: '42', rows: 2 })]).to.eql(
      await first('lineword solve --seed 42 --rows 2'),
    );
    const { board } = solveLineWord({ seed: '7', best: 1 });
    expect([solveLineWord({ board, best: 3 })]).to.eql(
      await first(`lineword solve --board ${board} --best 3`),
    );
    const games = `${read(fixture('games', 'wordlink-resigned.jsonl'))}junk\n${read(fixture('games', 'lineword-quit.jsonl'))}`;
    for (const text of [games, '']) {
      expect(replay(text, { dict: 'classic' })).to.eql(
        (await first('replay --dict classic', text)).slice(0, -1),
      );
      expect(grade(text, { require: ['words>=2'] })).to.eql(
        (await first('grade --require words>=2', text)).slice(0, -1),
      );
    }
  });

  it('reads a list from text or bytes, and plays on it as the command does', async () => {
    const bytes = readFileSync(fixture('word-lists', 'utf16.txt'));
    for (const content of [bytes, new Uint8Array(bytes).buffer, 'cafe\ncat 1\ndog 1\nzebra 2']) {
      const dict = parseDictionary(content);
      dict.words().pop();
      expect([dict.size, dict.words(), dict.levelOf('zebra'), dict.levelOf('emu')]).to.eql([
        4,
        ['cafe', 'cat', 'dog', 'zebra'],
        2,
        null,
      ]);
      expect(Object.isFrozen(dict)).to.equal(true);
      const game = startWordLink({ dict });
      game.stop();
      const { stdout } = await wordgames([
        'wordlink',
        'play',
        '--json',
        '--dict',
        fixture('word-lists', 'utf16.txt'),
      ]);
      expect(game.transcript()).to.equal(stdout);
    }
    expect(parseDictionary('cat', { level: 2 }).levelOf('cat')).to.equal(2);
  });

  it('tells which words of a list it left out, and takes them with all', () => {
    const list = 'Word,Level,Opposite\nbig,2,small\nhot,1,cold';
    const [some, all] = [parseDictionary(list), parseDictionary(list, { all: true })];
    expect([some.words(), some.leftOut]).to.eql([
      ['big', 'hot'],
      ['cold', 'small'],
    ]);
    expect([all.words(), all.leftOut, all.levelOf('big')]).to.eql([
      ['big', 'cold', 'hot', 'small'],
      [],
      1,
    ]);
    expect(() => parseDictionary('3\ncat')).to.throw('give the option "all"');
  });

  it('reads no personal file', async () => {
    await wordgames('dict add zorp');
    write('dictionary.txt', '1\nzorp\n');
    expect(startWordLink().legalWords()).to.include('pizza').and.not.include('zorp');
  });

  describe('throws a code, and a message with no flag, for', () => {
    const CASES = [
      [() => startWordLink({ maxmoves: 1 }), 'Did you mean "maxMoves"'],
      [() => startWordLink(null), 'must be an object'],
      [() => startWordLink({ level: '1' }), '1 or 2'],
      [() => startWordLink({ goal: 1.5 }), 'whole number'],
      [() => startWordLink({ seed: 42 }), 'text'],
      [() => startWordLink({ players: 2, opponent: 'first' }), 'together'],
      [() => startWordLink({ focus: 'cat' }), 'array'],
      [() => startWordLink({ focus: [] }), 'no words'],
      [() => startWordLink({ focus: ['ice cream'] }), 'ice cream'],
      [() => startWordLink({ dict: 'words.txt' }), 'parseDictionary'],
      [() => startWordLink({ dict: { size: 1 } }), 'parseDictionary'],
      [() => startWordLink({ dict: 'classic', opening: 70 }), 'too small'],
      [() => startWordLink({ date: '2026-02-30' }), 'YYYY-MM-DD'],
      [() => startWordLink().play(7), 'A move is'],
      [() => startLineWord({ untimed: true, seconds: 5 }), 'together'],
      [() => startLineWord({ untimed: 'yes' }), 'true or false'],
      [() => startLineWord({ clock: 'real' }), 'no option'],
      [() => startLineWord({ board: 'abc' }), '25 letters'],
      [() => solveLineWord({ seed: '1', board: BOARD }), 'together'],
      [() => solveLineWord({ rows: 6 }), '1 to 5'],
      [() => solveWordLink('tea'), 'array'],
      [() => solveWordLink(['tea', 'dog']), 'wrong-letter'],
      [() => grade('', { require: ['scroe>=1'] }), 'Did you mean score'],
      [() => replay([]), 'text'],
      [() => parseDictionary(7), 'bytes'],
      [() => parseDictionary('3\ncat', { filename: 'week.txt' }), 'week.txt', 'bad-list'],
    ];
    for (const [call, cause, code = 'bad-option'] of CASES) {
      it(String(call).slice('() => '.length), () => {
        expect(call)
          .to.throw(WordGamesError, cause)
          .that.includes({ code })
          .and.has.property('message')
          .that.does.not.include('--');
      });
    }
  });
});
