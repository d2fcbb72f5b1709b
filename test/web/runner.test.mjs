import { expect } from 'chai';
import { instructionFor, offersIn, reactionTo } from '#src/games/wordlink/view/coach';
import { NO_KEEPSAKES } from '#src/web/worker/keepsakes';
import { pictureOf } from '#src/words/child-words';
import { shareOf, wordsInPage } from '../../scripts/junior-figures.mjs';
import { beginGame } from '../../scripts/page-games.mjs';
import { runnerOf } from '../support/page.mjs';
import { linesOf, recordsOf, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { spell } from '../support/spelling.mjs';

const WEEK = 'said\nfrog\nthey\nsun\n';

describe("the games in the page's worker", () => {
  useSandbox();

  it('make the records that the terminal makes', async () => {
    write('week.txt', WEEK);
    const runner = await runnerOf('--spell week.txt');
    const commands = {
      spell: 'wordlink junior --spell week.txt',
      lineword: 'lineword play --clock real',
    };
    const steady = (text) =>
      recordsOf(text).map((record) => ({ ...record, at: 0, date: 0, cue: 0, id: 0 }));
    for (const [mode, command] of Object.entries(commands)) {
      const game = beginGame(runner, { mode, name: 'Ann' }).enter('guts').enter('zzz');
      if (mode === 'lineword') game.act('cheat', 'reset', 'quit');
      else game.win();
      const moves = recordsOf(game.text)
        .filter(({ type, player = 1 }) => type === 'move' && player === 1)
        .map(({ action, word }) => JSON.stringify({ action, word }));
      const { stdout } = await wordgames(`${command} --seed 42 --name Ann --json`, moves);
      expect(steady(game.text), mode).to.eql(steady(stdout));
    }
  });

  it('go on after any move as if never stopped, and replay if they are not taken up', async () => {
    write('week.txt', WEEK);
    const runner = await runnerOf('--spell week.txt');
    for (const mode of ['wordlink', 'friend', 'spell']) {
      const whole = beginGame(runner, { mode }).enter('zzz').win().text;
      let game = beginGame(runner, { mode }).enter('zzz');
      while (!game.view.end) {
        expect((await wordgames('replay', game.text + game.ifInterrupted)).status).to.equal(0);
        // A game for two does not record its seed, so the same one is needed to get the same hints.
        const seed = mode === 'friend' ? '42' : 'another';
        game = beginGame(runner, { mode, seed, resume: game.text }).copy();
      }
      expect(game.text, mode).to.equal(whole);
    }
  });

  it("ask first for the word that a pupil's latest game got wrong, however the games are stored", async () => {
    write('week.txt', WEEK);
    const runner = await runnerOf('--spell week.txt');
    const missing = async (word, date) =>
      (await spell(linesOf(WEEK), { [word]: ['zzz'] }, `--name Ann --date ${date}`)).stdout;
    const games = [await missing('frog', '2026-12-21'), await missing('sun', '2026-12-22')];
    for (const history of [games.join(''), games.toReversed().join('')]) {
      const { text } = beginGame(runner, { mode: 'spell', name: 'Ann', history });
      expect(recordsOf(text)[0].spell[0]).to.equal('sun');
    }
  });

  it('refuse to go on with a game that would now be played otherwise', async () => {
    const runner = await runnerOf();
    const { text, view } = beginGame(runner, { mode: 'wordlink' }).enter('cat');
    const resume = text.replace(`"${view.chain[1].word}"`, '"tuba"');
    expect(beginGame(runner, { mode: 'wordlink', resume })).to.equal(undefined);
    expect(beginGame(runner, { mode: 'lineword', resume: text })).to.equal(undefined);
    const daily = beginGame(runner, { mode: 'daily' }).enter('zzz').text;
    expect(beginGame(runner, { mode: 'daily', resume: daily, date: '2026-12-26' })).to.equal(
      undefined,
    );
  });

  it('end a board when the real time is up, whatever is sent after that', async () => {
    const runner = await runnerOf();
    const { text } = beginGame(runner, { mode: 'lineword' }).enter('gusty');
    const game = beginGame(runner, { mode: 'lineword', resume: text }, { now: 179_000 });
    expect([game.view.clock.msLeft, game.view.score, game.staleInMs]).to.eql([1000, 2, 1000]);
    expect(game.view.message.lines).to.eql(['The clock ran on while you were away.']);
    game.device.now = 3_600_000;
    expect(recordsOf(game.enter('city').text).at(-1)).to.include({ reason: 'time-up', score: 2 });
    expect(game.view.ending.bestMissed[0]).to.equal('styptic');
    expect((await wordgames('replay', game.text)).status).to.equal(0);
  });

  it("say when today's board was played before, and then set no best", async () => {
    const runner = await runnerOf();
    const first = beginGame(runner, { mode: 'daily' }).act('cheat');
    const [word] = first.view.answers;
    expect(first.act('quit').view.ending.share).not.to.include('before');
    const again = (isRepeat) =>
      beginGame(runner, { mode: 'daily', isRepeat }).enter(word).act('quit').view.ending;
    expect(again(true).share).to.include('played before');
    expect(again(true).headline).not.to.match(/best|to beat/);
    expect(again(false).headline).to.include('the score to beat');
  });

  it('ask before a command, however it is given, and do nothing at a no', async () => {
    const runner = await runnerOf();
    const { device } = beginGame(runner, { mode: 'lineword' });
    const act = (...kinds) =>
      kinds.map((kind) => runner.act({ kind, character: 'q' }, device)).at(-1);
    for (const command of ['reset', 'cheat', 'quit']) {
      expect([act(command, command).view.asking, act('no').lines, act('yes').lines]).to.eql([
        command,
        '',
        '',
      ]);
    }
    expect(act('letter', 'submit').view.asking).to.equal('quit');
    expect(act('yes').view.ending).to.not.equal(null);
  });

  it('give a yardstick after a reset, and the missed words of every board', async () => {
    const runner = await runnerOf();
    const endAfter = (...commands) =>
      beginGame(runner, { mode: 'lineword' })
        .enter('guts')
        .act(...commands, 'quit').view.ending;
    const [plain, reset] = [endAfter(), endAfter('reset')];
    expect(reset.par).to.equal(plain.par);
    expect(reset.missedInAll).to.be.above(plain.missedInAll);
    expect(reset.bestMissed[0]).to.eql(plain.bestMissed[0]);
  });

  it('give a sticker once, and show it at the end', async () => {
    const runner = await runnerOf();
    const game = beginGame(runner, { mode: 'wordlink' }).enter('cat');
    expect(reactionTo(game.view)).to.include('A new sticker!');
    const { found, gaps } = runner.stickers(['cat', 'the']);
    expect(game.enter('/quit').view.end.stickers).to.eql(found).and.have.length(1);
    expect(gaps).to.have.length(4).and.not.deep.include(found[0]);
    const keepsakes = { ...NO_KEEPSAKES, words: ['cat'] };
    expect(
      beginGame(runner, { mode: 'wordlink', keepsakes }).enter('cat').view.newSticker,
    ).to.equal(undefined);
  });

  it('give two friends the same number of turns, stickers for both, and a win for both', async () => {
    const game = beginGame(await runnerOf(), { mode: 'friend' })
      .enter('cat')
      .enter('tiger');
    expect(reactionTo(game.view)).to.include('A new sticker!');
    const records = recordsOf(game.win().text);
    expect([records[0].format, records.at(-1), game.view.who.stars]).to.eql([
      3,
      { type: 'end', reason: 'goal', winner: null },
      [10, 10],
    ]);
    expect(game.view.end.isWin).to.equal(true);
    const statusOf = async (text) => (await wordgames('grade', text)).status;
    expect(await statusOf(game.text)).to.equal(0);
    for (const [from, to] of [
      ['"format":3', '"format":1'],
      ['"equalTurns":true,', ''],
      ['"winner":null', '"winner":1'],
    ]) {
      expect(await statusOf(game.text.replace(from, to)), from).to.equal(1);
    }
  });

  it('offer three pictures, and lead to the one that is tapped, also after a reload', async () => {
    const runner = await runnerOf();
    const first = beginGame(runner, { mode: 'wordlink' });
    const { choices } = first.view;
    expect(new Set(choices.map(({ picture }) => picture)).size).to.equal(3);
    expect(first.enter('/pick zebras').view.moves).to.equal(0);
    const { view, text } = first
      .enter(`/pick ${choices[2].word}`)
      .enter(`/pick ${choices[0].word}`);
    expect([view.step, view.asked]).to.eql(['clue', choices[2]]);
    const game = beginGame(runner, { mode: 'wordlink', resume: text }).copy();
    expect(game.view.success.word).to.equal(choices[2].word);
    expect(game.view.choices.map(({ word }) => word[0])).to.include(game.view.letter);
  });

  it('give the computer a picture for two words in three, and 300 words or more', () => {
    const said = wordsInPage(200);
    expect(shareOf(said, (word) => pictureOf(word))).to.be.at.least(2 / 3);
    expect(new Set(said).size).to.be.at.least(300);
  });

  it('take a word that is never said with no voice, praise or card', async () => {
    const game = beginGame(await runnerOf(), { mode: 'wordlink' }).enter('kill');
    expect([game.view.stars, reactionTo(game.view)]).to.eql([
      1,
      [`My word is ${game.view.reply.word}.`],
    ]);
    expect(game.enter('/quit').view.end.words).to.eql([]);
  });

  it("read a family's words as --spell does, within bounds, and without blocked ones", async () => {
    const runner = await runnerOf();
    const { list, notices } = runner.readWords(
      "Week 3\n1. Monday\n2. don’t - Don't run.\n3. freind\n4. sh-it",
      false,
    );
    expect(list).to.eql({
      words: ['Monday', "don't", 'freind'],
      sentences: { "don't": "Don't run." },
    });
    expect(notices.join('\n'))
      .to.include('did you mean friend?')
      .and.include('Left out 1 line')
      .and.not.include('sh-it');
    const link = runner.readWords(
      'ice cream\nhot dog\tA hot dog.\ncat\tThe shit cat.\n<b>\n',
      true,
    );
    expect(link.list).to.eql({
      words: ['ice cream', 'hot dog'],
      sentences: { 'hot dog': 'A hot dog.' },
    });
    const many = [...'abcdefghijk'].flatMap((first) =>
      [...'aeiouybcdg'].map((second) => `z${first}${second}`),
    );
    for (const [text, why] of [
      ['', 'holds no words'],
      [many.join('\n'), '100 words'],
      ['a'.repeat(10_001), '10,000 characters'],
    ]) {
      expect(runner.readWords(text, true).list).to.equal(undefined);
      expect(runner.readWords(text, true).notices.at(-1)).to.include(why);
    }
    expect(['Shit', 'big shit', 's h i t', 'Cassie'].map((name) => runner.isBlocked(name))).to.eql([
      true,
      true,
      true,
      false,
    ]);
  });

  it('tell how a child stands with a list', async () => {
    write('week.txt', 'frog\n');
    const runner = await runnerOf('--spell week.txt');
    const { text } = beginGame(runner, { mode: 'spell' }).enter('fog').enter('frog');
    expect(runner.progress(text, { words: ['Frog'] }).words[0]).to.include({ first: 'corrected' });
    expect(runner.progress(text, { words: ['toad'] })).to.equal(undefined);
  });

  it('offer spellings with pictures first, and after a hint only the hinted one', async () => {
    const game = beginGame(await runnerOf(), { mode: 'wordlink' }).enter('waterz');
    expect(offersIn(game.view)[0].word).to.equal('water');
    expect(offersIn(game.view)).to.have.length.above(1);
    const { shown } = game.enter('/hint').enter('/hint').view;
    expect(offersIn(game.enter(shown + shown.at(-1)).view).map(({ word }) => word)).to.eql([shown]);
  });

  it('record whether a word was heard or seen', async () => {
    write('week.txt', 'frog\n');
    const runner = await runnerOf('--spell week.txt');
    const cueWith = (canHear) =>
      recordsOf(beginGame(runner, { mode: 'spell' }, { canHear }).win().text)[1].cue;
    expect([true, false].map(cueWith)).to.eql(['heard', 'seen']);
  });

  it('speak of green letters only if there are some', async () => {
    write('week.txt', 'frog\n');
    const runner = await runnerOf('--spell week.txt');
    const said = (miss) =>
      instructionFor(beginGame(runner, { mode: 'spell' }).enter(miss).view).speech[0];
    expect(['fog', 'cat'].map((miss) => said(miss).includes('green'))).to.eql([true, false]);
  });

  it("ask first for the words that this device's games show a pupil to have missed", async () => {
    const words = 'ant bed cup dog egg fox gum hat ink jam kid leg mud net owl pig'.split(' ');
    write('week.txt', words.join('\n'));
    const runner = await runnerOf('--spell week.txt');
    const asked = ({ text }) =>
      recordsOf(text).flatMap(({ player, word }) => (player === 1 && word) || []);
    const first = beginGame(runner, { mode: 'spell' });
    while (!first.view.end) {
      if (first.view.step === 'look') first.enter('');
      first.enter(first.view.spoken[0]);
    }
    const second = beginGame(runner, { mode: 'spell', history: first.text }).win();
    expect([...new Set([...asked(first), ...asked(second)])]).to.have.members(words);
  });

  it("carry a dictionary of the user's own", async () => {
    write('zoo.txt', 'okapi\nibex\nxerus\n');
    const game = beginGame(await runnerOf('--dict zoo.txt'), { mode: 'wordlink' }).enter('okapi');
    expect(game.view.chain.map(({ word }) => word)).to.eql(['okapi', 'ibex']);
    expect((await wordgames('replay', game.win().text)).status).to.equal(0);
  });
});
