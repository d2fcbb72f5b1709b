import { once } from 'node:events';
import { join } from 'node:path';
import type { Context } from '../../cli/context.js';
import { highestFirst } from '../../core/arrays.js';
import { changeField } from '../../node/data-folder.js';
import { errorCode, OWNER_ONLY } from '../../node/files.js';
import type { Host } from '../../node/io.js';

// The parts of the page's address that must stay the same from week to week, and how a browser gets to it.

const SECRET_BYTES = 12;
const SECRET = /^[\w-]{16,}$/;
/** The adapters of virtual machines, containers and private tunnels, which a tablet cannot reach. */
const VIRTUAL_ADAPTER =
  /^(?:docker|podman|cni|lx[cd]|br-|bridge|veth|vir|vmnet|vbox|utun|tun|tap|ppp|ipsec|wg|zt)|vEthernet|VirtualBox|VMware|VPN|WireGuard|tailscale|ZeroTier/i;
const WIRELESS_ADAPTER = /^(?:wl|wi-?fi|en0$)/i;
const NO_HARDWARE = '00:00:00:00:00:00';
const PROBE_MS = 500;

/** A secret in the data folder, which is made on first use. Tablets get `secret`, and only the teacher `reportSecret`. */
export async function keepSecret(
  field: 'secret' | 'reportSecret',
  { home, io }: Context,
): Promise<string> {
  const fresh = process.getBuiltinModule('node:crypto').randomBytes(SECRET_BYTES).toString('hex');
  const choose = (kept: unknown): string =>
    typeof kept === 'string' && SECRET.test(kept) ? kept : fresh;
  return choose(await changeField(join(home, 'web.json'), field, choose, io, OWNER_ONLY));
}

/** Notes the address that tablets are given, and gives back the one that they were given last. */
export function noteAddress(address: string, { home, io }: Context): Promise<unknown> {
  return changeField(join(home, 'web.json'), 'address', () => address, io, OWNER_ONLY);
}

/** This computer's addresses on its networks, with the likeliest first. */
export function networkAddresses(): string[] {
  const adapters = Object.entries(process.getBuiltinModule('node:os').networkInterfaces());
  const addresses = adapters
    .flatMap(([name, own = []]) => own.map((info) => ({ ...info, name })))
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    );
  return highestFirst(addresses, ({ name, mac, netmask, address }) => {
    // Windows calls a tunnel "Ethernet 2". But it has no hardware address, or a network of one address.
    if (VIRTUAL_ADAPTER.test(name) || mac === NO_HARDWARE || netmask === '255.255.255.255') {
      return 0;
    }
    // Homes use the first of these ranges and many schools the second. VirtualBox takes 192.168.56.
    const range = /^192\.168\.(?!56\.)/.test(address) ? 2 : Number(address.startsWith('10.'));
    return 1 + range + (WIRELESS_ADAPTER.test(name) ? 3 : 0);
  }).map(({ address }) => address);
}

/**
 * Windows and macOS let two programs have one port on different interfaces, and Linux does for two
 * single addresses. Tablets would then reach one server, and the teacher the other. `others` are
 * tried by listening for a moment, so they must be addresses at which that raises no firewall's question.
 */
export async function isServedElsewhere(port: number, others: readonly string[]): Promise<boolean> {
  const { connect, createServer } = process.getBuiltinModule('node:net');
  for (const host of ['127.0.0.1', '::1']) {
    const socket = connect({ port, host, signal: AbortSignal.timeout(PROBE_MS) });
    const isAnswered = await once(socket, 'connect').then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (isAnswered) return true;
  }
  for (const host of others) {
    const probe = createServer((socket) => socket.destroy()).listen(port, host);
    const failure = await once(probe, 'listening').then(() => undefined, errorCode);
    if (failure === 'EADDRINUSE') return true;
    if (failure === undefined) await once(probe.close(), 'close');
  }
  return false;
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
