import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { fromRoot, ROOT } from '../../scripts/paths.mjs';
import { read } from '../support/sandbox.mjs';

describe('the layout', () => {
  const eslint = new ESLint({
    cwd: ROOT,
    overrideConfig: tseslint.configs.disableTypeChecked,
    ruleFilter: ({ ruleId }) => ruleId.startsWith('layout/'),
  });
  const CASES = [
    ['engine', '../games/index.js', false],
    ['reports', '../games/wordlink/records.js', false],
    ['cli', '../games/index.js', false],
    ['games/wordlink', '../lineword/board.js', false],
    ['games/wordlink', '../index.js', false],
    ['games/wordlink', './cli/play.js', false],
    ['games/wordlink/solver', '../../../node/files.js', false],
    ['words', 'node:fs', false],
    ['games/wordlink', './web/screen.js', false],
    ['web', '../games/index.js', false],
    ['web', 'node:fs', false],
    ['web', '../reports/csv.js', false],
    ['games/wordlink/web', '../../../reports/csv.js', false],
    ['games/wordlink/web', '../../../web/app.js', true],
    ['games/wordlink/cli', '../../../node/files.js', true],
    ['games/lineword', '../../engine/play/game.js', true],
  ];
  for (const [folder, path, isAllowed] of CASES) {
    it(`${isAllowed ? 'lets' : 'does not let'} ${folder} import ${path}`, async () => {
      const [{ messages }] = await eslint.lintText(`import '${path}';`, {
        filePath: fromRoot('src', folder, 'x.ts'),
      });
      expect(messages.map(({ ruleId }) => ruleId)).to.eql(isAllowed ? [] : ['layout/imports']);
    });
  }

  it('refuses a circle of imports, even of types alone', async () => {
    const [{ messages }] = await eslint.lintText("import type { GameKind } from '../kind.js';", {
      filePath: fromRoot('src', 'engine', 'play', 'records.ts'),
    });
    expect(messages.map(({ ruleId }) => ruleId)).to.eql(['layout/no-circle']);
    expect(messages[0].message).to.match(/engine.kind\.ts > .*engine.play.records\.ts/);
  });

  it('gives no two types one name, but for the dictionary and its public face', () => {
    const names = readdirSync(fromRoot('src'), { recursive: true })
      .filter((path) => /\.tsx?$/.test(path))
      .flatMap((path) => [
        ...read(fromRoot('src', path)).matchAll(/^(?:export )?(?:class|interface|type) (\w+)/gm),
      ])
      .map(([, name]) => name);
    expect(names.filter((name, place) => names.indexOf(name) !== place)).to.eql(['Dictionary']);
  });

  it('has no game by name in the engine, the reports or the shell of the page', () => {
    const naming = ['engine', 'reports', 'web']
      .flatMap((folder) =>
        readdirSync(fromRoot('src', folder), { recursive: true }).map(
          (name) => `${folder}/${name}`,
        ),
      )
      .filter(
        (path) => /\.tsx?$/.test(path) && /wordlink|lineword/i.test(read(fromRoot('src', path))),
      );
    expect(naming).to.eql([]);
  });
});
