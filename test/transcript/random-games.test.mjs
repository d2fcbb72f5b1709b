import Ajv from 'ajv';
import { expect } from 'chai';
import fc from 'fast-check';
import { Dictionary, formatLevelFile } from '#src/words/dictionary';
import { spells } from '../support/naive.mjs';
import { check, entriesOf, wordOf } from '../support/properties.mjs';
import { useSandbox, wordgames, write } from '../support/sandbox.mjs';

const maybe = (name, values) =>
  fc.option(
    values.map((value) => [`--${name}=${value}`]),
    { nil: [], freq: 2 },
  );
const small = (min, max) => fc.integer({ min, max });
const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
const junk = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.json(),
  fc.constantFrom('/x', '{', 'Café', '\u0301'),
);

const GAMES = {
  wordlink: {
    options: [
      fc.constantFrom(
        ['--players=2'],
        ['--opponent=first'],
        ['--opponent=random'],
        ['--opponent=perfect'],
      ),
      maybe('level', small(1, 2)),
      maybe('retries', small(0, 9)),
      maybe('goal', small(1, 6)),
      maybe('opening', small(1, 2)),
      maybe('focus', fc.constant('focus.txt')),
    ],
    commands: ['/hint', '/hint', '{"action":"hint"}', '/giveup', '/quit'],
    fits: (word, { letter }) => word.startsWith(letter ?? ''),
  },
  lineword: {
    options: [
      fc.constant(['--clock=script']),
      fc.constantFrom([], ['--untimed'], ['--seconds=20']),
      maybe('board', wordOf('aest', 25, 25)),
    ],
    commands: [
      'r',
      'c',
      '{"action":"cheat","at":7000}',
      '{"word":"tea","at":30000}',
      '{"word":"sat","at":5001}',
      'q',
    ],
    fits: (word, { letters }) => spells(letters, word),
  },
};

describe('random games', () => {
  useSandbox();

  for (const [name, { options, commands, fits }] of Object.entries(GAMES)) {
    it(`of ${name} follow the schemas, repeat byte for byte, and verify`, async () => {
      const validator = async (schema) =>
        new Ajv().compile(JSON.parse((await wordgames(`schema ${schema}`)).stdout));
      const [isRecord, isGrade] = [await validator('transcript'), await validator('grade')];
      const flags = fc.tuple(
        ...options,
        text.map((seed) => [`--seed=${seed}`]),
        maybe('name', text),
        maybe('max-moves', small(1, 12)),
      );
      const step = fc.oneof(
        { arbitrary: fc.nat(), weight: 8 },
        fc.constantFrom(...commands),
        junk.map((line) => line.replace(/[\r\n]/g, '')).filter((line) => line.trim() !== ''),
      );
      write('focus.txt', 'east\ntaste\nsea\nate\n');

      await check(
        fc.asyncProperty(
          entriesOf(wordOf('aest', 1, 5), 30, 60),
          flags,
          fc.array(step, { maxLength: 25, size: 'max' }),
          async (entries, chosen, steps) => {
            write('words.txt', formatLevelFile(Dictionary.fromEntries(entries)));
            const args = [name, 'play', '--json', '--dict=words.txt', ...chosen.flat()];
            const typed = [];
            let players;
            const respond = (record) => {
              players ??= record.players;
              if (!record.next || (players && players[record.next.player - 1] !== 'input')) {
                return undefined;
              }
              const choice = steps[typed.length] ?? null;
              if (choice === null) return null;
              const words = entries
                .map(({ word }) => word)
                .filter((word) => fits(word, record.next));
              typed.push(
                typeof choice === 'number' ? (words[choice % words.length] ?? 'tea') : choice,
              );
              return typed.at(-1);
            };
            const game = await wordgames(args, '', { respond });
            fc.pre(!game.stderr.includes('too small'));

            expect(game.status, game.stderr).to.equal(0);
            expect(game.records.filter((record) => !isRecord(record))).to.eql([]);
            const fromInput = game.records.filter(
              ({ type, player }) =>
                type === 'move' && (players?.[player - 1] ?? 'input') === 'input',
            );
            expect(fromInput).to.have.length(typed.length);
            expect((await wordgames(args, typed)).stdout).to.equal(game.stdout);

            const graded = await wordgames('grade --json', game.stdout);
            expect(graded.records[0]).to.include({ status: 'verified', problem: null });
            expect(graded.records.filter((record) => !isGrade(record))).to.eql([]);
          },
        ),
        150,
      );
    });
  }
});
