import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { highestFirst } from '../core/arrays.js';
import { formatJsonLine, isJsonObject, parseJson } from '../core/json.js';
import { OWNER_ONLY } from './files.js';
import type { Host } from './host.js';
import type { Interruption } from './interruption.js';
import { changeFile, replaceFile } from './safe-write.js';

// The parts of the page's address that must stay the same from week to week, and how a browser gets to it.

const SECRET_BYTES = 12;
const SECRET = /^[\w-]{16,}$/;
/** The adapters of virtual machines, containers and private tunnels, which a tablet cannot reach. */
const VIRTUAL_ADAPTER =
  /^(?:docker|br-|veth|vir|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|vEthernet|VirtualBox|VMware/i;

/**
 * The secret in the data folder, which is made on first use. With an `address`, that is noted too, and
 * the one noted before is given back.
 */
export function keepSecret(
  folder: string,
  address: string | undefined,
  interruption: Interruption,
): Promise<{ secret: string; lastAddress: string | undefined }> {
  return changeFile(join(folder, 'web.json'), { makeFolder: true, interruption }, (path) => {
    const stored = existsSync(path) ? parseJson(readFileSync(path, 'utf8').trim()) : {};
    const kept = isJsonObject(stored) ? stored : {};
    const lastAddress = typeof kept.address === 'string' ? kept.address : undefined;
    const isKnown = typeof kept.secret === 'string' && SECRET.test(kept.secret);
    const secret = isKnown
      ? String(kept.secret)
      : process.getBuiltinModule('node:crypto').randomBytes(SECRET_BYTES).toString('hex');
    if (!isKnown || (address ?? lastAddress) !== lastAddress) {
      replaceFile(path, formatJsonLine({ ...kept, secret, address: address ?? lastAddress }));
      chmodSync(path, OWNER_ONLY);
    }
    return { secret, lastAddress };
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
