// Installs the project as users do, and uses each result.
//   node scripts/check-install.mjs tarball          packs this folder, and installs that
//   node scripts/check-install.mjs others [SHELL]   in a clone: the npm commands of the README and
//                                                   docs/install.md, as typed, and a git URL
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { npm } from './npm.mjs';
import { ROOT } from './paths.mjs';

const [, , ways, shell] = process.argv;
const scratch = mkdtempSync(join(tmpdir(), 'wordgames-install-'));
const clone = join(scratch, 'clone');
const url = `git+${pathToFileURL(clone)}`;
const env = { ...process.env, WORDGAMES_HOME: join(scratch, 'home') };
const within = (cwd, input) => ({ cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

function newProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

function checkUse(name, run) {
  const wordgames = (line, input) => run(line.split(' '), input);
  const words = wordgames('lineword solve --seed 42 --best 5');
  const games =
    wordgames('lineword play --seed 42 --max-moves 5 --untimed --json', words) +
    wordgames('wordlink play --opponent perfect --json', 'cat\n/giveup\n');
  const [lineword, , summary] = wordgames('grade --json', games).trim().split('\n').map(JSON.parse);
  assert.equal(lineword.ratio, 1);
  assert.equal(summary.passed, 2);

  assert.match(wordgames('select --where game=wordlink', games), /^[^\n]*"game":"wordlink"/);

  const standings = wordgames('wordlink match --bots examples/class --seeds 1..2 --json');
  assert.match(standings, /"name":"greedy",.*"forfeits":0,.*\n.*"name":"simple",.*"forfeits":0,/);
  const junior = wordgames('wordlink junior --goal 1 --name Tester --json', 'cat\n');
  assert.match(junior, /"reason":"goal"/);
  assert.match(wordgames('report - --html', junior), /<!doctype html>[^]*Tester/i);
  const sheet = readFileSync(join(ROOT, 'fixtures', 'word-lists', 'sheet.csv'));
  assert.match(
    wordgames(`dict import - --dict ${join(mkdtempSync(join(scratch, 'list-')), 'a.txt')}`, sheet),
    /4 new/,
  );
  console.log(`ok: ${name}`);
}

/** By `import` and by `require`, under `strict` with no types but its own, and as the command plays. */
function checkLibrary(folder, binary) {
  const play = `
    const game = startWordLink({ opponent: 'random', seed: '7' });
    const [record] = game.play('cat');
    if (record?.type === 'move') record.faults.includes('repeated');
    game.clone().chain.join(game.end?.reason);
    game.stop();`;
  const print = `console.log(JSON.stringify([game.transcript(), grade(game.transcript())[0].words, schema.title]));`;
  const wrongType = `// @ts-expect-error\nstartWordLink({ level: 3 });`;
  const narrowed = `for (const game of grade('')) {
    if (game.status !== 'verified') game.problem.message.trim();
    else if (game.game === 'lineword') game.moves.map(({ points }) => points + game.score);
    else game.moves.map(({ mark }) => mark);
  }`;
  const imports = "import { grade, startWordLink } from 'wordgames';";
  const schema = "'wordgames/schemas/move.json'";
  const files = {
    'a.mjs': `${imports} import schema from ${schema} with { type: 'json' }; ${play} ${print}`,
    'a.cjs': `const { grade, startWordLink } = require('wordgames'), schema = require(${schema}); ${play} ${print}`,
    'b.mts': `${imports} ${play} export const ratio: number | null | undefined = grade('')[0]?.ratio;\n${wrongType}`,
    'b.cts': `${imports} ${play} ${narrowed}\n${wrongType}`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const node = (...args) => execFileSync(process.execPath, args, within(folder));
  const args = 'wordlink play --opponent random --seed 7 --json'.split(' ');
  const expected = execFileSync(join(folder, binary), args, within(folder, 'cat\n'));
  for (const file of ['a.mjs', 'a.cjs']) {
    const [transcript, words, title] = JSON.parse(node(file));
    assert.deepEqual([transcript, words, typeof title], [expected, 1, 'string']);
  }
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: 'node16',
    types: [],
    lib: ['es2020'],
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, files: ['b.mts', 'b.cts'] }),
  );
  node(join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc'));
  console.log('ok: its library');
}

/** Starts a command that serves the page, fetches the page, and stops it. */
async function checkServing(command, options) {
  // On Linux, no window opens where there is no display and no BROWSER.
  const unseen = { ...options.env, DISPLAY: '', WAYLAND_DISPLAY: '', BROWSER: '' };
  const server = spawn(command, { shell: true, ...options, env: unseen, detached: true });
  const closed = once(server, 'close');
  let [page, stderr] = ['', ''];
  server.stderr.on('data', (text) => (stderr += text));
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      const [address] = /http:\/\/127\.0\.0\.1\S+/.exec(line) ?? [];
      if (address === undefined) continue;
      page = await (await fetch(address)).text();
      break;
    }
  } finally {
    if (server.exitCode === null) process.kill(-server.pid, 'SIGINT');
    server.stdout.resume();
    await closed;
  }
  assert.match(page, /<!doctype html>[^]*Sticker book/i, `no page from ${command}: ${stderr}`);
}

function checkLinks(installed) {
  const docs = readdirSync(join(installed, 'docs')).map((name) => join('docs', name));
  for (const page of ['README.md', ...docs.filter((name) => name.endsWith('.md'))]) {
    const text = readFileSync(join(installed, page), 'utf8');
    for (const [, path] of text.matchAll(/(?:\]\(|src=")(?!https:)([^)"#]+)/g)) {
      assert(existsSync(join(installed, dirname(page), path)), `${page} links to ${path}`);
    }
  }
}

async function checkInstalled(name, folder, binary) {
  const installed = join(dirname(realpathSync(join(folder, binary))), '..');
  const work = mkdtempSync(join(scratch, 'work-'));
  cpSync(join(installed, 'examples'), join(work, 'examples'), { recursive: true });
  checkLinks(installed);
  const before = listing(folder);
  checkUse(name, (args, input) => execFileSync(join(folder, binary), args, within(work, input)));
  await checkServing(`"${join(folder, binary)}" web --port 0 --no-open`, within(work));
  assert.deepEqual(listing(folder), before, 'it wrote beside itself');
}

async function checkInstall(name, ...installArgs) {
  const folder = newProject(name.replaceAll(' ', '-'));
  const binary = installArgs.includes('--global') ? 'bin/wordgames' : 'node_modules/.bin/wordgames';
  npm(['install', '--prefix', folder, ...installArgs], within(folder));
  await checkInstalled(name, folder, binary);
  if (!installArgs.includes('--global')) checkLibrary(folder, binary);
}

/** `npm test` is left out, since whoever runs this check runs that too. */
function readmeCommands() {
  const commands = ['README.md', 'docs/install.md'].flatMap((page) =>
    readFileSync(join(clone, page), 'utf8').match(/(?<=```sh\n[^`]*)^np[mx] .*/gm),
  );
  return [...new Set(commands)].filter((command) => command !== 'npm test');
}

async function checkReadmeCommand(command, index) {
  if (command === 'npm start web') {
    await checkServing(command, { ...within(clone), shell: shell ?? true });
    return console.log(`ok: ${command}`);
  }
  const prefix = newProject(`readme-${index}`);
  // npx would ask before it installs, and leave its copy in the user's npm cache.
  const forNpx = { npm_config_yes: 'true', npm_config_cache: join(prefix, 'npm-cache') };
  const stdout = execSync(command.replace('GIT_URL', url), {
    ...within(command.includes('GIT_URL') ? prefix : clone, ''),
    env: { ...env, npm_config_prefix: prefix, ...(command.startsWith('npx') && forNpx) },
    shell,
  });
  if (command.startsWith('npm install')) {
    assert(!lstatSync(join(prefix, 'lib/node_modules/wordgames')).isSymbolicLink(), 'it is a link');
    return checkInstalled(command, prefix, 'bin/wordgames');
  }
  const gameOutput = stdout.replace(/^>.*/gm, '');
  assert.match(gameOutput, /\S/, `no game began: ${command}`);
  console.log(`ok: ${command}`);
}

async function checkTarball() {
  const packed = npm(['pack', '--json', '--pack-destination', scratch], within(ROOT));
  const [{ filename, files }] = Object.values(JSON.parse(packed));
  const paths = files.map(({ path }) => path);
  for (const needed of [
    'data/NOTICES.md',
    'dist/LICENSES.txt',
    'dist/schemas/transcript.schema.json',
  ]) {
    assert(paths.includes(needed), `the package lacks ${needed}`);
  }
  assert.deepEqual(
    paths.filter((path) => !/^(?:bin|data|dist|docs|examples)\//.test(path)).sort(),
    ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json'],
  );
  assert.equal(paths.filter((path) => path.endsWith('.cache')).length, 1, 'one code cache');
  await checkInstall('from the tarball', join(scratch, filename));
}

async function checkOthers() {
  execFileSync('git', ['clone', '--quiet', ROOT, clone]);
  for (const [index, command] of readmeCommands().entries()) {
    await checkReadmeCommand(command, index);
  }
  checkUse('npm start with options', (args, input) =>
    npm(['start', '--silent', '--', ...args], within(clone, input)),
  );
  await checkInstall('from a git URL', '--allow-git=all', url);
}

try {
  const check = { tarball: checkTarball, others: checkOthers }[ways];
  assert(check, 'Give "tarball" or "others".');
  await check();
} finally {
  await rm(scratch, { recursive: true, force: true });
}
