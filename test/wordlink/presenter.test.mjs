import { expect } from 'chai';
import { Friend } from '#src/games/wordlink/friendly';
import { JUNIOR_DEFAULTS, juniorMoveMaker } from '#src/games/wordlink/junior';
import { JuniorPresenter } from '#src/games/wordlink/presenter/junior';
import { setUpWordLink } from '#src/games/wordlink/setup';
import { described } from '#src/library/dictionaries';
import { SHELF } from '#src/library/shelf';
import { Dictionary } from '#src/words/dictionary';
import { drive, letters } from '../support/presenting.mjs';

/** The computer answers `cat` with `tree`, and `egg` with `goat`. */
const WORDS = described(Dictionary.fromLevels(['cat', 'tree', 'egg', 'goat'], []));
const card = (word) => ({ word, picture: `picture of ${word}` });

function open(terms) {
  const recorded = setUpWordLink({ ...JUNIOR_DEFAULTS, seed: '1', ...terms }, WORDS);
  const presenter = new JuniorPresenter(recorded, (word) => card(word).picture);
  const moveMaker = juniorMoveMaker(recorded, new Friend(recorded.game.chain, SHELF), '1');
  return { turn: () => presenter.turn(), ...drive(presenter, recorded, moveMaker) };
}

describe('the presenter of junior', () => {
  it('greets the child, and builds a word from letters alone', () => {
    const { first, act, turn } = open({ name: 'Pupil' });
    expect(first).to.eql({
      kind: 'welcome',
      greeting: "Hi, Pupil! Let's play WordLink!",
      goal: 10,
    });
    expect(act('submit', ...letters('C4á x'), 'erase')).to.eql([]);
    expect(turn()).to.deep.include({ who: undefined, letter: null, fitsFocus: false, draft: 'ca' });
  });

  it("tells of a right word, and then of the computer's", () => {
    const { enter, turn } = open({ focus: ['egg'] });
    expect(enter('cat')).to.eql([
      { kind: 'success', card: card('cat'), praise: 'Yes!', count: 1, goal: 10 },
      { kind: 'reply', card: card('tree') },
    ]);
    expect(turn()).to.include({ letter: 'e', fitsFocus: true, draft: '' });
    expect(enter('egg')[0].praise).to.include('word of the week');
  });

  it("gives a clue and then its answer, afresh in each player's turn", () => {
    const { act, enter, turn } = open({ opponent: 'input' });
    enter('cat');
    expect(act('help', 'help')).to.eql([
      { kind: 'clue', card: card('tree'), shown: 't' },
      { kind: 'answer', card: card('tree') },
    ]);
    expect(turn().who).to.equal('Player 2');
    act({ kind: 'choose', word: 'tree' });
    expect(act('help')[0].kind).to.equal('clue');
  });

  it('meets a slip with spellings, and offers help at the second of a turn', () => {
    const { enter } = open({ opponent: 'input' });
    expect(enter('kat')[0]).to.deep.include({ cause: 'unknown-word', offersHelp: false });
    const [second] = enter('kat');
    expect([second.offersHelp, second.suggestions[0]]).to.eql([true, card('cat')]);
    enter('cat');
    expect(enter('egg')[0]).to.include({
      cause: 'wrong-letter',
      offersHelp: false,
      triesLeft: undefined,
    });
  });

  it('counts the tries that are left where slips are counted', () => {
    const { enter } = open({ retries: 1 });
    expect(enter('qqq')[0]).to.include({ triesLeft: 1, offersHelp: false });
    expect(enter('qqq').map(({ triesLeft, cheer }) => triesLeft ?? cheer)).to.eql([
      undefined,
      'Thanks for playing!',
    ]);
  });

  it('ends with what was spelt and what is left, and then takes nothing', () => {
    const { enter, act } = open({ goal: 1, focus: ['cat', 'zoo'] });
    expect(enter('cat').at(-1)).to.deep.include({
      hasReachedGoal: true,
      cheer: 'You win! Well done!',
      spelt: [card('cat')],
      focus: { size: 2, left: ['zoo'] },
    });
    expect(act('help', 'quit')).to.eql([]);
  });
});
