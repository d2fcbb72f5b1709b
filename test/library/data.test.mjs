import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import * as embedded from '#src/library/data';
import * as onDisk from '#src/package-files';
import { fromRoot } from '../../scripts/paths.mjs';

describe("the library's own copy of the data", () => {
  const files = readdirSync(fromRoot('data')).filter((name) => name.endsWith('.txt'));

  it('has the bytes and the hashes of the files that the command reads', () => {
    expect(files).to.include('kids@1.txt');
    for (const file of files) {
      const bytes = onDisk.readData(file);
      expect(bytes.equals(embedded.readData(file)), file).to.equal(true);
      expect(embedded.sha256(`${bytes}`), file).to.equal(onDisk.sha256(`${bytes}`));
    }
  });

  it('names a file that the build has left out', () => {
    expect(() => embedded.readData('other.txt')).to.throw('has not embedded other.txt');
  });
});
