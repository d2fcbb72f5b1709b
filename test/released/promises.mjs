// What a later release may change in each kind of output. fixtures/released/README.md lists the same.
import { extname } from 'node:path';
import { expect } from 'chai';
import { parse as parseCsv } from 'csv-parse/sync';
import { XMLParser } from 'fast-xml-parser';
import { jsonLines, linesOf, recordsOf, wordgames } from '../support/sandbox.mjs';

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function expectSame(now, released, where) {
  expect(now, where).to.eql(released);
}

function expectReworded(now, released, where) {
  expect(now, where).to.be.a('string');
  expect(now.trim() === '', `${where} is blank`).to.equal(released.trim() === '');
}

/** Objects may gain fields. `ruleFor` may give a field a comparison of its own. */
function expectExtended(now, released, where, ruleFor) {
  if (Array.isArray(released)) {
    expect(now, where).to.be.an('array').with.length(released.length);
    released.forEach((item, i) => expectExtended(now[i], item, `${where}[${i}]`, ruleFor));
  } else if (isObject(released)) {
    expect(now, where).to.be.an('object');
    const keptFields = Object.keys(now).filter((field) => field in released);
    expectSame(keptFields, Object.keys(released), `the fields of ${where}`);
    for (const [field, value] of Object.entries(released)) {
      const compare = ruleFor(field, released) ?? expectExtended;
      compare(now[field], value, `${where}.${field}`, ruleFor);
    }
  } else expectSame(now, released, where);
}

/** Replay proves a new word legal, and the recordings of forged games hold replay to that. */
async function expectGames(now, released, where, dictionaryArgs) {
  if (now === released) return;
  const gamesOf = (text) => text.split(/^(?=\{"type":"start")/m);
  const games = gamesOf(now);
  expect(games, `the games of ${where}`).to.have.length(gamesOf(released).length);
  gamesOf(released).forEach((game, i) => expectGame(games[i], game, where));
  const replay = await wordgames(['replay', ...dictionaryArgs], now);
  expect(replay.status, `the replay of ${where}: ${replay.stdout}`).to.equal(0);
}

/** The computer's players whose choice of words may improve. */
const FREE_PLAYERS = ['perfect', 'friendly'];

/** Help may improve, and the games of a match have gained two fields. */
const lastingPart = (text) =>
  text
    .replaceAll(/"hint":"[a-z]+"/g, '"hint":""')
    .replaceAll(/,"suggestions":\[[^\]]*\]/g, '')
    .replaceAll(/,"moveSeconds":[\d.]+,"botHashes":\[[^\]]*\]/g, '');

function expectGame(now, released, where) {
  const lines = linesOf(lastingPart(now));
  const records = recordsOf(released);
  const isFree = ({ player }) => FREE_PLAYERS.includes(records[0].players?.[player - 1]);
  const newWordAt = records.findIndex(
    (record, i) => isFree(record) && JSON.parse(lines[i] ?? '{}').word !== record.word,
  );
  if (newWordAt === -1) return expectSame(lastingPart(now), lastingPart(released), where);
  // Another word leads to another game, so the two can be compared only up to that word.
  const upToWord = (all) => [...all.slice(0, newWordAt), all[newWordAt]?.split('"word":')[0]];
  expectSame(upToWord(lines), upToWord(linesOf(lastingPart(released))), where);
}

function expectReport(now, released, where) {
  const records = recordsOf(now);
  expect(records, where).to.have.length(linesOf(released).length);
  recordsOf(released).forEach((record, i) => {
    expectExtended(records[i], record, `${where}[${i}]`, reportRules(record));
  });
}

/** A proven mark is a fact. Only an `unknown` one can improve, along with what is counted from it. */
function reportRules(record) {
  const hasUnknown = record.moves?.some(({ mark }) => mark === 'unknown');
  const matching = (pattern) => (now, _released, where) =>
    expect(`${now}`, where).to.match(pattern);
  return (field, owner) => {
    if (field === 'message' || field === 'version') return expectReworded;
    if (field === 'expected' || field === 'found') return expectSame;
    if (hasUnknown && ['blunders', 'accuracy'].includes(field)) return matching(/^(null|[\d.]+)$/);
    if (field === 'mark' && owner.mark === 'unknown') {
      return matching(/^(best|blunder|lost|unknown)$/);
    }
    if (field === 'better' && owner.mark === 'unknown') return matching(/^[a-z]+$/);
    if (field === 'better' && owner.better !== null) {
      const isInChain = record.game === 'wordlink' && owner !== record.moves[0];
      const letter = isInChain ? owner.better[0] : '[a-z]';
      return matching(new RegExp(`^(?!(null|undefined|${owner.word})$)${letter}[a-z]*$`));
    }
    return undefined;
  };
}

function expectCsv(now, released, where) {
  const [rows, releasedRows] = [now, released].map((text) => parseCsv(text));
  const [columns] = releasedRows;
  const lineEndOf = (text) => /\r?\n$/.exec(text)?.[0];
  expectSame(lineEndOf(now), lineEndOf(released), `the line end of ${where}`);
  expect(rows, where).to.have.length(releasedRows.length);
  expectSame(rows[0].slice(0, columns.length), columns, `the columns of ${where}`);
  releasedRows.forEach((row, i) => {
    columns.forEach((column, j) => {
      const compare = column === 'problem' ? expectReworded : expectSame;
      compare(rows[i][j], row[j], `${where}[${i}].${column}`);
    });
  });
}

function expectJunit(now, released, where) {
  // In order, children are an array, so that an added element is not taken for an added attribute.
  const parser = new XMLParser({ ignoreAttributes: false, preserveOrder: true });
  expectExtended(parser.parse(now, true), parser.parse(released), where, (field, owner) =>
    field === '@_message' || (field === '#text' && owner[field] !== '')
      ? expectReworded
      : undefined,
  );
}

function expectSchema(now, released, where) {
  const schema = JSON.parse(released);
  // A report always has its added fields. To require one of a move or a transcript refuses old ones.
  const growingLists = schema.title.includes('grade') ? ['enum', 'required'] : ['enum'];
  const wording = ['title', 'description'];
  const mayAppear = ['properties', 'definitions', '$defs', ...wording];

  function compare(node, old, path) {
    if (Array.isArray(old)) {
      expect(node, path).to.be.an('array').with.length(old.length);
      return old.forEach((item, i) => compare(node[i], item, `${path}[${i}]`));
    }
    if (!isObject(old)) return expectSame(node, old, path);
    expect(node, path).to.be.an('object');
    expect([...Object.keys(old), ...mayAppear], path).to.include.members(Object.keys(node));
    for (const [keyword, value] of Object.entries(old)) {
      const inner = `${path}.${keyword}`;
      if (wording.includes(keyword)) expectReworded(node[keyword], value, inner);
      else if (growingLists.includes(keyword)) {
        expect(node[keyword], inner).to.include.members(value);
      } else if (keyword !== 'properties') compare(node[keyword], value, inner);
      else {
        for (const name of Object.keys(value)) {
          compare(node.properties?.[name], value[name], `${inner}.${name}`);
        }
      }
    }
  }
  compare(JSON.parse(now), schema, where);
}

const COMPARISONS = {
  bytes: expectSame,
  text: expectReworded,
  game: expectGames,
  report: expectReport,
  csv: expectCsv,
  junit: expectJunit,
  schema: expectSchema,
};

const OUTPUT_OF_ENDING = { '.jsonl': 'game', '.csv': 'csv', '.html': 'text' };

/** The `--dict` of a command. A game that holds only its dictionary's hash replays with no less. */
export function dictionaryArgsOf({ args, stdout }) {
  const isHashOnly = stdout.includes('"dictionary":{"sha256"');
  return isHashOnly ? ['--dict', args[args.indexOf('--dict') + 1]] : [];
}

/** Rejects unless `now` keeps the promises of `released`. Each has `status`, `stdout` and `files`. */
export async function expectPromisesKept(now, released) {
  const dictionaryArgs = dictionaryArgsOf(released);
  expectSame(now.status, released.status, 'the exit code');
  await COMPARISONS[released.output](now.stdout, released.stdout, 'stdout', dictionaryArgs);
  expectSame(Object.keys(now.files).sort(), Object.keys(released.files).sort(), 'the files');
  for (const [path, bytes] of Object.entries(released.files)) {
    // `match --redo` stores its file again, though the release stored the very bytes that were there.
    const isStored = path in released.stored || released.args.includes('--redo');
    const output = isStored ? OUTPUT_OF_ENDING[extname(path)] : undefined;
    const [text, was] = [now.files[path], bytes].map((file) =>
      file.toString(output ? 'utf8' : 'latin1'),
    );
    await COMPARISONS[output ?? 'bytes'](text, was, path, dictionaryArgs);
  }
}

/** The same for the outcomes of a call of the library. */
export function expectCallKept(outcomes, { call, steps = [[call]], outcomes: released }) {
  expect(outcomes).to.have.length(released.length);
  steps.forEach(([name], i) => {
    const [now, was] = [outcomes[i], released[i]];
    if (was.error) expectReport(jsonLines([now]), jsonLines([was]), name);
    else if (name === 'prompt') expectReworded(now.value, was.value, name);
    else if (name === 'replay' || name === 'grade') {
      expectReport(jsonLines(now.value), jsonLines(was.value), name);
    } else expectSame(now, was, name);
  });
}
