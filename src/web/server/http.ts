import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { countWhere } from '../../core/arrays.js';
import { messageOf, type Notify } from '../../core/errors.js';
import { formatJsonLine } from '../../core/json-lines.js';
import { formatBytes } from '../../core/limits.js';

// Serves one page, and takes games, both behind a secret in the address. Every other request gets a 404.

const MOST_BODY_BYTES = 1024 * 1024;
/** For all the bodies that are still arriving, so that many slow clients cannot fill the memory. */
const MOST_BYTES_HELD = 64 * MOST_BODY_BYTES;
/** The most posts that may wait to be checked. A whole class may share one address behind a router. */
const MOST_WAITING = { inAll: 200, fromOne: 50 };
const MOST_CONNECTIONS = 1000;
const STALLED_AFTER_MS = 4000;

export interface PostReply {
  readonly status: number;
  readonly body: object;
}

export interface PageSite {
  readonly secret: string;
  readonly html: string;
  readonly policy: string;
  /** Is given the posts one at a time. */
  take(body: string): Promise<PostReply>;
  /** Is told of a fault of our own. */
  readonly notify: Notify;
}

export class PageServer {
  private readonly server: Server;
  private readonly zipped: Buffer;
  /** The address of each post that waits. */
  private readonly waiting: (string | undefined)[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private bytesHeld = 0;

  constructor(private readonly site: PageSite) {
    this.zipped = process.getBuiltinModule('node:zlib').gzipSync(site.html);
    const timeouts = {
      headersTimeout: STALLED_AFTER_MS,
      requestTimeout: 2 * STALLED_AFTER_MS,
      connectionsCheckingInterval: 500,
    };
    this.server = process
      .getBuiltinModule('node:http')
      .createServer(timeouts, (request, response) => this.route(request, response));
    this.server.maxConnections = MOST_CONNECTIONS;
  }

  /** Resolves to the port, which is a free one if 0 is asked for. */
  listen(port: number, host: string): Promise<number> {
    const { server } = this;
    return new Promise((resolve, reject) => {
      server
        .on('error', reject)
        .listen(port, host, () => resolve((server.address() as AddressInfo).port));
    });
  }

  /** Takes nothing new, and finishes saving what it has. */
  async close(): Promise<void> {
    this.server.close();
    await this.queue;
    this.server.closeAllConnections();
  }

  private route(request: IncomingMessage, response: ServerResponse): void {
    const [, secret = '', rest = ''] = /^\/([^/?]*)([^?]*)/.exec(request.url ?? '') ?? [];
    const isReading = request.method === 'GET' || request.method === 'HEAD';
    response
      .setHeader('Cache-Control', 'no-store')
      .setHeader('Referrer-Policy', 'no-referrer')
      .setHeader('X-Content-Type-Options', 'nosniff');
    if (!this.isSecret(secret)) refuse(response, 404, 'Not found.');
    else if (isReading && rest === '') response.writeHead(302, { Location: `/${secret}/` }).end();
    else if (isReading && rest === '/') this.sendPage(request, response);
    else if (request.method === 'POST' && rest === '/games') this.receive(request, response);
    else refuse(response, 404, 'Not found.');
  }

  /** The comparison takes the same time however much of a guess is right. */
  private isSecret(guess: string): boolean {
    const [given, wanted] = [Buffer.from(guess), Buffer.from(this.site.secret)];
    return (
      given.length === wanted.length &&
      process.getBuiltinModule('node:crypto').timingSafeEqual(given, wanted)
    );
  }

  private sendPage(request: IncomingMessage, response: ServerResponse): void {
    const isZipped = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.setHeader('Content-Security-Policy', `${this.site.policy}; frame-ancestors 'none'`);
    if (isZipped) response.setHeader('Content-Encoding', 'gzip');
    response.end(isZipped ? this.zipped : this.site.html);
  }

  private receive(request: IncomingMessage, response: ServerResponse): void {
    const chunks: Buffer[] = [];
    let size = 0;
    const check = (expected: number): void => {
      if (expected > MOST_BODY_BYTES) {
        refuse(response, 413, `Over the limit of ${formatBytes(MOST_BODY_BYTES)}.`);
      } else if (this.bytesHeld > MOST_BYTES_HELD) {
        refuse(response, 429, 'Too busy. Try again soon.');
      }
    };
    check(Number(request.headers['content-length']));
    response.on('close', () => (this.bytesHeld -= size));
    request.on('error', () => response.destroy());
    request.on('data', (chunk: Buffer) => {
      if (response.writableEnded) return;
      chunks.push(chunk);
      this.bytesHeld += chunk.length;
      check((size += chunk.length));
    });
    request.on('end', () => {
      if (!response.writableEnded) {
        this.enqueue(Buffer.concat(chunks), request.socket.remoteAddress, response);
      }
    });
  }

  private enqueue(body: Buffer, address: string | undefined, response: ServerResponse): void {
    const { waiting, site } = this;
    if (
      waiting.length >= MOST_WAITING.inAll ||
      countWhere(waiting, (other) => other === address) >= MOST_WAITING.fromOne
    ) {
      refuse(response, 429, 'Too busy. Try again soon.');
      return;
    }
    waiting.push(address);
    this.queue = this.queue.then(async () => {
      // Other requests get their turn between two replays.
      await new Promise(setImmediate);
      try {
        const { status, body: reply } = await site.take(body.toString());
        response
          .writeHead(status, { 'Content-Type': 'application/json' })
          .end(formatJsonLine(reply));
      } catch (error) {
        site.notify(`A game was not saved, and stays on its device. ${messageOf(error)}`);
        refuse(response, 503, 'Not saved. Try again soon.');
      }
      waiting.shift();
    });
  }
}

/** It closes the connection, so that no more of a body is read. */
function refuse(response: ServerResponse, status: number, text: string): void {
  response
    .writeHead(status, { 'Content-Type': 'text/plain', Connection: 'close' })
    .end(`${text}\n`);
}
