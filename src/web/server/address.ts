import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { highestFirst } from '../../core/arrays.js';
import { formatJsonLine, isJsonObject, parseJson } from '../../core/json-lines.js';
import { OWNER_ONLY } from '../../node/files.js';
import type { Host, Io } from '../../node/io.js';
import { changeFile, replaceFile } from '../../node/safe-write.js';

// The parts of the page's address that must stay the same from week to week, and how a browser gets to it.

const SECRET_BYTES = 12;
const SECRET = /^[\w-]{16,}$/;
/** The adapters of virtual machines, containers and private tunnels, which a tablet cannot reach. */
const VIRTUAL_ADAPTER =
  /^(?:docker|br-|veth|vir|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|vEthernet|VirtualBox|VMware/i;

/** The secret in the data folder, which is made on first use. */
export async function keepSecret(folder: string, io: Io): Promise<string> {
  const fresh = process.getBuiltinModule('node:crypto').randomBytes(SECRET_BYTES).toString('hex');
  const choose = (kept = ''): string => (SECRET.test(kept) ? kept : fresh);
  return choose(await changeField(folder, 'secret', choose, io));
}

/** Notes the address that tablets are given, and gives back the one that they were given last. */
export function noteAddress(folder: string, address: string, io: Io): Promise<string | undefined> {
  return changeField(folder, 'address', () => address, io);
}

/** Sets one field of `web.json`, and gives its value from before. */
function changeField(
  folder: string,
  field: string,
  change: (before: string | undefined) => string,
  io: Io,
): Promise<string | undefined> {
  return changeFile(join(folder, 'web.json'), { makeFolder: true, io }, (path) => {
    const stored = existsSync(path) ? parseJson(readFileSync(path, 'utf8').trim()) : {};
    const kept = isJsonObject(stored) ? stored : {};
    const before = typeof kept[field] === 'string' ? kept[field] : undefined;
    const after = change(before);
    if (after !== before) {
      replaceFile(path, formatJsonLine({ ...kept, [field]: after }));
      chmodSync(path, OWNER_ONLY);
    }
    return before;
  });
}

/** This computer's addresses on its networks, with the likeliest first. */
export function networkAddresses(): string[] {
  const adapters = Object.entries(process.getBuiltinModule('node:os').networkInterfaces());
  return highestFirst(adapters, ([name]) => Number(!VIRTUAL_ADAPTER.test(name)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
}

/** Asks the system to open an address, and calls `onFailure` if it cannot. */
export function openInBrowser(url: string, { platform, env }: Host, onFailure: () => void): void {
  const [program = '', ...args] = {
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
    darwin: ['open'],
  }[platform as string] ?? ['xdg-open'];
  process
    .getBuiltinModule('node:child_process')
    // Detached, so that Ctrl-C here does not close the browser too.
    .spawn(program, [...args, url], { env, stdio: 'ignore', detached: true })
    .on('error', onFailure)
    .on('exit', (status) => status !== 0 && onFailure())
    .unref();
}
