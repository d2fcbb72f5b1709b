import { chmodSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'chai';
import { Random } from '#src/core/random';
import {
  answerOf,
  dateOf,
  HINT_COPIER,
  IMPROVER,
  listOfWeek,
  REPEATER,
} from '../../scripts/seeded-class.mjs';
import { until } from '../support/until.mjs';
import { linesOf, read, recordsOf, wordgames, write } from '../support/sandbox.mjs';
import { KEYS, KINDS, useTerminals } from '../support/terminal.mjs';
import { needs } from '../support/tools.mjs';

const SPELL = 'wordlink junior --spell week.txt --seed 1';
const PROMPT = /\n>\s*$/;
const savedMoves = () => recordsOf(read('home/games.jsonl')).filter(({ player }) => player === 1);
/** The word that stands by itself on the screen, if one does. */
const shownOn = ({ text }) => /^ {4}(?:\S+ +)?([a-z]{2,})$/m.exec(text)?.[1];

/** Types, and waits for the screen to be drawn anew. */
async function answer(terminal, keys, awaited) {
  const before = terminal.output.length;
  terminal.type(keys);
  await terminal.until(({ output }) => output.includes('\x1b[3J', before));
  await terminal.settled();
  await terminal.until(awaited);
}

describe('wordlink junior --spell at a terminal', () => {
  const terminals = useTerminals();

  async function begin(options, { kind = 'simulated', env, awaited = 'cover it' } = {}) {
    const terminal = terminals[kind](`${SPELL} ${options}`, { env });
    await terminal.until(() => terminal.text.includes('Press a key') && terminal.isRaw);
    expect(terminal.text).to.include(read('week.txt').split('\n')[0]);
    await answer(terminal, 'x', awaited);
    return terminal;
  }

  for (const [kind, title] of Object.entries(KINDS)) {
    it(`shows a word, covers it, marks a miss, and then has it copied: ${title}`, async () => {
      write('week.txt', 'when');
      const terminal = await begin('', { kind });
      expect(shownOn(terminal)).to.equal('when');
      await answer(terminal, 'when\r', PROMPT);
      expect(terminal.text).to.not.include('when');
      await answer(terminal, 'wen\r', /w _ e n\n +✓ \? ✓ ✓[^]*\n>\s*$/);
      expect(terminal.text).to.not.include('when');
      await answer(terminal, 'whn\r', /Copy it[^]*\n>\s*$/);
      await answer(terminal, `${shownOn(terminal)}\r`, 'Play again?');
      expect(terminal.text).to.match(/^You finished!\n\nWords to practise: when\./);
      expect(savedMoves().map(({ word, cue }) => `${word} ${cue}`)).to.eql([
        'wen seen',
        'whn seen',
        'when seen',
      ]);
    });
  }

  it('does not spell the word in its own sentences', async () => {
    write('week.txt', 'stop');
    const terminal = await begin('');
    await answer(terminal, '\r', PROMPT);
    expect(terminal.text).to.not.match(/stop/i);
  });

  describe('with a voice', () => {
    const heard = () => (existsSync('heard.txt') ? linesOf(read('heard.txt')) : []);
    function voice(script = 'echo "$3" >> heard.txt') {
      needs('shell scripts');
      write('voices/say', `#!/bin/sh\n${script}\n`);
      chmodSync('voices/say', 0o755);
      return { PATH: resolve('voices') };
    }

    it('says the word and never shows it, and Enter says it again for free', async () => {
      write('week.txt', 'rabbit');
      const terminal = await begin('--speak', { env: voice(), awaited: PROMPT });
      const since = terminal.output.lastIndexOf('\x1b[3J');
      await answer(terminal, '\r', PROMPT);
      await until(() => heard().length === 2);
      expect(terminal.output.slice(since)).to.include('🐇').and.not.include('rabbit');
      await answer(terminal, `${heard()[1]}\r`, 'Every word was right first time!');
      expect(savedMoves().map(({ cue }) => cue)).to.eql(['heard']);
    });

    for (const [why, word, script] of [
      ['sounds like another', 'their', undefined],
      ['the voice fails to say', 'rabbit', 'exit 1'],
    ]) {
      it(`shows a word that ${why}`, async () => {
        write('week.txt', word);
        const terminal = await begin('--speak', { env: voice(script) });
        expect(shownOn(terminal)).to.equal(word);
        await answer(terminal, ' ', PROMPT);
        await answer(terminal, `${word}\r`, 'You finished');
        expect(savedMoves().map(({ cue }) => cue)).to.eql(['seen']);
      });
    }
  });

  it("goes on for the class whatever a pupil answers, and shows nobody the last pupil's words", async () => {
    write('week.txt', 'rabbit');
    write('class.txt', 'Pupil A\nPupil B');
    const terminal = await begin('--class class.txt', { awaited: 'Type your number' });
    terminal.type('n\r/quit\rbye\r3\r0\rPupil\r');
    await terminal.until(({ text }) => text.split('Find your name').length === 7);
    for (const [name, line] of [
      ['2', '/quit'],
      ['pupil a', 'rabbit'],
    ]) {
      await answer(terminal, `${name}\r`, 'cover it');
      await answer(terminal, '\r', PROMPT);
      await answer(terminal, `${line}\r`, 'next player');
      await answer(terminal, 'n\r', 'Type your number');
      expect(terminal.text).to.not.include('rabbit');
    }
    terminal.type(KEYS.ctrlD);
    expect(await terminal.exited).to.equal(0);
    expect(recordsOf(read('home/games.jsonl')).flatMap(({ name }) => name ?? [])).to.eql([
      'Pupil B',
      'Pupil A',
    ]);
  });

  it('asks first what this pupil has not got right, under any spelling of their name, unless it is piped', async () => {
    write('week.txt', 'rabbit\nsaid\ngirl');
    write('class.txt', 'Pupil1 = Pupl');
    const asked = [];
    for (const options of [
      '--name Pupl',
      '--name Pupil1 --class class.txt',
      '--name pupl --class class.txt',
    ]) {
      const terminal = await begin(`--goal 1 ${options}`);
      asked.push(shownOn(terminal));
      await answer(terminal, '\r', PROMPT);
      await answer(terminal, `${asked.at(-1)}\r`, 'Play again?');
      await terminal.dispose();
    }
    expect(asked).to.have.members(['rabbit', 'said', 'girl']);
    expect((await wordgames(`${SPELL} --goal 1 --name Pupl --json`)).records[0].spell).to.eql([
      asked[0],
    ]);
  });

  it('gives a report whose every cell is what pupils did who know only the screen', async () => {
    const names = [IMPROVER, HINT_COPIER, REPEATER];
    write('class.txt', [...names, 'Pupil 11'].join('\n'));
    const diaries = new Map(names.map((name) => [name, new Map()]));
    for (const week of [0, 1, 2]) {
      write('week.txt', listOfWeek(week).join('\n'));
      const terminal = await begin(`--class class.txt --date ${dateOf(week, 0)}`, {
        awaited: 'Type your number',
      });
      for (const name of names) {
        const pupil = { name, week, random: new Random(`${name} ${week}`) };
        await answer(terminal, `${name}\r`, 'cover it');
        while (terminal.text.includes('cover it')) {
          const word = shownOn(terminal);
          const lines = [];
          await answer(terminal, '\r', PROMPT);
          while (lines.at(-1) !== word) {
            lines.push(answerOf(pupil, word, shownOn(terminal) === word));
            await answer(terminal, `${lines.at(-1)}\r`, /\n>\s*$|cover it|next player/);
          }
          const typed = [
            ...(diaries.get(name).get(word)?.typed ?? []),
            ...lines.filter((line) => line !== word && line !== '?'),
          ];
          const result = lines.includes('?')
            ? 'copied'
            : (['right', 'corrected'][lines.length - 1] ?? 'copied');
          diaries.get(name).set(word, { word, result, typed });
        }
        await answer(terminal, '\r', 'Type your number');
      }
      await terminal.dispose();
    }
    const { records } = await wordgames('report --class class.txt --json');
    for (const name of names) {
      const lists = [2, 1, 0].map((week) => ({
        date: dateOf(week, 0),
        words: listOfWeek(week)
          .sort()
          .map((word) => diaries.get(name).get(word)),
      }));
      expect(records.find((record) => record.name === name).wordlink.lists, name).to.eql(lists);
    }
    const all = [...diaries.values()].flatMap((diary) => [...diary.values()]);
    expect(new Set(all.map(({ result }) => result)).size).to.equal(3);
    expect(all.flatMap(({ typed }) => typed)).to.include.members(['sad', 'sed']);

    const { lines } = await wordgames('report --class class.txt');
    const { stdout: html } = await wordgames('report --class class.txt --html');
    const SIGNS = { right: '✓', corrected: '~', copied: 'C' };
    for (const [name, diary] of diaries) {
      const results = listOfWeek(2)
        .sort()
        .map((word) => diary.get(word).result);
      const right = results.filter((result) => result === 'right').length;
      const inText = lines
        .filter((line) => line.startsWith(`  ${name} `))
        .join(' ')
        .match(/(?<= )[✓~C·](?= |$)/g);
      expect(inText, name).to.eql(results.map((result) => SIGNS[result]));
      const [row] = new RegExp(`<bdi>${name}</bdi></a></th>.*?</tr>`).exec(html);
      expect(row.match(/(?<=aria-label=")\w+/g)).to.eql(results);
      const [page] = new RegExp(`-title"><bdi>${name}</bdi>[^]*?</section>`).exec(html);
      expect(page).to.include(`14 Dec 2026: ${right} of 10 right first time`);
      expect(page.includes('Spelling well') && right < 8, name).to.equal(false);
    }
    expect(records[3]).to.eql({ type: 'player', name: 'Pupil 11', wordlink: null, lineword: null });
  });
});
