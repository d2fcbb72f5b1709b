import { fixture, read, recordsOf } from '../support/sandbox.mjs';

const CONTENTS = JSON.parse(read(fixture('released', 'files.json')));

const withBytes = (names) =>
  Object.fromEntries(
    Object.entries(names).map(([path, name]) => [path, Buffer.from(CONTENTS[name], 'latin1')]),
  );

/** The commands of fixtures/released. `files` is all that the folder held after each. */
export const RECORDINGS = recordsOf(read(fixture('released', 'commands.jsonl'))).map(
  (record, i) => {
    const [given, stored] = [record.given, record.stored].map(withBytes);
    const title = `line ${i + 1}: wordgames ${record.args.join(' ')}`;
    return { ...record, title, given, stored, files: { ...given, ...stored } };
  },
);
