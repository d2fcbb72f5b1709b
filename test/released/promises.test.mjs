import { rejects } from 'node:assert/strict';
import { expect } from 'chai';
import { useSandbox } from '../support/sandbox.mjs';
import { expectCallKept, expectPromisesKept } from './promises.mjs';
import { LIBRARY_CALLS, RECORDINGS } from './recordings.mjs';

const recordingOf = (start) => RECORDINGS.find(({ args }) => args.join(' ').startsWith(start));

const PERFECT = 'wordlink play --json --dict classic --opponent perfect';
const FIRST = 'wordlink play --json --dict classic --level 2';
const JUNIOR = 'wordlink junior --seed 1 --json --focus';
const GRADE = 'grade --json good.jsonl';
const CSV = 'grade --csv bad.jsonl';
const JUNIT = 'grade --junit bad.jsonl';

/** Each is a change, a command, and the replacement in its output that makes the change. */
const ALLOWED = [
  ['an added field', GRADE, '"status"', '"extra":1,"status"'],
  ['a later version', GRADE, '0.1.0', '0.2.0'],
  ['another better word', GRADE, '"better":"styptic"', '"better":"typists"'],
  ['a mark newly proven', 'grade --json perfect.jsonl --budget', '"unknown"', '"blunder"'],
  ['a reworded problem', 'replay --json bad.jsonl', 'not JSON', 'no record'],
  ['a last column', CSV, /\n/g, ',extra\n'],
  ['a reworded problem column', CSV, 'not JSON', 'no record'],
  ['an added attribute', JUNIT, /<testcase /g, '<testcase time="0" '],
  ['a reworded failure', JUNIT, /not JSON/g, 'no record'],
  ['reworded text', '--help', 'Two', '2'],
  ['another legal hint', PERFECT, '"hint":"toe"', '"hint":"two"'],
  [
    'another legal word of perfect',
    PERFECT,
    /"ant".*\n.*\n/,
    (moves) => moves.replace('ant', 'and').replace('toe', 'dad').replaceAll('"t"', '"d"'),
  ],
  ['other suggestions', JUNIOR, '"suggestions":[', '"suggestions":["sad",'],
  ['an added property', 'schema move', '"properties": {', '"properties": { "extra": {},'],
  ['an added enum value', 'schema move', '"hint",', '"hint", "extra",'],
];

const FORBIDDEN = [
  ['a dropped field', GRADE, '"goal":null,', ''],
  ['a dropped record', GRADE, /.*\n/, ''],
  ['a changed value', GRADE, '"par":8', '"par":9'],
  ['a changed proven mark', GRADE, '"mark":"blunder"', '"mark":"best"'],
  ['a dropped better word', GRADE, '"better":"styptic"', '"better":null'],
  ['a moved column', CSV, /^([^,]*),([^,]*),/gm, '$2,$1,'],
  ['a first column', CSV, /^(?=.)/gm, 'extra,'],
  ['a changed cell', CSV, 'mismatch', 'invalid'],
  ['a dropped attribute', JUNIT, ' errors="0"', ''],
  ['a changed type of failure', JUNIT, 'type="mismatch"', 'type="invalid"'],
  ['a changed byte in a listing', 'dict export --dict classic', ' ', '\t'],
  ['a changed byte in a game', FIRST, '"n":1', '"n": 1'],
  ['an added field in a game', FIRST, '"n":1', '"n":1,"extra":1'],
  ['an added field in a solution', 'wordlink solve --dict classic --json', '{', '{"extra":1,'],
  ['an illegal hint', PERFECT, '"hint":"toe"', '"hint":"dog"'],
  ['an illegal word of perfect', PERFECT, '"ant"', '"azt"'],
  ["a changed word of the child's", JUNIOR, '"sed"', '"sid"'],
  ['text that is gone', '--help', /[^]*/, ''],
  ['a dropped enum value', 'schema move', '"hint",', ''],
  ['a dropped property', 'schema move', '"at"', '"when"'],
  ['a newly required property', 'schema move', '"required": []', '"required": ["at"]'],
  ['a new constraint', 'schema move', '"pattern"', '"maxLength": 9, "pattern"'],
];

function compareAfter(command, pattern, replacement) {
  const released = recordingOf(command);
  const stdout = released.stdout.replace(pattern, replacement);
  expect(stdout, 'the changed output').not.to.equal(released.stdout);
  return expectPromisesKept({ ...released, stdout }, released);
}

const expectRejected = (comparison) => rejects(comparison, { name: 'AssertionError' });

describe('the comparison with the release', () => {
  useSandbox();

  for (const [change, ...edit] of ALLOWED) it(`allows ${change}`, () => compareAfter(...edit));

  for (const [change, ...edit] of FORBIDDEN) {
    it(`rejects ${change}`, () => expectRejected(compareAfter(...edit)));
  }

  it('rejects a changed exit code', () => {
    const released = recordingOf(CSV);
    return expectRejected(expectPromisesKept({ ...released, status: 2 }, released));
  });

  it('rejects any outcome of a library call that is gone', () => {
    for (const recording of LIBRARY_CALLS) {
      recording.outcomes.forEach((_, i) => {
        const outcomes = recording.outcomes.with(i, { value: [{}] });
        expect(() => expectCallKept(outcomes, recording)).to.throw();
      });
    }
  });

  it('rejects a stored file that is changed, missing or new', async () => {
    const released = recordingOf('dict level 2');
    const changed = { 'home/settings.json': Buffer.from('{"level": 2}\n') };
    for (const files of [changed, {}, { ...released.files, extra: Buffer.from('') }]) {
      await expectRejected(expectPromisesKept({ ...released, files }, released));
    }
  });
});
