import { expect } from 'chai';
import { startWordLink } from '#src/index';
import { familiarWords, isSayable, pictureOf } from '#src/words/child-words';
import { playAsChild } from '../../scripts/child-model.mjs';
import { drawFocus } from '../../scripts/child-model.mjs';
import { shareOf, wordsTold } from '../../scripts/junior-figures.mjs';
import { useSandbox, wordgames, write } from '../support/sandbox.mjs';

const SEEDS = [1, 2, 3, 4, 5, 6];

/** The different replies to `cat`, over several seeds. */
async function repliesOn(list, options = '') {
  write('words.txt', `cat ${list}`.replaceAll(' ', '\n'));
  const replies = new Set();
  for (const seed of SEEDS) {
    const command = `wordlink play --opponent friendly --dict words.txt --seed ${seed} --json`;
    replies.add((await wordgames(`${command} ${options}`, ['cat'])).records[2].word);
  }
  return [...replies];
}

describe('the friendly opponent', () => {
  useSandbox();

  it('says familiar and varied words, many with a picture, and offers only what is fit to say', async () => {
    const { said, offered } = await wordsTold(40);
    expect(new Set(said).size).to.be.above(200);
    expect(shareOf(said, (word) => familiarWords().has(word))).to.be.above(0.97);
    expect(shareOf(said, pictureOf)).to.be.above(0.25);
    expect(shareOf(said, (word) => /[ijkquvxyz]$/.test(word))).to.be.below(0.02);
    expect(offered).to.have.length.above(100);
    expect([...said, ...offered].filter((word) => !isSayable(word))).to.eql([]);
  });

  it('leads to a focus word in most turns', async () => {
    const leads = [];
    for (let seed = 0; seed < 20; seed++) {
      const focus = drawFocus(seed, 10);
      const game = startWordLink({
        opponent: 'friendly',
        seed: `${seed}`,
        dict: 'english',
        level: 2,
        goal: 10,
        focus,
      });
      for (let word = focus[0]; word && game.next; leads.push(word !== undefined || !game.next)) {
        game.play(word);
        word = focus.find((own) => own[0] === game.next?.letter && !game.chain.includes(own));
      }
    }
    expect(shareOf(leads, Boolean)).to.be.at.least(0.85);
  });

  it('repeats a game from its seed', async () => {
    const play = (seed) => playAsChild(1, ['junior', '--seed', seed]);
    expect(await play('a')).to.eql(await play('a'));
    expect((await play('a')).slice(1)).to.not.eql((await play('b')).slice(1));
  });

  it("prefers what is familiar on a user's list, and plays what there is", async () => {
    expect(await repliesOn('tiger tenor rabbit')).to.eql(['tiger']);
    expect(await repliesOn('tenor rabbit')).to.eql(['tenor']);
  });

  it('says an unfit word only when it has no other', async () => {
    expect(await repliesOn('thief tenor fox')).to.eql(['tenor']);
    expect(await repliesOn('thief fox')).to.eql(['thief']);
  });

  it('leaves the child a word, now and in the next round', async () => {
    expect(await repliesOn('tiger tenon nut')).to.eql(['tenon']);
    expect(await repliesOn('tiger rub box tenon nap')).to.eql(['tenon']);
  });

  it('leaves the focus words to the child, and leads to them', async () => {
    write('week.txt', 'ten\npig');
    expect(await repliesOn('top tiger rub nut', '--focus week.txt')).to.eql(['top']);
  });

  it('leads first to the letter that is hardest to reach', async () => {
    write('week.txt', 'bed\nred');
    expect(await repliesOn('tub tiger', '--focus week.txt')).to.eql(['tub']);
  });
});

describe('hints and spellings in wordlink play', () => {
  useSandbox();
  const play = async (list, lines, options = '') => {
    write('words.txt', list.replaceAll(' ', '\n'));
    return (await wordgames(`wordlink play --dict words.txt --retries 3 ${options}`, lines)).stdout;
  };

  it('keep back an unfit word, even a winning one', async () => {
    const stdout = await play('kill kite egg', ['/hint', 'kil']);
    expect(stdout).to.match(/how about "(egg|kite)"/);
    expect(stdout).to.not.include('"kill"');
  });

  it('give an unfit word that is a focus word, or the only one', async () => {
    write('week.txt', 'kill');
    const told = /how about "kill"[^]*Did you mean "kill"/;
    expect(await play('kite egg', ['/hint', 'kil'], '--focus week.txt')).to.match(told);
    expect(await play('kill', ['/hint', 'kil'])).to.match(told);
  });

  it("use the child's speller, in the text only", async () => {
    expect(await play('sad said seed', ['sed'])).to.include('Did you mean "said"?');
    expect(await play('sad said seed', ['sed'], '--json')).to.not.include('said"]');
  });
});
