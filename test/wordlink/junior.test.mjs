import { expect } from 'chai';
import { useSandbox, wordgames, write } from '../support/sandbox.mjs';

const junior = (options, lines) => wordgames(`wordlink junior --seed 1 ${options}`, lines);
const movesOf = async (options, lines) =>
  (await junior(`--json ${options}`, lines)).records.filter(({ type }) => type === 'move');

describe('the records of wordlink junior', () => {
  useSandbox();

  it('start a level 2 game on english, with a goal and endless retries', async () => {
    const [start] = (await wordgames('wordlink junior --json')).records;
    expect(start).to.deep.include({ format: 1, level: 2, goal: 10, retries: 1_000_000 });
    expect(start).to.deep.nested.include({
      players: ['input', 'friendly'],
      'dictionary.base': 'english@1',
    });
    expect(start.seed).to.be.a('string');
  });

  it('take any real word, even one that is never said', async () => {
    const moves = await movesOf('--players 2', ['later', 'refrigerator', 'rum']);
    expect(moves.map(({ faults }) => faults)).to.eql([[], [], []]);
  });

  for (const [action, lines] of Object.entries({
    hint: ['?', '???', 'help', ' Help! ', 'hint', 'idk', "I don't know", '/hint'],
    quit: ['quit', 'stop', 'exit', 'BYE', '/quit'],
  })) {
    it(`have a ${action} for ${lines.join(', ')}`, async () => {
      for (const line of lines) {
        expect((await movesOf('--players 2', ['cat', line]))[1].action, line).to.equal(action);
      }
    });
  }

  it('take those as words where they can be played', async () => {
    const moves = await movesOf('--players 2', ['help', 'pots', 'stop', 'path', 'help']);
    expect(moves.map(({ action }) => action).join(' ')).to.equal('word word word word hint');
  });

  it('do so with a full stop too', async () => {
    const moves = await movesOf('--players 2', ['Help!', 'pots', 'Stop.', 'Help!', 'Stop.']);
    expect(moves.map(({ action }) => action).join(' ')).to.equal('word word word hint quit');
  });

  it('give one word for two hints, then another, and start again at the next turn', async () => {
    const moves = await movesOf('--players 2', ['cat', '?', '?', '?', 'top', '?', '?']);
    const hints = moves.flatMap(({ hint }) => hint ?? []);
    expect(hints.map((hint) => hint[0]).join('')).to.equal('tttpp');
    expect(hints.map((hint) => hints.indexOf(hint))).to.eql([0, 0, 2, 3, 3]);
  });

  it('suggest playable words for an unknown one, and none when nothing is near', async () => {
    const moves = await movesOf('--players 2', ['said', 'dogs', 'sed', 'sqqqxz', 'cat']);
    expect(moves[2].suggestions).to.have.length.within(1, 3).and.not.include('said');
    expect(moves[2].suggestions.join(' ')).to.match(/^s\w+( s\w+)*$/);
    expect(moves.slice(3).map(({ suggestions }) => suggestions)).to.eql([undefined, undefined]);
  });

  it('put a near focus word first', async () => {
    write('week.txt', 'sled\nzebra');
    expect((await movesOf('', ['sed']))[0].suggestions[0]).to.equal('said');
    expect((await movesOf('--focus week.txt', ['sed']))[0].suggestions[0]).to.equal('sled');
  });

  it('replay and grade, whatever was suggested', async () => {
    const { stdout } = await junior('--json', ['sed', '?', 'said', 'bye']);
    write('game.jsonl', stdout.replace('"suggestions":["said"', '"suggestions":["other"'));
    expect(stdout).to.include('"suggestions":["said"');
    expect((await wordgames('replay game.jsonl')).status).to.equal(0);
    expect((await wordgames('grade game.jsonl')).status).to.equal(0);
  });

  describe("with the user's own dictionary", () => {
    it('accept an added word and a removed one, but never tell the removed one', async () => {
      const lines = ['yak', '?', 'elefant'];
      const before = await movesOf('', lines);
      const told = [before[1].word, before[2].hint];
      await wordgames(`dict remove ${told.join(' ')} elephant`);
      await wordgames('dict add zorp --level 1');
      const after = await movesOf('', lines);
      expect(told).to.not.include(after[1].word).and.not.include(after[2].hint);
      expect((await movesOf('', ['elefant']))[0].suggestions).to.not.include('elephant');
      const played = await movesOf('--players 2', ['elephant', 'topaz', 'zorp']);
      expect(played.flatMap(({ faults }) => faults)).to.eql([]);
    });

    it('take a short list for additions, not for the removal of all other words', async () => {
      const before = await movesOf('', ['cat']);
      write('dictionary.txt', '1\nzorp\n2\nzarp\n');
      expect(await movesOf('', ['cat'])).to.eql(before);
    });

    it('replay from that file when only a hash was recorded', async () => {
      const letters = (number) => [...`${number}`].map((digit) => 'bcdfghjklm'[digit]).join('');
      const own = Array.from({ length: 12_000 }, (_, number) => `zq${letters(number)}`);
      write('dictionary.txt', `1\n${own.join('\n')}\n`);
      const { records } = await junior('--json --transcript game.jsonl', ['zqb']);
      expect(records[0].dictionary).to.not.have.property('base');
      expect((await wordgames('replay game.jsonl --dict dictionary.txt')).status).to.equal(0);
    });
  });
});
