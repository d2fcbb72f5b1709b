import Ajv from 'ajv';
import { expect } from 'chai';
import { planSpelling } from '#src/games/wordlink/spelling/plan';
import { markLetters } from '#src/games/wordlink/view/child-view';
import { ENGLISH_1, loadBuiltIn } from '#src/words/built-ins';
import { familiarWords, soundsLikeAnother } from '#src/words/child-words';
import { described } from '#src/words/description';
import { spellingPlans } from '../../scripts/junior-figures.mjs';
import { jsonLines, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { spell } from '../support/spelling.mjs';

const WEEK = ['because', 'girl', 'said', 'when'];
const statusOf = async (records) =>
  (await wordgames('replay --json', jsonLines(records))).records[0].status;

describe('wordlink junior --spell', () => {
  useSandbox();

  it('asks for each word, accepts no other, and is linked by the computer', async () => {
    const { records, stdout } = await spell(WEEK, { when: ['wen', 'win', '?'], said: ['Said.'] });
    const [start] = records;
    expect(start).to.deep.include({ format: 3, focus: WEEK, goal: 4, sentences: {} });
    expect(start.spell).to.have.members(WEEK);
    expect(records.flatMap(({ next }) => (next?.player === 1 ? next.ask : []))).to.include.members(
      WEEK,
    );
    const misses = records.filter(({ faults }) => faults?.length > 0);
    expect(misses.map(({ word, faults }) => `${word} ${faults}`)).to.eql([
      'wen not-asked',
      'win not-asked',
    ]);
    const chain = records.flatMap(({ word, faults }) => (faults?.length === 0 ? (word ?? []) : []));
    expect(chain.join(' ')).to.match(/^(\w*(\w) (?=\2)){6}\w+$/);
    expect(records.at(-1)).to.eql({ type: 'end', reason: 'goal', winner: 1 });
    expect(stdout).to.not.include('"cue"');
    const validate = new Ajv().compile(JSON.parse((await wordgames('schema transcript')).stdout));
    expect(records.filter((record) => !validate(record))).to.eql([]);
    expect((await wordgames('grade --json', stdout)).records[0]).to.include({
      passed: true,
      words: 4,
      rejected: 2,
      hints: 1,
    });
  });

  for (const [word, right, wrong] of [
    ["don't", ["don't", 'DON’T', "Don't."], ['dont', "do'nt", 'don t']],
    ['its', ['its'], ["it's", 'it-s', 'it s']],
    ['Monday', ['monday', 'MONDAY'], ['munday']],
    ['ice cream', ['ice cream', ' Ice  cream '], ['icecream', 'ice-cream']],
    ['well-known', ['well-known'], ['wellknown', 'well known']],
    ["girls'", ['girls’'], ['girls', "girl's"]],
    ['café', ['café', 'cafe'], ['caff']],
  ]) {
    it(`takes ${right.join(', ')} for ${word}, and not ${wrong.join(', ')}`, async () => {
      for (const typed of right) {
        const { records } = await spell([word, 'sun'], { [word]: [...wrong, typed] });
        expect(records.filter(({ faults }) => faults?.length)).to.have.length(wrong.length);
        expect(records.some(({ next }) => next?.ask === word)).to.equal(true);
        expect(await statusOf(records)).to.equal('verified');
      }
    });
  }

  it('records the sentences by word, whatever the word', async () => {
    const { records } = await spell(['Monday - See you on Monday.', 'constructor']);
    expect(records[0].sentences).to.eql({ Monday: 'See you on Monday.' });
    expect(await statusOf(records)).to.equal('verified');
    write('week.txt', 'constructor');
    expect((await wordgames('wordlink junior --spell week.txt')).stdout).to.not.include(
      'native code',
    );
  });

  it('holds a game of format 2 to its own rules', async () => {
    const asFormat2 = async (...args) => {
      const [start, ...rest] = (await spell(...args)).records;
      return statusOf([{ ...start, format: 2, sentences: undefined }, ...rest]);
    };
    expect(await asFormat2(WEEK, { said: ['sed'] })).to.equal('verified');
    expect(await asFormat2(WEEK, { said: ['sai’d'] })).to.equal('mismatch');
    expect(await asFormat2(['Monday'])).to.equal('invalid');
  });

  it("gives each group its own words, and everyone else the plain file's", async () => {
    write('class.csv', 'Name,Group\nA,Red\nB,Blue Table\nC,green\nD,\n');
    for (const name of ['red', 'blue', 'a=b']) write(`${name}.txt`, name.replace('=', ''));
    const lists = ['RED=red.txt', 'blue table=blue.txt', 'a=b.txt'].flatMap((list) => [
      '--spell',
      list,
    ]);
    const asked = [];
    for (const name of 'ABCD') {
      const options = ['--class', 'class.csv', '--name', name, '--json', ...lists];
      asked.push(...(await wordgames(['wordlink', 'junior', ...options])).records[0].spell);
    }
    expect(asked).to.eql(['red', 'blue', 'ab', 'ab']);
  });

  it('starts a new chain where no easy word links', async () => {
    const { records } = await spell(['jam', 'queen']);
    expect(records.map(({ player, next }) => [player, next?.letter])).to.eql([
      [undefined, null],
      [1, null],
      [1, undefined],
      [undefined, undefined],
    ]);
    expect(await statusOf(records)).to.equal('verified');
  });

  it('is not ended by a try that looks like a command', async () => {
    const { records } = await spell(['quite', 'buy', 'help'], { quite: ['quit'], buy: ['bye'] });
    expect(records.at(-1).reason).to.equal('goal');
    expect((await spell(['elephant'], { elephant: ['stop'] })).records.at(-1).reason).to.equal(
      'quit',
    );
  });

  it('asks ten words of a longer list, or --goal of them', async () => {
    const long = [...'abcdefghijkl'].map((letter) => `z${letter}`);
    const sizes = async (options) => (await spell(long, {}, options)).records[0].spell.length;
    expect([await sizes(''), await sizes('--goal 3'), await sizes('--goal 99')]).to.eql([
      10, 3, 12,
    ]);
  });

  for (const [what, forge] of Object.entries({
    'a word that is not on the list': (records) => (records[0].focus = WEEK.slice(1)),
    'another order': (records) => records[0].spell.reverse(),
    'a link that does not join': (records) => (records[0].links[0] = records[2].word = 'zoo'),
    'two words that are spelt alike': (records) => records[0].focus.unshift('Said'),
    'no links': (records) => delete records[0].links,
    'a miss passed off as right': (records) => (records[1].word = 'sed'),
    'a cue of no kind': (records) => (records[1].cue = 'guessed'),
  })) {
    it(`does not verify with ${what}`, async () => {
      const { records } = await spell(WEEK);
      expect(await statusOf(records)).to.equal('verified');
      forge(records);
      expect(await statusOf(records)).to.be.oneOf(['mismatch', 'invalid']);
    });
  }

  for (const [options, cause] of [
    ['--spell empty.txt', 'no word'],
    ['--spell week.txt --focus week.txt', 'together'],
    ['--spell week.txt --retries 2', 'together'],
    ['--spell week.txt --players 2', 'together'],
    ['--spell week.txt --class missing.txt', 'no such file'],
    ['--spell week.txt --class twice.txt', 'line 3: "a" is on line 1 too'],
    ['--spell week.txt --class empty.txt', 'no names'],
    ['--spell red=week.txt', 'the group "red", which the class lacks. Give --class'],
    ['--spell rde=week.txt --class groups.txt', 'Its groups are "red"'],
    ['--spell red=week.txt --class groups.txt', 'No words are given for "B"'],
    ['--spell week.txt --spell class.txt', 'twice for everyone'],
    ['--spell week.txt --class class.txt --json', '--name'],
    ['--spell week.txt --class class.txt --name Pupl1', 'Did you mean Pupil1?'],
  ]) {
    it(`refuses ${options} before play`, async () => {
      for (const [name, text] of Object.entries({
        week: 'cat',
        empty: '\n',
        class: 'Pupil1',
        groups: 'Name\tGroup\nA\tRed\nB\t\n',
        twice: 'A\nB\nC = a',
      })) {
        write(`${name}.txt`, text);
      }
      const { status, stdout, stderr } = await wordgames(`wordlink junior ${options}`, ['cat']);
      expect([status, stdout]).to.eql([2, '']);
      expect(stderr).to.include(cause);
    });
  }
});

describe('the plan of a spelling game', () => {
  const words = described(loadBuiltIn(ENGLISH_1));
  const plan = (list, earlier, goal, seed) =>
    planSpelling({ words: list, results: Object.entries(earlier) }, { goal, seed }, words);

  it('starts at most one new chain on average, and links by familiar words that give none away', () => {
    const plans = spellingPlans(200);
    const links = plans.flatMap((each) => each.links);
    expect(links.filter((link) => link === null).length / plans.length).to.be.at.most(1);
    expect(links.filter((link) => link && !familiarWords().has(link))).to.eql([]);
    const overlaps = (word, link) =>
      link && word.length > 2 && (link.includes(word) || word.includes(link));
    expect(
      plans.filter((each) =>
        each.spell.some((word) => each.links.some((link) => overlaps(word, link))),
      ),
    ).to.eql([]);
  });

  it('puts first the words that are not yet right, and of a long list those never tried', () => {
    const earlier = { because: 'right', girl: 'copied', said: 'right' };
    for (const seed of '12345') {
      expect(plan(WEEK, earlier, 10, seed).spell.slice(0, 2)).to.have.members(['girl', 'when']);
      expect(plan(WEEK, earlier, 1, seed).spell).to.eql(['when']);
    }
  });
});

describe('a word that sounds like another', () => {
  const sounds = (word) => soundsLikeAnother(word);

  it('may do so only where no final r is said, or by its apostrophe', () => {
    const words = "saw sore father farther paw pour sauce source it's its they're dog's Mr I";
    expect(words.split(' ').filter((word) => !sounds(word))).to.eql([]);
  });

  it('is not every word with a short o', () => {
    expect(['hot', 'moss', 'pot', 'shop', 'Monday', "don't"].filter(sounds)).to.eql([]);
  });
});

describe('the marks on a miss', () => {
  const SIGNS = {
    right: (letter) => letter,
    wrong: (letter) => letter.toUpperCase(),
    gap: () => '_',
  };
  for (const [typed, word, marked] of [
    ['sed', 'said', 'sEd'],
    ['wen', 'when', 'w_en'],
    ['hows', 'house', 'hoWs_'],
    ['saiid', 'said', 'saiId'],
    ['xyz', 'cat', 'XYZ'],
    ['at', 'that', '_at'],
  ]) {
    it(`are ${marked} for ${word}`, () => {
      expect(
        markLetters(typed, word)
          .map(({ letter, mark }) => SIGNS[mark](letter))
          .join(''),
      ).to.equal(marked);
    });
  }
});
