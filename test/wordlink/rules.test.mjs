import { expect } from 'chai';
import { useSandbox, wordgames, write } from '../support/sandbox.mjs';

async function play(options, lines) {
  const { records } = await wordgames(
    `wordlink play --json ${options}`,
    Array.isArray(lines) ? lines : lines.split(' '),
  );
  const moves = records.slice(1, -1);
  return { start: records[0], moves, end: records.at(-1), words: moves.map(({ word }) => word) };
}
const ending = (reason, winner) => ({ type: 'end', reason, winner });

describe('the rules of WordLink', () => {
  useSandbox();

  it('end the three example games as told, on the default dictionary', async () => {
    const endOf = async (last) =>
      (await play('--players 2', `grass sunny yellow world ${last}`)).end;
    expect(await endOf('dog grass')).to.eql(ending('repeated', 1));
    expect(await endOf('dog out')).to.eql(ending('wrong-letter', 1));
    expect(await endOf('doog')).to.eql(ending('unknown-word', 2));
  });

  it('list every fault in order, and lose by the first', async () => {
    const { moves, end } = await play('--dict classic --players 2 --retries 2', 'tea tea zero zzz');
    expect(moves.map(({ faults }) => faults)).to.eql([
      [],
      ['wrong-letter', 'repeated'],
      ['wrong-letter', 'above-level'],
      ['wrong-letter', 'unknown-word'],
    ]);
    expect(end).to.eql(ending('wrong-letter', 1));
  });

  it('count retries for each player', async () => {
    const { moves, end } = await play('--dict classic --players 2 --retries 1', 'zz tea zz and zz');
    expect(moves.map(({ player }) => player)).to.eql([1, 1, 2, 2, 1]);
    expect(end.winner).to.equal(2);
  });

  it('free a word that is only part of an earlier one', async () => {
    write('words.txt', 'she eh he egg');
    expect(
      (await play('--dict words.txt --players 2', 'she eh he')).moves.flatMap(
        ({ faults }) => faults,
      ),
    ).to.eql([]);
  });

  it('never guess a move from prose, and skip blank lines', async () => {
    const { moves } = await play('--dict classic', ['', '  ', 'I say yes']);
    expect(moves).to.eql([
      {
        type: 'move',
        n: 1,
        player: 1,
        action: 'word',
        input: 'I say yes',
        word: 'i say yes',
        faults: ['unknown-word'],
      },
    ]);
  });

  it('bind the computer to the level', async () => {
    expect((await play('--dict classic', 'yes')).words).to.eql(['yes', 'sat']);
    expect((await play('--dict classic --level 2', 'yes')).words).to.eql(['yes', 'sad']);
  });

  it('charge nothing for a line that is no move', async () => {
    const lines = [
      '/what',
      '{"word":1}',
      '{"word":"tea","at":1}',
      '{"action":"reset"}',
      'x'.repeat(4097),
      '{"word":"tea"}',
    ];
    const { moves } = await play('--dict classic', lines);
    expect(moves.map(({ faults }) => faults.join())).to.eql([
      ...Array(5).fill('bad-input'),
      '',
      '',
    ]);
    expect(moves[0].message).to.match(/\/hint.*\/giveup.*\/quit/);
    expect(moves[4].message).to.include('4 KiB');
  });

  it('let a goal win even when it leaves no reply, and never for the computer', async () => {
    write('words.txt', 'ab bc cd');
    expect((await play('--dict words.txt --goal 2', 'ab cd')).end).to.eql(ending('goal', 1));
    expect((await play('--dict words.txt --goal 2', 'bc')).end).to.eql(ending('no-word', 2));
    expect((await play('--dict classic --players 2 --goal 2', 'tea and dog')).end).to.eql(
      ending('goal', 1),
    );
  });

  describe('with --max-moves', () => {
    for (const line of ['/hint', '{bad']) {
      it(`stop a program that loops on ${line}`, async () => {
        const respond = ({ next }) => next && line;
        const { records } = await wordgames('wordlink play --json --max-moves 5', '', { respond });
        expect(records).to.have.length(7);
        expect(records.at(-1)).to.eql(ending('move-limit', null));
      });
    }

    it('leave the last move unanswered, unless it ends the game itself', async () => {
      const { words, moves } = await play('--dict classic --max-moves 2', 'tea dog get');
      expect(words).to.eql(['tea', 'and', 'dog']);
      expect(moves.at(-1)).to.not.have.property('next');
      expect((await play('--dict classic --max-moves 1', 'zzz')).end.reason).to.equal(
        'unknown-word',
      );
    });
  });

  describe('with --focus', () => {
    beforeEach(() => write('week.txt', 'Azure\nelk\nzero\nkoala\n'));

    it('accept listed words at level 1, and have the computer and hints prefer them', async () => {
      for (const opponent of ['first', 'random']) {
        const { start, moves } = await play(
          `--dict classic --focus week.txt --opponent ${opponent}`,
          'tea /hint elk',
        );
        expect(start.focus).to.eql(['azure', 'elk', 'koala', 'zero']);
        expect(start.dictionary).to.have.keys('base', 'sha256');
        expect(moves.map(({ word, hint }) => word ?? hint)).to.eql([
          'tea',
          'azure',
          'elk',
          'elk',
          'koala',
        ]);
        expect(moves.flatMap(({ faults }) => faults)).to.eql([]);
      }
      expect((await play('--dict classic --focus week.txt', 'zero')).moves[0].faults).to.eql([]);
    });

    it('refuse an empty list', async () => {
      write('week.txt', '');
      expect(await wordgames('wordlink play --focus week.txt')).to.include({
        status: 2,
        stdout: '',
      });
    });
  });

  it('refuse to start with no word at the level', async () => {
    write('words.txt', '2\ncat\n');
    const { status, stderr } = await wordgames('wordlink play --dict words.txt');
    expect(status).to.equal(2);
    expect(stderr).to.include('no words at level 1');
  });
});
