import { expect } from 'chai';
import { JUNIOR_DEFAULTS } from '#src/games/wordlink/computer/moves';
import { ChildGame } from '#src/games/wordlink/view/child-game';
import { PICK } from '#src/games/wordlink/view/child-view';
import {
  instructionFor,
  keyToPress,
  nudgeFor,
  reactionTo,
  withKey,
} from '#src/games/wordlink/view/coach';
import { pictureOf } from '#src/words/child-words';
import { described } from '#src/words/description';
import { Dictionary } from '#src/words/dictionary';
import { drive } from '../support/presenting.mjs';

/** The computer answers `cat` with `tree`, and `egg` with `goat`. */
const WORDS = described(Dictionary.fromLevels(['cat', 'tree', 'egg', 'goat'], []));
const card = (word) => ({ word, picture: pictureOf(word) });

/** Gives a function that sends lines to a new game, and gives its view. */
function open(terms, canHear = () => true) {
  const game = new ChildGame({ ...JUNIOR_DEFAULTS, seed: '1', ...terms }, WORDS, canHear);
  const act = drive(game, game);
  return (...lines) => {
    act(...lines);
    return game.view();
  };
}

describe("a child's view of free play", () => {
  it('greets the child, in plain data', () => {
    const view = open({ name: 'Pupil' })();
    expect(view).to.include({ greeting: "Hi, Pupil! Let's play WordLink!", goal: 10 });
    expect(view).to.include({ step: 'choose', who: undefined, letter: null, fitsFocus: false });
    expect(structuredClone(view)).to.eql(view);
  });

  it("tells of a right word, and then of the computer's", () => {
    const enter = open({ focus: ['egg'] });
    expect(enter('cat')).to.deep.include({
      success: { ...card('cat'), praise: 'Yes!', count: 1 },
      reply: card('tree'),
      letter: 'e',
      fitsFocus: true,
    });
    expect(enter('egg').success.praise).to.include('word of the week');
  });

  it("gives a clue and then its answer, afresh in each player's turn", () => {
    const enter = open({ opponent: 'input' });
    expect(enter('cat', '/hint')).to.deep.include({
      step: 'clue',
      asked: card('tree'),
      shown: 't',
    });
    expect(enter('/hint')).to.include({ step: 'copy', shown: 'tree' });
    expect(enter().who.name).to.equal('Player 2');
    expect(enter('tree', '/hint').step).to.equal('clue');
  });

  it('hints at a picked picture twice, and then at another word', () => {
    const words = described(Dictionary.fromLevels(['cat', 'dog'], []));
    for (const picked of ['cat', 'dog']) {
      const game = new ChildGame({ ...JUNIOR_DEFAULTS, seed: '1' }, words, () => true, {
        stickers: [],
      });
      const act = drive(game, game);
      const hinted = [PICK + picked, '/hint', '/hint'].map((line) => {
        act(line);
        return game.view().asked.word;
      });
      expect(hinted).to.eql([picked, picked, picked === 'cat' ? 'dog' : 'cat']);
    }
  });

  it('meets a slip with spellings, and offers help at the second of a turn', () => {
    const enter = open({ opponent: 'input' });
    expect(enter('kat').slip).to.include({ cause: 'unknown-word', offersHelp: false });
    const { offersHelp, suggestions } = enter('kat').slip;
    expect([offersHelp, suggestions[0]]).to.eql([true, card('cat')]);
    expect(enter('cat', 'egg').slip).to.include({
      cause: 'wrong-letter',
      offersHelp: false,
      triesLeft: undefined,
    });
  });

  it('is told in the page by a text and a voice, which says a letter as a capital', () => {
    const enter = open();
    const told = (view) => [
      instructionFor(view).text,
      reactionTo(view),
      instructionFor(view).speech[0],
    ];
    expect(told(enter('cat'))).to.eql([
      'Spell a word that starts with\u00a0e.',
      ['Yes! cat!', 'A new sticker!', 'My word is tree.'],
      'Spell a word that starts with the letter E.',
    ]);
    expect(told(enter('/hint', 'goat'))).to.eql([
      'Check the first letter. Can you spell it?',
      ['Check the first letter.'],
      'Can you spell egg?',
    ]);
    expect(told(enter('/hint'))).to.eql(['Copy it!', [], 'egg']);
    expect(nudgeFor(enter())).to.include('glowing keys');
  });

  it('has the key glow that mends the word, goes on with it or sends it', () => {
    const enter = open();
    const keysAfter = (view, drafts, isStuck) =>
      drafts.map((draft) => keyToPress(view, draft, isStuck));
    expect(keysAfter(enter('cat'), ['', 'g', 'e'])).to.eql(['e', 'Backspace', null]);
    expect(keysAfter(enter(), ['e', 'egg'], true)).to.eql(['?', 'Enter']);
    expect(keysAfter(enter('/hint'), ['eg', 'egg'])).to.eql([null, 'Enter']);
    expect(keysAfter(enter('/hint'), ['e', 'ex', 'egg'])).to.eql(['g', 'Backspace', 'Enter']);
  });

  it('takes only letters from the keys', () => {
    const view = open()();
    expect([..."É' 1"].map((key) => withKey('caf', key, view))).to.eql([
      'cafe',
      'caf',
      'caf',
      'caf',
    ]);
  });

  it('counts the tries that are left where slips are counted', () => {
    const enter = open({ retries: 1 });
    expect(enter('qqq').slip).to.include({ triesLeft: 1, offersHelp: false });
    const { slip, end } = enter('qqq');
    expect([slip.triesLeft, end.sentences]).to.eql([undefined, ['Thanks for playing!']]);
  });

  it('ends with what was spelt and what is left, and then takes nothing', () => {
    const enter = open({ goal: 1, focus: ['cat', 'zoo'] });
    expect(enter('cat').end).to.eql({
      isWin: true,
      sentences: ['You win! Well done!'],
      words: [card('cat')],
      stickers: [card('cat')],
      practise: [card('zoo')],
    });
    expect(enter('/hint', '/quit').moves).to.equal(1);
  });
});

describe("a child's view of spelling", () => {
  const WEEK = { focus: ['cat', 'once'], spell: ['cat', 'once'], links: [null] };

  it('shows a word that cannot be heard until it is covered, and takes no try before that', () => {
    const enter = open(WEEK, () => false);
    expect(enter('/hint')).to.include({ step: 'look', shown: 'cat', moves: 0 });
    expect(enter('cat')).to.include({ step: 'spell', shown: '', moves: 0 });
    expect(reactionTo(enter('cat'))).to.eql(['Yes!', 'A new sticker!']);
    expect(reactionTo(enter(''))).to.eql([]);
  });

  it('gives no letter away by a glowing key, and takes marks that the word does not have', () => {
    const view = open(WEEK)();
    expect(['', 'c', 'k'].map((draft) => keyToPress(view, draft, false))).to.eql([
      null,
      null,
      null,
    ]);
    expect([...'’ 1'].map((key) => withKey('cat', key, view))).to.eql(["cat'", 'cat ', 'cat']);
  });

  it('keeps the asked word out of its own instructions, and lists it to practise after a miss', () => {
    const enter = open(WEEK);
    expect(instructionFor(enter('cat', 'wuns')).text).to.equal('Not yet! Try ... more.');
    expect(enter('once').end).to.deep.include({ words: [card('cat')], practise: [card('once')] });
  });
});
