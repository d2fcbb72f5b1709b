import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect } from 'chai';
import * as library from 'wordgames';
import { match } from '../support/bots.mjs';
import { useSandbox, wordgames, withSlashes, write } from '../support/sandbox.mjs';
import { useTerminals } from '../support/terminal.mjs';
import { corrected } from './corrections.mjs';
import { callLibrary } from './library-calls.mjs';
import { dictionaryArgsOf, expectCallKept, expectPromisesKept } from './promises.mjs';
import { LIBRARY_CALLS, RECORDINGS } from './recordings.mjs';

function writeAll(files) {
  for (const [path, bytes] of Object.entries(files)) write(path, bytes);
}

function readAll() {
  const paths = readdirSync('.', { recursive: true }).filter((path) => statSync(path).isFile());
  return Object.fromEntries(paths.map((path) => [withSlashes(path), readFileSync(path)]));
}

/** The recordings were made on Linux. Windows joins the names below the folder `class` with backslashes. */
const asOnUnix = (stdout) =>
  stdout.replace(/class(\\+\w+)+/g, (path) => withSlashes(path).replaceAll('//', '/'));

const countGames = (text) => text.match(/^\{"type":"start"/gm).length;

async function expectEveryGameVerified(text, dictionaryArgs) {
  const { records } = await wordgames(['replay', '--json', ...dictionaryArgs], text);
  const games = countGames(text);
  expect(records.at(-1)).to.include({ games, verified: games });
}

describe('a command of a release does as it did,', () => {
  const terminals = useTerminals();

  async function run({ args, input, terminal: isAtTerminal }) {
    if (!isAtTerminal) return args[1] === 'match' ? match(args) : wordgames(args, input);
    const terminal = terminals.simulated(args);
    terminal.type(input);
    return { status: await terminal.exited, stdout: terminal.text };
  }

  for (const recording of RECORDINGS) {
    it(recording.title, async () => {
      writeAll(recording.given);
      const { status, stdout } = await run(recording);
      await expectPromisesKept(
        { status, stdout: asOnUnix(stdout), files: readAll() },
        corrected(recording),
      );
    });
  }
});

describe('a call of the released library gives what it gave,', () => {
  for (const recording of LIBRARY_CALLS) {
    it(`${recording.id}: ${recording.call}`, () => {
      expectCallKept(callLibrary(library, recording), recording);
    });
  }
});

describe('what a release wrote opens whole:', () => {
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
      if (path === 'home/games.jsonl') {
        whenOpening(path, async () => {
          const { records } = await wordgames('report --json');
          expect(records.at(-1)).to.include({ games: countGames(text), skipped: 0 });
        });
      } else if (path.endsWith('.jsonl')) {
        whenOpening(path, () => expectEveryGameVerified(text, []));
      }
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
