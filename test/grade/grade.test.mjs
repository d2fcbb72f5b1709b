import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { fixturePath } from '../../scripts/fixture-games.mjs';
import { wordLinkOracle } from '../support/naive.mjs';
import { check, wordOf } from '../support/properties.mjs';
import { BOARD, fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';

const record = async (command, lines) =>
  (await wordgames(Array.isArray(command) ? [...command, '--json'] : `${command} --json`, lines))
    .stdout;
const grade = async (transcript, options = '') =>
  (await wordgames(`grade --json ${options}`, transcript)).records[0];

describe('grade', () => {
  useSandbox();

  describe('of WordLink', () => {
    it('marks each word as exhaustive search does', () =>
      check(
        fc.asyncProperty(
          fc.uniqueArray(wordOf('abcd', 2, 3), { minLength: 3, maxLength: 13, size: 'max' }),
          fc.array(fc.nat()),
          fc.constantFrom('/giveup', 'zzz', '/quit'),
          async (words, picks, last) => {
            write('words.txt', words.join('\n'));
            const { playable, wins, winning } = wordLinkOracle(words);
            const chain = [];
            for (const pick of picks) {
              chain.push(
                ...playable(chain)
                  .slice(pick % playable(chain).length)
                  .slice(0, 1),
              );
            }
            const { moves } = await grade(
              await record('wordlink play --players 2 --dict words.txt', [...chain, last]),
            );
            expect(moves.length).to.equal(
              chain.length + (last !== '/quit' && playable(chain).length > 0 ? 1 : 0),
            );
            moves.forEach(({ word, mark, better }, turn) => {
              const before = chain.slice(0, turn);
              const expected = !wins(before)
                ? 'lost'
                : winning(before).includes(word)
                  ? 'best'
                  : 'blunder';
              expect(mark).to.equal(expected);
              expect(better).to.be.oneOf(expected === 'blunder' ? winning(before) : [null]);
            });
          },
        ),
        500,
      ));

    it('measures player 1, and leaves a forgiven fault unmarked', async () => {
      write('words.txt', 'ab bc cd ce ef fg');
      const report = await grade(
        await record('wordlink play --dict words.txt --retries 1 --name Q', [
          'ab',
          '/hint',
          'zz',
          'ce',
          '/giveup',
        ]),
      );
      expect(report.moves.map(({ word, mark, better }) => [word, mark, better])).to.eql([
        ['ab', 'best', null],
        ['bc', 'lost', null],
        ['zz', null, null],
        ['ce', 'best', null],
        ['ef', 'lost', null],
        [null, 'blunder', 'fg'],
      ]);
      expect(report).to.include({
        name: 'Q',
        words: 2,
        rejected: 1,
        hints: 1,
        blunders: 1,
        accuracy: 2 / 3,
        winner: 2,
        opponent: 'first',
        score: null,
        seed: null,
      });
      expect(report.dictionary).to.match(/^[0-9a-f]{64}$/);
      expect(report.players[1]).to.eql({
        player: 2,
        words: 2,
        rejected: 0,
        blunders: 0,
        hints: 0,
        accuracy: null,
      });
    });

    it('marks from the end of a dealt opening', async () => {
      const game = await record('wordlink play --dict classic --opening 3 --seed 5', ['/giveup']);
      const { opening } = JSON.parse(game.split('\n')[0]);
      const { winning } = (
        await wordgames(`wordlink solve --json --dict classic ${opening.join(' ')}`)
      ).records[0];
      expect((await grade(game)).moves.map(({ mark }) => mark)).to.eql([
        winning.length > 0 ? 'blunder' : 'lost',
      ]);
    });

    it('has no marks with a goal', async () => {
      const report = await grade(read(fixturePath('wordlink-goal')));
      expect(report).to.include({ goal: 2, blunders: null, accuracy: null, dictionary: 'kids@1' });
      expect(new Set(report.moves.map(({ mark }) => mark))).to.eql(new Set([null]));
    });

    it('says unknown past its budget, whatever games came before', async () => {
      const game = await record(
        ['wordlink', 'play', '--dict', fixture('hard-lists', '500-a.txt')],
        ['abbbt'],
      );
      const { records } = await wordgames('grade --json --budget 400', game.repeat(3));
      expect(records[0].moves.map(({ mark }) => mark)).to.include('unknown');
      expect(records[2].moves).to.eql(records[0].moves);
    });
  });

  describe('of LineWord', () => {
    it('gives the best words a ratio of 1, and worse play less', async () => {
      const best = (await wordgames('lineword solve --seed 42 --best 8')).lines;
      const play = (lines) => record('lineword play --seed 42 --untimed --max-moves 8', lines);
      expect(await grade(await play(best))).to.include({
        ratio: 1,
        maxMoves: 8,
        seed: '42',
        words: 8,
      });
      expect((await grade(await play(['zzz', ...best]))).ratio).to.be.within(0.5, 0.99);
    });

    it('names a playable word worth more, familiar where it can', async () => {
      write('words.txt', '1\nmar arm trail\n2\nsmear monster\n');
      const lines = [
        'mar',
        'trail',
        'monster',
        'smear',
        '{"word":"zzz","at":5000}',
        '{"word":"zzz","at":5001}',
        'c',
        'r',
      ];
      const report = await grade(
        await record(`lineword play --board ${BOARD} --dict words.txt --clock script`, lines),
      );
      expect(report.moves.map(({ better }) => better)).to.eql([
        'smear',
        'monster',
        null,
        null,
        'arm',
        null,
      ]);
      expect(report).to.include({
        score: 11,
        words: 4,
        rejected: 2,
        cheats: 1,
        resets: 1,
        par: null,
        ratio: null,
        seed: null,
        players: null,
      });
    });
  });

  describe('of a folder with bad games among good ones', () => {
    const NAME = '<b>&"Q",\n\x1b\uffff';
    beforeEach(async () => {
      const good = await record(['lineword', 'play', '--seed', '=1+1', '--name', NAME]);
      const other = read(fixturePath('wordlink-no-word'));
      write('games/a-good.jsonl', good + other);
      write('games/b-cut.jsonl', `${other.split('\n')[0]}\n`);
      write('games/c-altered.jsonl', other.replace('"winner":1', '"winner":2'));
      write('games/d-empty.jsonl', '');
    });

    it('counts all, and explains each bad one', async () => {
      const { status, stdout } = await wordgames('grade games');
      expect(stdout).to.match(
        /incomplete.*\n.*without an end record\nmismatch.*\n.*"winner" is 2.*\ninvalid.*\n.*holds no game/,
      );
      expect(stdout).to.include('Total: 5 games, 2 verified, 0 forfeits.').and.not.include('\x1b');
      expect(status).to.equal(1);
      const { records } = await wordgames('grade games --json');
      expect(records[3]).to.include({ passed: false, winner: null, moves: null, players: null });
      expect(records.at(-1)).to.eql({
        type: 'summary',
        games: 5,
        verified: 2,
        passed: 2,
        version: (await wordgames('--version')).lines[0],
      });
    });

    it('writes CSV in which no text is a formula', async () => {
      const { stdout } = await wordgames('grade games --csv');
      const rows = parse(stdout, { columns: true });
      expect(stdout).to.match(/^source,line,name,game,status,passed,problem,/);
      expect(rows.map(({ passed }) => passed)).to.eql(['true', 'true', 'false', 'false', 'false']);
      expect(rows[0]).to.include({
        seed: "'=1+1",
        name: NAME.replace('\x1b', '\\u001b'),
        winner: '',
      });
    });

    it('writes JUnit that parses, with a test case a game', async () => {
      const { stdout } = await wordgames('grade games --junit --require game=lineword');
      expect(XMLValidator.validate(stdout)).to.equal(true);
      expect(stdout).to.not.match(/\uffff|<b>/);
      const suite = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(
        stdout,
      ).testsuites.testsuite;
      expect(suite).to.include({ tests: '5', failures: '4' });
      expect(suite.testcase.map(({ failure }) => failure?.type)).to.eql([
        undefined,
        'require',
        'incomplete',
        'mismatch',
        'invalid',
      ]);
    });
  });

  it('reviews one game move by move', async () => {
    const review = async (name, ...options) =>
      (await wordgames(['grade', fixturePath(name), ...options])).stdout;
    expect(await review('wordlink-resigned')).to.match(
      /P1 {2}tea +blunder {2}better: \w+[^]*\(gave up\) +lost[^]*Player 1: 1 word[^]*\nverified\n$/,
    );
    expect(await review('lineword-move-limit', '--require', 'score>=99')).to.match(
      /gusty +\+2[^]*% of par[^]*failed: missed score>=99 \(it is 6\)/,
    );
  });
});
