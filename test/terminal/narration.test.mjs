import { expect } from 'chai';
import { BOARD, useSandbox, wordgames, write } from '../support/sandbox.mjs';

describe('games told line by line', () => {
  useSandbox();

  describe('WordLink', () => {
    const CASES = [
      [
        '',
        'tea doog',
        /"doog" doesn't exist in the dictionary\. You didn't win\.\nDid you mean "dog"\?/,
      ],
      [
        '',
        'tea tea',
        /"tea" doesn't start with "d"\.\n"tea" was already used in this game\. You didn't win\./,
      ],
      [
        '',
        'zero',
        /"zero" isn't in the level 1 dictionary! It is a level 2 word\. You didn't win\./,
      ],
      ['', '/giveup', /You gave up\. You didn't win\./],
      [
        '--players 2',
        'tea /giveup',
        /P2: - tea - \/giveup\nPlayer two gave up\.\n--Player one wins!--/,
      ],
      ['', '/hint /help /quit', /how about "\w+"[^]*not a command.*\/giveup[^]*Nobody wins/],
      ['--retries 2', 'zz zz', /1 spare try[^]*last try/],
      [
        '--goal 2',
        'tea dog',
        /Say 2 words to win![^]*★☆ 1 of 2[^]*★★ 2 of 2\nThat is 2 words!\nWell done! You win\./,
      ],
      ['--max-moves 1', 'tea', /last move allowed/],
      ['--opening 2 --seed=-x', '/quit', /--seed=-x\n\w+ - \w+ - \/quit/],
    ];
    for (const [options, lines, told] of CASES) {
      it(`${options} ${lines}`, async () => {
        const { stdout } = await wordgames(
          `wordlink play --dict classic ${options}`,
          lines.split(' '),
        );
        expect(stdout).to.match(told);
      });
    }

    it("shows the computer's last word when it leaves no reply", async () => {
      write('words.txt', 'cab\nbox');
      const { stdout } = await wordgames('wordlink play --dict words.txt', ['cab']);
      expect(stdout).to.include(
        'The computer says "box".\nNo word is left that starts with "x". You didn\'t win.',
      );
    });

    it('shows the last 20 words of a long chain', async () => {
      const words = Array.from({ length: 23 }, (_, index) => 'a'.repeat(index + 1));
      write('words.txt', words.join('\n'));
      const { stdout } = await wordgames(
        'wordlink play --dict words.txt --players 2',
        words.slice(0, 21),
      );
      expect(stdout).to.include(`P2: ... - ${words.slice(1, 21).join(' - ')} - \n`);
    });
  });

  describe('LineWord', () => {
    const play = async (lines) =>
      (await wordgames(`lineword play --board ${BOARD} --clock script`, lines)).stdout;

    it('shows the board as it unlocks, and ends with a summary', async () => {
      const stdout = await play(['mar', 'c', 'r', 'q']);
      expect(stdout).to.match(
        /T I L O N {3}locked[^]*Score 0, 3:00 left > mar\nMAR scores 1 point\. Row 2 is open\.[^]*T I L O N\n/,
      );
      expect(stdout).to.match(
        /words left to find\.\n\+6 [^]*New letters[^]*Score: 1\nFound: {2}mar\nPar: .*\nMissed: \w+[^]*Seed: +marse/,
      );
    });

    it('explains every fault', async () => {
      const stdout = await play([
        'm1',
        'mamaz',
        'mar',
        '{"word":"mar","at":9000}',
        '/x',
        '{"word":"mars","at":180000}',
      ]);
      for (const text of [
        'Too short',
        'have no "1"',
        'no Z, and not enough M or A',
        'not in the dictionary',
        'already found',
        'Too slow',
        'not a command',
        'Too late',
      ]) {
        expect(stdout).to.include(text);
      }
    });
  });
});
