import { mkdirSync, symlinkSync } from 'node:fs';
import { expect } from 'chai';
import { fixturePath } from '../../scripts/fixture-games.mjs';
import {
  jsonLines,
  read,
  recordsOf,
  useSandbox,
  wordgames,
  withSlashes,
  write,
} from '../support/sandbox.mjs';

const game = (name) => recordsOf(read(fixturePath(name)));
const GOOD = read(fixturePath('wordlink-no-word'));

const reportsOf = async (input, options = '') =>
  (await wordgames(`replay --json ${options}`, input)).records.slice(0, -1);
const statusesOf = async (input, options) =>
  (await reportsOf(input, options)).map(({ status }) => status);
const edited = (name, index, changes) => {
  const records = game(name);
  return jsonLines(records.with(index, { ...records.at(index), ...changes }));
};

describe('replay', () => {
  useSandbox();

  describe('does not trust', () => {
    const CASES = [
      ["the first opponent's word", 'wordlink-no-word', 2, { word: 'you' }, 'mismatch', 'word'],
      [
        "the random opponent's word",
        'wordlink-input-ended',
        2,
        { word: 'tiger' },
        'mismatch',
        'word',
      ],
      ['an illegal word of perfect', 'wordlink-resigned', 2, { word: 'zoo' }, 'mismatch', 'word'],
      ['an illegal hint', 'wordlink-resigned', 3, { hint: 'tea' }, 'mismatch', 'hint'],
      [
        'a word that its input does not give',
        'wordlink-unknown-word',
        1,
        { word: 'sea' },
        'mismatch',
        'word',
      ],
      [
        'an end that the rules do not give',
        'wordlink-input-ended',
        -1,
        { reason: 'no-word', winner: 1 },
        'mismatch',
        'reason',
      ],
      ['another end reason', 'wordlink-quit', -1, { reason: 'input-ended' }, 'mismatch', 'reason'],
      ['a missing seed', 'wordlink-input-ended', 0, { seed: undefined }, 'mismatch', 'seed'],
      [
        'a game that cannot start',
        'wordlink-repeated',
        0,
        { opening: Array(200).fill('tea'), seed: '1' },
        'mismatch',
        null,
      ],
      [
        'a next after the end',
        'wordlink-above-level',
        1,
        { next: { player: 1, letter: null } },
        'mismatch',
        'next',
      ],
      [
        'a hash',
        'wordlink-repeated',
        0,
        { dictionary: { base: 'classic@1', sha256: '0'.repeat(64) } },
        'mismatch',
        'dictionary',
      ],
      [
        'an unknown base',
        'wordlink-repeated',
        0,
        { dictionary: { base: 'kids@9', sha256: '0'.repeat(64) } },
        'needs-dictionary',
        'dictionary',
      ],
      [
        'a chosen board called dealt',
        'lineword-quit',
        0,
        { boardFrom: 'seed' },
        'mismatch',
        'board',
      ],
      ['a clock that goes back', 'lineword-input-ended', 5, { at: 5 }, 'mismatch', 'at'],
      [
        'a script clock that moves by itself',
        'lineword-interrupted',
        -1,
        { at: 1300 },
        'mismatch',
        'at',
      ],
      [
        'a time-up before the limit',
        'lineword-interrupted',
        -1,
        { reason: 'time-up', at: 179_999 },
        'mismatch',
        'at',
      ],
      [
        'a time-up before the limit',
        'lineword-time-up-in-silence',
        -1,
        { at: 900 },
        'mismatch',
        'at',
      ],
      ['a score as text', 'lineword-quit', 1, { score: '1' }, 'invalid', 'score'],
      ['a word move with no word', 'lineword-quit', 1, { word: undefined }, 'invalid', 'word'],
      ['a newer format', 'lineword-quit', 0, { format: 2 }, 'invalid', 'format'],
      ['another deal', 'lineword-quit', 0, { deal: 2 }, 'invalid', 'deal'],
      ['an unknown game', 'lineword-quit', 0, { game: 'chess' }, 'invalid', 'game'],
    ];
    for (const [what, name, index, changes, status, field] of CASES) {
      it(what, async () => {
        const reports = await reportsOf(edited(name, index, changes) + GOOD);
        expect(reports.map((report) => report.status)).to.eql([status, 'verified']);
        expect(reports[0].problem).to.include({
          field,
          line: index === -1 ? game(name).length : index + 1,
        });
      });
    }

    it('a move after the game is over', async () => {
      const [start, move, end] = game('wordlink-above-level');
      const [{ problem }] = await reportsOf(jsonLines([start, move, { ...move, n: 2 }, end]));
      expect(problem).to.include({ line: 3, field: 'type', expected: 'end' });
    });
  });

  it('takes any legal word of perfect, any legal hint, and any message', async () => {
    const [start, first] = game('wordlink-resigned');
    const next = { player: 1, letter: 't' };
    const moves = [
      { player: 2, action: 'word', word: 'ant', faults: [] },
      { player: 1, action: 'hint', hint: 'two', faults: [] },
      { player: 1, action: 'invalid', faults: ['bad-input'], message: 'reworded' },
    ].map((move, index) => ({ type: 'move', n: index + 2, ...move, next }));
    expect(
      await statusesOf(
        jsonLines([start, first, ...moves, { type: 'end', reason: 'interrupted', winner: null }]),
      ),
    ).to.eql(['verified']);
  });

  it('minds neither key order, unknown fields, blank lines, CRLF, a BOM nor UTF-16', async () => {
    const reversed = (record) => Object.fromEntries(Object.entries(record).reverse());
    const records = game('lineword-quit').map((record) =>
      reversed({ ...record, note: 1, next: record.next && { x: 1, ...record.next } }),
    );
    const text = jsonLines(records).replaceAll('\n', '\r\n\r\n');
    const utf16 = (content) => Buffer.from(content, 'utf16le');
    for (const bytes of [
      text,
      `\ufeff${text}`,
      utf16(`\ufeff${text}`),
      utf16(`\ufeff${text}`).swap16(),
      text.trim(),
    ]) {
      expect(await statusesOf(bytes)).to.eql(['verified']);
    }
  });

  it('keeps bad games apart from good ones', async () => {
    const cut = GOOD.slice(0, GOOD.lastIndexOf('{"type":"end"'));
    const reports = await reportsOf(
      `${cut}${GOOD}{"type":"sta\n{"type":"move"}\n${GOOD}${cut}{"type":"e\n${cut}`,
    );
    expect(reports.map(({ status, game }) => `${status} ${game}`)).to.eql([
      'incomplete wordlink',
      'verified wordlink',
      'invalid null',
      'verified wordlink',
      'invalid wordlink',
      'incomplete wordlink',
    ]);
    expect(reports[4].problem.message).to.include('cut off');
  });

  it('refuses only the game with a record over the limit', async () => {
    const reports = await reportsOf(
      edited('wordlink-no-word', 1, { note: 'x'.repeat(32 * 2 ** 20) }) + GOOD,
    );
    expect(reports.map(({ problem }) => problem?.message)).to.eql([
      'the record is over the limit of 32 MiB',
      undefined,
    ]);
  });

  it('goes on after a record that is nested very deep', async () => {
    const deep = '['.repeat(20_000) + ']'.repeat(20_000);
    const wrongNext = GOOD.replace('"next":{"player":1', `"next":{"x":${deep},"player":2`);
    expect(await statusesOf(`{"type":${deep}}\n${wrongNext}${GOOD}`)).to.eql([
      'invalid',
      'mismatch',
      'verified',
    ]);
  });

  it('tells once how to mend pretty-printed JSON, or an array', async () => {
    const records = game('wordlink-no-word');
    const messagesFor = async (text) =>
      (await reportsOf(text)).map(({ problem }) => problem.message.split(': ')[1]);
    expect(
      await messagesFor(records.map((record) => JSON.stringify(record, null, 2)).join('\n')),
    ).to.eql(['jq -c .']);
    expect(await messagesFor(JSON.stringify(records))).to.eql(['jq -c ".[]"']);
    expect(await messagesFor(JSON.stringify(records, null, 2))).to.eql(['jq -c ".[]"']);
  });

  it('lets nothing pass by being absent', async () => {
    write('empty.jsonl', '\n');
    mkdirSync('folder');
    const { status, records } = await wordgames('replay --json missing empty.jsonl folder -');
    expect(records.slice(0, -1).map(({ source, game, status }) => [source, game, status])).to.eql(
      ['missing', 'empty.jsonl', 'folder', '-'].map((source) => [source, null, 'invalid']),
    );
    expect(status).to.equal(1);
  });

  it('reads the .jsonl files of a folder in order, less those that are not ours', async () => {
    for (const path of [
      'b.jsonl',
      'a/z.jsonl',
      'a.jsonl',
      'notes.txt',
      '.git/x.jsonl',
      'node_modules/x.jsonl',
    ]) {
      write(`all/${path}`, GOOD);
    }
    if (process.platform !== 'win32') symlinkSync('a', 'all/linked');
    expect((await reportsOf('', 'all')).map(({ source }) => withSlashes(source))).to.eql([
      'all/a.jsonl',
      'all/a/z.jsonl',
      'all/b.jsonl',
    ]);
  });

  it('counts each game that has a record on a joined line, and says how to mend it', async () => {
    const oneLine = GOOD.replaceAll('\n', '');
    for (const [text, games] of [
      [oneLine.repeat(3), 3],
      [`${oneLine} \ufeff${oneLine}`, 2],
      [GOOD.trim().repeat(3), 3],
      [oneLine, 1],
    ]) {
      const reports = await reportsOf(`${text}\n${GOOD}`);
      expect(reports.map(({ status }) => status)).to.eql([
        ...Array(games).fill('invalid'),
        'verified',
      ]);
      expect(reports[0].problem.message).to.include('joined on one line').and.include('jq -c .');
    }
  });

  it('shows one game move by move, and many a line each', async () => {
    expect((await wordgames('replay', GOOD)).stdout).to.match(
      /2 {2}P2 {2}yes[^]*verified: P1 wins \(no-word\)/,
    );
    const one = await wordgames('replay', edited('lineword-quit', 2, { score: 9 }));
    expect(one.stdout).to.match(
      /mar +\+1 = 1[^]*mismatch: line 3: "score" is 9, but the rules give 1/,
    );
    const many = await wordgames('replay', `${GOOD}${GOOD}x\n`);
    expect(many.lines.map((line) => line.split(' ')[0])).to.eql([
      'verified',
      'verified',
      'invalid',
      '',
      '2',
    ]);
  });

  for (const [field, value] of [
    ['date', '2026-02-30'],
    ['date', 'Monday'],
    ['id', 7],
    ['names', 'Ann and Bo'],
  ]) {
    it(`takes a game whose ${field} is ${value} for invalid`, async () => {
      const [start, ...rest] = (await wordgames('wordlink play --json', ['cat'])).records;
      const game = jsonLines([{ ...start, [field]: value }, ...rest]);
      const [{ status, problem }] = (await wordgames('replay --json', game)).records;
      expect([status, problem.field]).to.eql(['invalid', field]);
    });
  }
});
