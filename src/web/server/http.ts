import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { countWhere } from '../../core/arrays.js';
import { messageOf, type Notify } from '../../core/errors.js';
import { formatJsonLine } from '../../core/json-lines.js';
import { formatBytes } from '../../core/limits.js';
import { MOST_POSTED } from '../worker/messages.js';
import type { Classroom } from './classroom.js';

// Serves the page and its lessons, and takes games, behind the tablets' secret. The report is behind the
// teacher's. Every other request gets a 404.

/** For all the bodies that are still arriving, so that many slow clients cannot fill the memory. */
const MOST_BYTES_HELD = 64 * MOST_POSTED.bytes;
/** The most posts that may wait to be checked. A whole class may share one address behind a router. */
const MOST_WAITING = { inAll: 200, fromOne: 50 };
const MOST_CONNECTIONS = 1000;
/** In milliseconds. A client that stalls is cut off. */
const TIMEOUTS = { headersTimeout: 4000, requestTimeout: 8000, connectionsCheckingInterval: 500 };
const LOOPBACK_PEER = /^(?:(?:::ffff:)?127\.[\d.]+|::1)$/;
const REPORT_REFRESH_SECONDS = 20;
const HTML = 'text/html; charset=utf-8';

export class PageServer {
  private readonly server: Server;
  /** Tablets try again every few seconds, so a failure is told only when it is news. */
  private lastFailure: string | undefined;
  /** The address of each post that waits. */
  private readonly waiting: (string | undefined)[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private bytesHeld = 0;

  constructor(
    private readonly site: Classroom,
    private readonly notify: Notify,
  ) {
    this.server = process
      .getBuiltinModule('node:http')
      .createServer(TIMEOUTS, (request, response) => {
        try {
          this.route(request, response);
        } catch (error) {
          this.fail('A request could not be answered.', error, response);
        }
      });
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
    const { site } = this;
    const [, secret = '', rest = '', search = ''] =
      /^\/([^/?]*)([^?]*)(.*)/.exec(request.url ?? '') ?? [];
    const query = new URLSearchParams(search);
    const isReading = request.method === 'GET' || request.method === 'HEAD';
    const isTablet = isSecret(secret, site.secret);
    const isTeacher =
      isSecret(secret, site.reportSecret) && LOOPBACK_PEER.test(request.socket.remoteAddress ?? '');
    response
      .setHeader('Cache-Control', 'no-store')
      .setHeader('Referrer-Policy', 'no-referrer')
      .setHeader('X-Content-Type-Options', 'nosniff');
    if (isTablet && request.method === 'POST' && rest === '/games') {
      this.receive(request, query.get('file'), response);
    } else if (!isReading || !(isTablet || isTeacher)) refuse(response, 404, 'Not found.');
    else if (rest === '') response.writeHead(302, { Location: `/${secret}/` }).end();
    else if (isTablet && rest === '/') this.sendPage(request, response);
    else if (isTablet && rest === '/lesson') {
      sendJson(response, 200, site.lesson(query.get('name')));
    } else if (rest === '/') {
      const html = site.report();
      response.writeHead(200, { 'Content-Type': HTML, Refresh: REPORT_REFRESH_SECONDS }).end(html);
    } else refuse(response, 404, 'Not found.');
  }

  private sendPage(request: IncomingMessage, response: ServerResponse): void {
    const page = this.site.page();
    const isZipped = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
    response.setHeader('Content-Type', HTML);
    response.setHeader('Content-Security-Policy', `${page.policy}; frame-ancestors 'none'`);
    if (isZipped) response.setHeader('Content-Encoding', 'gzip');
    response.end(isZipped ? page.zipped : page.html);
  }

  /** `file` is the one that the games' lesson came from, if the tablet knows it. */
  private receive(request: IncomingMessage, file: string | null, response: ServerResponse): void {
    const chunks: Buffer[] = [];
    let size = 0;
    const check = (expected: number): void => {
      if (expected > MOST_POSTED.bytes) {
        refuse(response, 413, `Over the limit of ${formatBytes(MOST_POSTED.bytes)}.`);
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
      if (response.writableEnded) return;
      if (file !== null && file !== this.site.fileId) sendJson(response, 409, { saved: [] });
      else this.enqueue(Buffer.concat(chunks).toString(), request.socket.remoteAddress, response);
    });
  }

  private enqueue(body: string, address: string | undefined, response: ServerResponse): void {
    const { waiting } = this;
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
        const reply = await this.site.take(body);
        if ('saved' in reply) this.lastFailure = undefined;
        sendJson(response, 'saved' in reply ? 200 : 422, reply);
      } catch (error) {
        this.fail('Games cannot be saved, and wait on their devices.', error, response);
      }
      waiting.shift();
    });
  }

  private fail(what: string, error: unknown, response: ServerResponse): void {
    if (messageOf(error) !== this.lastFailure) this.notify(`${what} ${messageOf(error)}`);
    this.lastFailure = messageOf(error);
    refuse(response, 503, 'That failed. Try again soon.');
  }
}

/** The comparison takes the same time however much of a guess is right. */
function isSecret(guess: string, secret: string): boolean {
  const [given, wanted] = [Buffer.from(guess), Buffer.from(secret)];
  return (
    given.length === wanted.length &&
    process.getBuiltinModule('node:crypto').timingSafeEqual(given, wanted)
  );
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(formatJsonLine(body));
}

/** It closes the connection, so that no more of a body is read. */
function refuse(response: ServerResponse, status: number, text: string): void {
  response
    .writeHead(status, { 'Content-Type': 'text/plain', Connection: 'close' })
    .end(`${text}\n`);
}
