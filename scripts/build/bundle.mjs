import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { fromRoot, ROOT } from '../paths.mjs';
import { GENERATED } from './generated.mjs';

const require = createRequire(import.meta.url);

/** Few runs need these, so the command has each in a file of its own. */
const LATE_PACKAGES = [
  '@exodus/bytes/crc.js',
  'csv-parse/sync',
  'fflate',
  'htmlparser2',
  'string-width',
  'uqr',
  'yaml',
];
const lateFile = (name) => `late/${name.replace(/^@.*\/|\/.*|\.js$/g, '')}.js`;

const generatedModules = {
  name: 'generated modules',
  setup(bundler) {
    for (const [name, path] of Object.entries(GENERATED)) {
      bundler.onResolve({ filter: new RegExp(`^\\..*/${name}\\.js$`) }, () => ({ path }));
    }
  },
};

/** Says which module is `#data`. */
const dataFrom = (...path) => ({
  name: 'data',
  setup: (bundler) => bundler.onResolve({ filter: /^#data$/ }, () => ({ path: fromRoot(...path) })),
});
const embeddedData = dataFrom('src', 'library', 'data.ts');

/** Only the page's worker reads the word lists, and a second copy would double the download. */
const noData = {
  name: 'no data',
  setup(bundler) {
    bundler.onResolve({ filter: /^#data$/ }, ({ path }) => ({ path, namespace: 'none' }));
    bundler.onLoad({ filter: /^/, namespace: 'none' }, () => ({
      contents: `export const readData = () => { throw new Error('only the worker has the words'); };
        export const sha256 = readData;`,
    }));
  },
};

/** Puts a getter in the place of each export, so that a package loads when it is first used. */
const latePackages = {
  name: 'late packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/late\//, namespace: 'late' }, () => ({
      external: true,
    }));
    bundler.onResolve({ filter: new RegExp(`^(?:${LATE_PACKAGES.join('|')})$`) }, ({ path }) => ({
      path,
      namespace: 'late',
    }));
    bundler.onLoad({ filter: /^/, namespace: 'late' }, async ({ path }) => ({
      contents: `exports.__esModule = true;
      for (const name of ${JSON.stringify(Object.keys(await import(path)))}) {
        Object.defineProperty(exports, name, { enumerable: true, get: () => require('./${lateFile(path)}')[name] });
      }`,
    }));
  },
};

/** What yargs loads at once but we have no use for, at a cost of a twentieth of a short command. */
const YARGS_EXTRAS = {
  // For a help text that we never ask for.
  cliui: "module.exports = (options) => require('cliui')(options);",
  // For a search of every folder above the current one, to guess our version.
  'escalade/sync': "module.exports = () => '';",
  // Node's module is slow to load, and is needed only when an assertion fails.
  assert: `exports.strictEqual = (a, b, why) => a === b || require('node:assert').strictEqual(a, b, why);
    exports.notStrictEqual = (a, b, why) => a !== b || require('node:assert').notStrictEqual(a, b, why);`,
};

const leanYargs = {
  name: 'lean yargs',
  setup(bundler) {
    const filter = new RegExp(`^(?:${Object.keys(YARGS_EXTRAS).join('|')})$`);
    bundler.onResolve({ filter, namespace: 'file' }, ({ path }) => ({ path, namespace: 'lean' }));
    bundler.onLoad({ filter: /^/, namespace: 'lean' }, ({ path }) => ({
      contents: YARGS_EXTRAS[path],
      resolveDir: ROOT,
    }));
  },
};

/** As the manual and the page's own sentence name them. */
const OLDEST_BROWSERS = ['safari16', 'chrome110', 'firefox115'];

/** The page measures no text in a terminal's columns, and this package has patterns that Safari 16 cannot parse. */
const noColumnWidths = {
  name: 'no column widths',
  setup(bundler) {
    bundler.onResolve({ filter: /^string-width$/ }, ({ path }) => ({ path, namespace: 'unused' }));
    bundler.onLoad({ filter: /^/, namespace: 'unused' }, () => ({
      contents: 'export default (text) => text.length;',
    }));
  },
};

export async function writeBundles() {
  const results = await Promise.all([
    bundleCommand(),
    bundleLauncher(),
    bundleLatePackages(),
    ...bundleLibrary(),
    bundlePage(),
  ]);
  writeFileSync(fromRoot('dist', 'LICENSES.txt'), licencesOf(results.flat()));
  writeLibraryWrapper();
}

const bundle = (options) =>
  build({
    absWorkingDir: ROOT,
    bundle: true,
    minifyWhitespace: true,
    legalComments: 'none',
    metafile: true,
    ...options,
  });

/** One file loads much faster than many. */
async function bundleCommand() {
  const result = await bundle({
    entryPoints: ['src/main.ts'],
    minify: true,
    platform: 'node',
    target: 'node20',
    // It runs helper scripts from its own folder.
    external: ['readline-sync'],
    // A script loaded from a code cache cannot use import().
    supported: { 'dynamic-import': false },
    // Required, the file runs as a module. Run as a script, it gives the launcher a function to call.
    // If the launcher wrapped the text itself, that would copy the whole bundle at every start.
    banner: {
      js: `((load) => (this === globalThis ? load : load(module, require, __dirname)))(
        function (module, require, __dirname) {`,
    },
    footer: { js: '});' },
    plugins: [generatedModules, dataFrom('src', 'package-files.ts'), leanYargs, latePackages],
    write: false,
  });
  writeFileSync(fromRoot('dist', 'main.js'), toAscii(result.outputFiles[0].text));
  return result;
}

function bundleLauncher() {
  return bundle({
    entryPoints: ['src/launch.ts'],
    outdir: 'dist',
    platform: 'node',
    target: 'node20',
  });
}

function bundleLatePackages() {
  const entryPoints = LATE_PACKAGES.map((name) => ({
    in: name,
    out: lateFile(name).replace(/\.js$/, ''),
  }));
  return bundle({ entryPoints, outdir: 'dist', platform: 'node', target: 'node20' });
}

/** The same code for Node and for a browser: it holds the built-in lists, and needs nothing else. */
function bundleLibrary() {
  return Object.entries({ 'library.cjs': 'cjs', 'browser.mjs': 'esm' }).map(([file, format]) =>
    bundle({
      entryPoints: ['src/index.ts'],
      outfile: `dist/${file}`,
      format,
      platform: 'browser',
      target: 'es2022',
      alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
      plugins: [generatedModules, embeddedData],
    }),
  );
}

/** The command puts these files together into one page. It travels alone, so it carries its credits. */
async function bundlePage() {
  const bundlePart = (entryPoints, data) =>
    bundle({
      entryPoints,
      outdir: 'dist/page',
      minify: true,
      target: OLDEST_BROWSERS,
      // esbuild would only put off such a pattern's failure until the page runs.
      logOverride: { 'unsupported-regexp': 'error' },
      // esbuild counts these only where every newer script is known. Ours have worked since 2020.
      supported: { 'regexp-unicode-property-escapes': true },
      alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
      tsconfig: 'tsconfig.web.json',
      loader: { '.woff2': 'dataurl' },
      plugins: [generatedModules, data, noColumnWidths],
    });
  const results = await Promise.all([
    bundlePart({ page: 'src/web/page/main.tsx' }, noData),
    bundlePart({ 'page-worker': 'src/web/worker/main.ts' }, embeddedData),
  ]);
  for (const file of ['page.js', 'page-worker.js']) {
    // A pattern that is built from a string is beyond esbuild's check.
    if (/\(\?<[=!]/.test(readFileSync(fromRoot('dist', 'page', file), 'utf8'))) {
      throw new Error(`${file} has a lookbehind, which Safari 16.0 cannot parse`);
    }
  }
  const texts = [fromRoot('LICENSE'), fromRoot('data', 'NOTICES.md')].map((path) =>
    readFileSync(path, 'utf8'),
  );
  writeFileSync(
    fromRoot('dist', 'page', 'credits.txt'),
    [...texts, licencesOf(results)].join('\n'),
  );
  return results;
}

/** `import` gets the very objects that `require` does, so an error or a dictionary suits both. */
function writeLibraryWrapper() {
  const names = Object.keys(require(fromRoot('dist', 'library.cjs')));
  const wrapper = `import library from './library.cjs';\n\nexport const { ${names.join(', ')} } = library;\n`;
  writeFileSync(fromRoot('dist', 'library.mjs'), wrapper);
  writeFileSync(fromRoot('dist', 'library.d.mts'), "export * from './types/index.js';\n");
}

/** The launcher reads Latin-1, which is quickest. esbuild escapes all but regular expressions. */
function toAscii(source) {
  return source.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function licencesOf(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(fromRoot(folder, 'package.json')));
    const file = readdirSync(fromRoot(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version}\n\n${readFileSync(fromRoot(folder, file), 'utf8').trim()}\n`;
  });
  return ['The packages that are bundled here, with their licences.\n', ...notices].join(
    `\n${'-'.repeat(78)}\n\n`,
  );
}
