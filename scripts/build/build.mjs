// build/ gets a module for each source file, for tests and coverage. dist/ gets what ships.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as esbuild from 'esbuild';
import { fromRoot, ROOT } from '../paths.mjs';
import { writeBundles } from './bundle.mjs';
import { writeEmbeddedData, writeValidators } from './generated.mjs';

const require = createRequire(import.meta.url);

export async function build() {
  for (const folder of ['build', 'dist']) {
    await rm(fromRoot(folder), { recursive: true, force: true });
  }
  runNode(require.resolve('typescript/bin/tsc'));
  writeEmbeddedData();
  writeValidators(() => {
    const { GAMES } = require(fromRoot('build', 'transcript', 'replay.js'));
    const { JSON_MOVE } = require(fromRoot('build', 'transcript', 'input-line.js'));
    return [
      JSON_MOVE,
      ...GAMES.flatMap(({ records }) => [records.start, records.move, records.end]),
    ];
  });
  writeSchemas();
  await writePageModules();
  await writeBundles();
  writeDeclarations();
  runNode(fromRoot('scripts', 'build', 'code-cache.mjs'), 'ignore');
}

function runNode(script, stdout = 2) {
  // V8 would refuse the code cache in every run that lacks the builder's own flags.
  const env = { ...process.env, NODE_OPTIONS: '' };
  execFileSync(process.execPath, [script], { cwd: ROOT, env, stdio: ['ignore', stdout, 2] });
}

/** The page's logic, as opposed to its drawing, is tested in Node too. tsc leaves it out, since it uses the DOM's types. */
function writePageModules() {
  return esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ['src/web/page/*.ts'],
    outdir: 'build/web/page',
    format: 'cjs',
    platform: 'node',
    sourcemap: true,
  });
}

function writeSchemas() {
  const { SCHEMA_NAMES, formatSchema } = require(
    fromRoot('build', 'transcript', 'cli', 'schema.js'),
  );
  mkdirSync(fromRoot('dist', 'schemas'), { recursive: true });
  for (const name of SCHEMA_NAMES) {
    writeFileSync(fromRoot('dist', 'schemas', `${name}.schema.json`), formatSchema(name));
  }
}

/** Ships the declarations that those of the library lead to, and no others. */
function writeDeclarations(name = 'index.d.ts') {
  const target = fromRoot('dist', 'types', name);
  if (existsSync(target)) return;
  const text = readFileSync(fromRoot('build', name), 'utf8');
  mkdirSync(dirname(target), { recursive: true });
  // The reference keeps them whole in a project that targets an older JavaScript.
  writeFileSync(target, name === 'index.d.ts' ? `/// <reference lib="es2020" />\n${text}` : text);
  for (const [, path] of text.matchAll(/(?:from |import\()['"](\..*?)\.js['"]/g)) {
    writeDeclarations(join(dirname(name), `${path}.d.ts`));
  }
}
