import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { expect } from 'chai';
import { useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { dictionaryArgsOf, expectPromisesKept } from './promises.mjs';
import { RECORDINGS } from './recordings.mjs';

function writeAll(files) {
  for (const [path, bytes] of Object.entries(files)) write(path, bytes);
}

function readAll() {
  const paths = readdirSync('.', { recursive: true }).filter((path) => statSync(path).isFile());
  return Object.fromEntries(paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(path)]));
}

async function expectEveryGameVerified(text, dictionaryArgs) {
  const { records } = await wordgames(['replay', '--json', ...dictionaryArgs], text);
  const games = text.match(/^\{"type":"start"/gm).length;
  expect(records.at(-1)).to.include({ games, verified: games });
}

describe('a command of the release does as it did,', () => {
  useSandbox();

  for (const recording of RECORDINGS) {
    it(recording.title, async () => {
      writeAll(recording.given);
      const { status, stdout } = await wordgames(recording.args, recording.input);
      await expectPromisesKept({ status, stdout, files: readAll() }, recording);
    });
  }
});

describe('what the release wrote opens whole:', () => {
  useSandbox();

  for (const recording of RECORDINGS) {
    const whenOpening = (what, check) =>
      it(`${what} of ${recording.title}`, () => {
        writeAll(recording.files);
        return check();
      });

    if (recording.output === 'game') {
      whenOpening('the game', () =>
        expectEveryGameVerified(recording.stdout, dictionaryArgsOf(recording)),
      );
    }
    for (const [path, bytes] of Object.entries(recording.stored)) {
      const text = bytes.toString();
      if (path.endsWith('.jsonl')) whenOpening(path, () => expectEveryGameVerified(text, []));
      if (path.endsWith('.txt')) {
        whenOpening(path, async () => {
          const exported = await wordgames(['dict', 'export', '--dict', path]);
          expect(exported).to.eql({ status: 0, stdout: text, stderr: '' });
        });
      }
      if (path.endsWith('settings.json')) {
        whenOpening(path, async () => {
          expect((await wordgames('dict level')).stdout).to.equal(`${JSON.parse(text).level}\n`);
        });
      }
    }
  }
});
