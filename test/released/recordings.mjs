import { fixture, read, recordsOf } from '../support/sandbox.mjs';

/** The folder of each release's recordings. */
const FOLDERS = { '0.1.0': fixture('released'), '0.2.0': fixture('released', '0.2.0') };

function commandsOf([version, folder]) {
  const contents = JSON.parse(read(`${folder}/files.json`));
  const withBytes = (names) =>
    Object.fromEntries(
      Object.entries(names).map(([path, name]) => [path, Buffer.from(contents[name], 'latin1')]),
    );
  return recordsOf(read(`${folder}/commands.jsonl`)).map((record, i) => {
    const [given, stored] = [record.given, record.stored].map(withBytes);
    const id = `${version} line ${i + 1}`;
    const title = `${id}: wordgames ${record.args.join(' ')}`;
    return { ...record, id, title, given, stored, files: { ...given, ...stored } };
  });
}

/** The commands of every release. `files` is all that the folder held after each. */
export const RECORDINGS = Object.entries(FOLDERS).flatMap(commandsOf);

export const LIBRARY_CALLS = recordsOf(read(`${FOLDERS['0.2.0']}/library.jsonl`));
