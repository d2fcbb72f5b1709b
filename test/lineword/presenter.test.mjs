import { expect } from 'chai';
import { lineWordMoveMaker, setUpLineWord } from '#src/games/lineword/rules/setup';
import { BoardPresenter } from '#src/games/lineword/view/board';
import { lookBack, viewEnding } from '#src/games/lineword/view/ending';
import { ENGLISH_1, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';
import { lineWord } from '../reports/games.mjs';
import { drive } from '../support/presenting.mjs';

/** Seed 42 opens with TYSUG and then TIYCP. */
const setUp = (terms) =>
  setUpLineWord(
    { seed: '42', seconds: 180, clock: 'real', ...terms },
    described(loadBuiltIn(ENGLISH_1)),
  );
const letters = (text) => [...text].map((character) => ({ kind: 'letter', character }));
const tile = (place) => ({ kind: 'tile', tile: place });

describe("the presenter of LineWord's board", () => {
  function open(terms) {
    const recorded = setUp(terms);
    const clock = { now: 0 };
    const presenter = new BoardPresenter(recorded, { start: ['Tap.'], answers: ['Swipe.'] });
    const view = () => presenter.view(clock.now);
    const draft = () =>
      view()
        .draft.map(({ letter }) => letter)
        .join('');
    const states = () =>
      view()
        .tiles.map(({ state }) => state[0])
        .join('');
    const moveMaker = lineWordMoveMaker(recorded, () => clock.now);
    const send = drive(presenter, { recorded, moveMaker });
    const act = (...intents) => send(...intents.map((one) => (one.kind ? one : { kind: one })));
    const enter = (word) => act(...letters(word), 'submit');
    return { clock, presenter, view, draft, states, act, enter };
  }

  it('starts with one open row, in plain data', () => {
    const { view, states } = open();
    expect(states()).to.equal('o'.repeat(5) + 'l'.repeat(20));
    expect(view()).to.deep.include({
      score: 0,
      found: [],
      answers: null,
      message: { tone: 'info', lines: ['Tap.'] },
    });
    expect(structuredClone(view())).to.eql(view());
  });

  it('edits one word by keys and by tiles', () => {
    const { act, draft, states, view } = open();
    act(tile(4), ...letters('Ú1 t'), tile(2));
    expect([draft(), states().slice(0, 5)]).to.eql(['guts', 'poppp']);
    act(tile(3), 'erase', ...letters('gz'));
    expect([draft(), view().warning]).to.eql(['gtgz', 'no tile for G or Z']);
    act(tile(4));
    expect([draft(), view().warning]).to.eql(['tgz', 'no tile for Z']);
    act('clear', tile(5));
    expect([draft(), view().message.lines[0]]).to.eql([
      '',
      'That row is locked. Find a word to open the next row.',
    ]);
  });

  it('lights the row that a word opens, for a moment', () => {
    const { enter, view, clock, presenter } = open({ seconds: null });
    enter('gusty');
    expect(view()).to.deep.include({ score: 2, isGlowing: true, clock: null });
    expect(view().message).to.eql({
      tone: 'good',
      lines: ['GUSTY scores 2 points. Row 2 is open!'],
    });
    expect(
      view()
        .tiles.flatMap(({ isNew, letter }) => (isNew ? letter : []))
        .join(''),
    ).to.equal('tiycp');
    clock.now = presenter.msUntilChange(0);
    expect([view().isGlowing, presenter.msUntilChange(clock.now)]).to.eql([false, Infinity]);
  });

  it('closes the window for short words after five seconds, and hurries the last ten', () => {
    const { view, clock, enter } = open();
    const at = (now) => ((clock.now = now), view());
    expect([at(5000), at(5001)].map(({ shortWords }) => shortWords.isOpen)).to.eql([true, false]);
    enter('guy');
    expect(view().message.tone).to.equal('bad');
    expect([at(169_999), at(170_000)].map((shown) => shown.clock.isHurried)).to.eql([false, true]);
  });

  it('keeps the answers up to date until they are closed, or the board is reset', () => {
    const { act, enter, view } = open();
    act('cheat');
    expect([view().answers[0], view().message.lines]).to.eql(['gusty', ['Swipe.']]);
    enter('gusty');
    act(...letters('g'), 'clear');
    expect(view().answers).to.include('guts').and.not.include('gusty');
    act('clear');
    expect(view().answers).to.equal(null);
    act('cheat', 'reset');
    expect(view()).to.deep.include({ answers: null, found: ['gusty'] });
  });

  it('warns that a lone letter is a command, and takes nothing after the end', () => {
    const { act, view, draft } = open();
    act('submit', ...letters('q'));
    expect(view().command).to.equal('quit');
    act('submit', ...letters('guts'), 'reset');
    expect([draft(), view().shortWords]).to.eql(['', null]);
  });
});

describe("the presenter of LineWord's end", () => {
  function endOf(lines, circumstances, terms) {
    const recorded = setUp(terms);
    const moveMaker = lineWordMoveMaker(recorded);
    for (const line of [...lines, 'q']) recorded.play(moveMaker.moveFor(line));
    return viewEnding(recorded, recorded.end, { isSaved: true, ...circumstances });
  }

  it('calls a score a best only if it is higher, saved and fairly won', () => {
    const headline = (...args) => endOf(...args).headline.replace('Game over. Score: 2', '');
    expect(headline(['gusty'], {})).to.equal('. That is the score to beat!');
    expect(headline(['gusty'], { best: 1 })).to.equal('. A new best! It was 1.');
    expect(headline(['gusty'], { best: 2 })).to.equal('. Your best is 2.');
    expect(headline(['gusty'], { best: 1, isSaved: false })).to.equal('. Your best is 1.');
    expect(headline(['c', 'gusty'], { best: 1 })).to.equal('. Your best is 1.');
    expect(headline(['gusty'], {}, { clock: 'script' })).to.equal('');
  });

  it('sets the score beside the best that as many words could make on the same boards', () => {
    expect(endOf(['guts', 'city'], {}).par).to.equal(
      'With 2 words, the most possible here is 8. You scored 25% of that.',
    );
    expect(endOf(['guts', 'r', 'mine'], {}).par).to.include(
      '2 words, the most possible here is 3.',
    );
    expect(endOf([], {}).par).to.equal(undefined);
  });

  it('lists the words found, and owns up to a cheat in the line to share', () => {
    const view = endOf(['c', 'gusty'], { daily: '2026-12-25' });
    expect(view.found).to.eql(['gusty']);
    expect([view.share, view.noBest].join()).to.match(/2 points.*with a cheat,You saw the answers/);
  });

  it("finds the player's best in the text of their saved games", () => {
    const saved = (moves, name) => lineWord(moves, { name }).replace('"script"', '"real"');
    const games = saved(['guts'], 'a') + saved(['gusty', 'guts'], 'b') + saved(['gusty'], 'A');
    expect(['a', 'c'].map((name) => lookBack(games, setUp({ name })).best)).to.eql([2, undefined]);
  });
});
