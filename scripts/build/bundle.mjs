import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { fromRoot, ROOT } from '../paths.mjs';
import { VALIDATORS } from './validators.mjs';

const generatedValidators = {
  name: 'generated validators',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/validators\.js$/ }, () => ({ path: VALIDATORS })),
};

/** yargs loads cliui and its colour tables at once, though only for a help text that we never ask for. */
const lazyCliui = {
  name: 'lazy cliui',
  setup(bundler) {
    bundler.onResolve({ filter: /^cliui$/, namespace: 'file' }, () => ({
      path: 'cliui',
      namespace: 'lazy',
    }));
    bundler.onLoad({ filter: /^/, namespace: 'lazy' }, () => ({
      contents: "module.exports = (options) => require('cliui')(options);",
      resolveDir: ROOT,
    }));
  },
};

/** One file loads much faster than many. */
export async function writeBundle() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/main.ts'],
    bundle: true,
    platform: 'node',
    target: 'node20',
    // It runs helper scripts from its own folder.
    external: ['readline-sync'],
    // A script loaded from a code cache cannot use import().
    supported: { 'dynamic-import': false },
    plugins: [generatedValidators, lazyCliui],
    minifyWhitespace: true,
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const source = toAscii(outputFiles[0].text);
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 16);
  writeFileSync(fromRoot('dist', 'main.js'), `// ${hash}\n${source}`);
  writeFileSync(fromRoot('dist', 'LICENSES.txt'), licencesOf(Object.keys(metafile.inputs)));
}

/** The launcher reads Latin-1, which is quickest. esbuild escapes all but regular expressions. */
function toAscii(source) {
  return source.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function licencesOf(inputs) {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(fromRoot(folder, 'package.json')));
    const file = readdirSync(fromRoot(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version}\n\n${readFileSync(fromRoot(folder, file), 'utf8').trim()}\n`;
  });
  return ['The packages bundled in main.js, with their licences.\n', ...notices].join(
    `\n${'-'.repeat(78)}\n\n`,
  );
}
