import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import {
  LINEWORD_ACTIONS,
  LINEWORD_FAULTS,
  LINEWORD_REASONS,
} from '#src/games/lineword/rules/records';
import {
  WORDLINK_ACTIONS,
  WORDLINK_FAULTS,
  WORDLINK_REASONS,
} from '#src/games/wordlink/rules/records';
import { FIXTURE_GAMES, fixturePath, recordFixture } from '../../scripts/fixture-games.mjs';
import { fixture, jsonLines, read, recordsOf, useSandbox, wordgames } from '../support/sandbox.mjs';

const NAMES = Object.keys(FIXTURE_GAMES);
const RESULTS = [
  'n',
  'player',
  'faults',
  'next',
  'points',
  'score',
  'board',
  'words',
  'winner',
  'opening',
];

/** Another value of the same type. */
function altered(value) {
  if (Array.isArray(value)) {
    return value.length === 0
      ? ['repeated']
      : value.length === 1
        ? []
        : [...value.slice(1), value[0]];
  }
  if (value === null) return 1;
  if (typeof value === 'number') return value === 2 ? 1 : value + 1;
  return 'rows' in value ? { ...value, rows: altered(value.rows) } : { ...value, letter: 'q' };
}

describe('the recorded games', () => {
  useSandbox();

  it('all verify', async () => {
    const { status, records } = await wordgames(['replay', '--json', fixture('games')]);
    const games = readdirSync(fixture('games')).length;
    expect(records.at(-1)).to.eql({ type: 'summary', games, verified: games, passed: games });
    expect(status).to.equal(0);
  });

  it('cover every action, fault and end reason', () => {
    const EXPECTED = {
      wordlink: [WORDLINK_ACTIONS, WORDLINK_FAULTS, WORDLINK_REASONS],
      lineword: [LINEWORD_ACTIONS, LINEWORD_FAULTS, LINEWORD_REASONS],
    };
    for (const [game, [actions, faults, reasons]] of Object.entries(EXPECTED)) {
      const records = NAMES.filter((name) => name.startsWith(game)).flatMap((name) =>
        recordsOf(read(fixturePath(name))),
      );
      const seen = (field) => [...new Set(records.flatMap((record) => record[field] ?? []))];
      expect(seen('action')).to.have.members(actions);
      expect(seen('faults')).to.have.members([...faults, 'bad-input']);
      expect(seen('reason')).to.have.members(reasons);
    }
  });

  for (const name of NAMES) {
    it(`${name} is what its script records today`, async () => {
      expect(await recordFixture(FIXTURE_GAMES[name])).to.equal(read(fixturePath(name)));
    });

    it(`${name} fails at the line and field of any changed result`, async () => {
      const records = recordsOf(read(fixturePath(name)));
      for (const [index, record] of records.entries()) {
        const isGivenBoard = (field) => field === 'board' && record.boardFrom === 'option';
        for (const field of RESULTS.filter((one) => one in record && !isGivenBoard(one))) {
          const changed = records.with(index, { ...record, [field]: altered(record[field]) });
          const {
            status,
            records: [report],
          } = await wordgames('replay --json', jsonLines(changed));
          expect([status, report.status], `line ${index + 1}, ${field}`).to.eql([1, 'mismatch']);
          expect(report.problem).to.deep.include({
            line: index + 1,
            field,
            expected: record[field],
            found: altered(record[field]),
          });
        }
      }
    });
  }
});
