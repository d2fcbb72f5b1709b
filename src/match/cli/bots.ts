import { readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Context } from '../../cli/context.js';
import { groupBy } from '../../core/arrays.js';
import { badFile, badOption } from '../../core/errors.js';
import { isBlank, OVERLONG } from '../../core/json-lines.js';
import { MAX_INPUT_LINE_BYTES } from '../../core/limits.js';
import { quote, quoteList } from '../../core/text.js';
import { attempt, readChunks, statOf } from '../../node/files.js';
import { fileLines } from '../../transcript/cli/read-games.js';
import { playerKey } from '../../transcript/records.js';
import type { BotProgram } from './bot-process.js';

// The bots of a match, from --bot and from --bots.

const RUN_FILE = 'run.txt';
/** What running a bot, or opening its folder, leaves behind. */
const LEFT_BEHIND =
  /^(?:\..*|__pycache__|__MACOSX|node_modules|Thumbs\.db|desktop\.ini|.*\.(?:pyc|log))$/is;
const EXAMPLE = '--bot "greedy=python3 greedy.py"';

/** Each bot by its name: those of the folder in alphabetical order, and then those of --bot. */
export function readBots({ args, io }: Context): Map<string, BotProgram> {
  const [stray] = args.operands;
  if (stray !== undefined) {
    throw badOption(
      `${quote(stray)} is one argument too many. Give each bot its own --bot, in quotes: ${EXAMPLE}`,
    );
  }
  const [folder, run] = [args.text('bots'), args.text('run')];
  if (folder === undefined && run !== undefined) {
    throw badOption('--run is the command for the bots of --bots FOLDER. Give that too.');
  }
  const bots = new Map(folder === undefined ? [] : readFolder(folder, run));
  for (const text of args.texts('bot')) {
    const equals = text.indexOf('=');
    const [name, command] = [text.slice(0, equals).trim(), text.slice(equals + 1).trim()];
    if (equals === -1 || name === '' || command === '') {
      throw badOption(`--bot takes NAME=COMMAND, as in ${EXAMPLE}, not ${quote(text)}.`);
    }
    if (bots.has(name)) {
      throw badOption(`The name ${quote(name)} is given twice. Each bot needs its own.`);
    }
    bots.set(name, { command });
  }
  if (bots.size === 0) {
    throw badOption(`A match needs a bot, such as ${EXAMPLE}, or --bots FOLDER.`);
  }
  const output = args.text('output');
  for (const [name, { folder }] of bots) {
    if (!folder || !output || !resolve(output).startsWith(resolve(folder) + sep)) continue;
    throw badOption(
      `--output is inside the folder of the bot ${quote(name)}. Choose another file.`,
    );
  }
  for (const names of groupBy(bots.keys(), playerKey).values()) {
    if (names.length === 1) continue;
    io.notify(
      `${quoteList(names)} are ranked apart, but "grade --name" and "report" take them for one player. Rename one.`,
    );
  }
  return bots;
}

function readFolder(parent: string, run: string | undefined): [string, BotProgram][] {
  const names = attempt(`read the folder ${parent}`, () => readdirSync(parent))
    // A zip made on macOS unpacks with a folder of this name beside the real ones.
    .filter((name) => !name.startsWith('.') && name !== '__MACOSX')
    .filter((name) => statOf(join(parent, name))?.isDirectory())
    .sort();
  if (names.length === 0) {
    throw badOption(`${parent} holds no bots. Put each bot in a folder of its own inside it.`);
  }
  const bots = names.map((name): [string, BotProgram] => {
    const folder = join(parent, name);
    return [name, { folder, command: run ?? readCommand(join(folder, RUN_FILE)) }];
  });
  const lacking = bots.filter(([, { command }]) => command === '').map(([name]) => name);
  if (lacking.length === 0) return bots;
  throw badOption(
    `In ${parent}, there is no ${RUN_FILE} with a command for ${quoteList(lacking)}. Put one, with just that name, directly in the bot's folder. Its first line starts the bot. Or give --run COMMAND for all.`,
  );
}

/** The first line of the file that is not blank, or '' if there is no such line or file. */
function readCommand(path: string): string {
  if (statOf(path)?.isFile() !== true) return '';
  return attempt(`read ${path}`, () => {
    for (const line of fileLines(path, MAX_INPUT_LINE_BYTES)) {
      if (line === OVERLONG || line.includes('\0')) {
        throw badFile(`${path} does not start with a command.`);
      }
      if (!isBlank(line)) return line.trim();
    }
    return '';
  });
}

/** Lets --resume notice that a bot has changed. Only a hash is recorded, since the command may contain a secret. */
export function hashBot({ command, folder }: BotProgram): string {
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  const addFolder = (parent: string, ownPath: readonly string[]): void => {
    const entries = readdirSync(parent, { withFileTypes: true }).filter(
      ({ name }) => !LEFT_BEHIND.test(name),
    );
    for (const entry of entries.sort((first, second) => (first.name < second.name ? -1 : 1))) {
      const path = join(parent, entry.name);
      const stats = statOf(path);
      // A link to a folder is not followed, since it may lead round in a loop.
      if (entry.isDirectory()) addFolder(path, [...ownPath, entry.name]);
      if (stats?.isFile() !== true) continue;
      hash.update(JSON.stringify([...ownPath, entry.name, Number(stats.size)]));
      for (const bytes of readChunks(path)) hash.update(bytes);
    }
  };
  hash.update(JSON.stringify(command));
  if (folder !== undefined) attempt(`read the files of ${folder}`, () => addFolder(folder, []));
  return hash.digest('hex');
}
