import { fixture, read, recordsOf } from '../support/sandbox.mjs';

/** The folder of each release's recordings. */
const FOLDERS = {
  '0.1.0': fixture('released'),
  '0.2.0': fixture('released', '0.2.0'),
  '0.3.0': fixture('released', '0.3.0'),
};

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

/** The first release had no library. */
export const LIBRARY_CALLS = ['0.2.0', '0.3.0'].flatMap((version) =>
  recordsOf(read(`${FOLDERS[version]}/library.jsonl`)).map((call, i) => ({
    ...call,
    id: `${version} line ${i + 1}`,
  })),
);

/** The data folder that `web` left after a class had played, and the storage of their tablet. */
export const CLASS_ON_A_TABLET = {
  files: RECORDINGS.find(({ given }) => 'home/web.json' in given && 'class.txt' in given).given,
  storage: JSON.parse(read(`${FOLDERS['0.3.0']}/local-storage.json`)),
};
