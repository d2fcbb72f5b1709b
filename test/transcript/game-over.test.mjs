import { expect } from 'chai';
import { setUpLineWord } from '#src/games/lineword/rules/setup';
import { setUpWordLink } from '#src/games/wordlink/rules/setup';
import { described } from '#src/words/description';
import { Dictionary } from '#src/words/dictionary';

const wordLink = (dictionary) =>
  setUpWordLink({ level: 1, retries: 0, opponent: 'input' }, described(dictionary));

describe('a game, in any order of calls,', () => {
  const dictionary = Dictionary.fromLevels(['cat', 'gusty'], []);

  it('keeps its winner against a late resignation or stop', () => {
    const recorded = wordLink(dictionary);
    recorded.play({ action: 'word', text: 'cat' });
    expect(() => recorded.play({ action: 'resign' })).to.throw('over');
    expect(() => recorded.game.stop('interrupted')).to.throw('over');
    expect(recorded.end.winner).to.equal(1);
  });

  it('scores no word after a quit', () => {
    const recorded = setUpLineWord(
      { seed: '42', seconds: null, clock: 'script' },
      described(dictionary),
    );
    recorded.play({ action: 'quit', at: 0 });
    expect(() => recorded.play({ action: 'word', text: 'gusty', at: 0 })).to.throw('over');
    expect(recorded.game.score).to.equal(0);
  });

  it('keeps its own words when one is inserted, and the next game has the new one', () => {
    const before = wordLink(dictionary);
    expect(before.game.chain.playable()).to.eql(['cat', 'gusty']);
    const after = wordLink(dictionary.changed([['cow', 1]]));
    expect([before, after].map(({ game }) => game.chain.playable().includes('cow'))).to.eql([
      false,
      true,
    ]);
  });
});
