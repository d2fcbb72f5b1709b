import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, rmdirSync, unlinkSync, utimesSync } from 'node:fs';
import { request } from 'node:http';
import { connect, createServer, Server } from 'node:net';
import os from 'node:os';
import { PassThrough } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import jsQR from 'jsqr';
import { isServedElsewhere } from '#src/web/server/address';
import { createHost, runOn, writableTo } from '../../scripts/in-process.mjs';
import { beginGame, settingsIn } from '../../scripts/page-games.mjs';
import { CLASS_ON_A_TABLET } from '../released/recordings.mjs';
import { runnerOf, savedGames } from '../support/page.mjs';
import { spell } from '../support/spelling.mjs';
import { until } from '../support/until.mjs';
import { read, sandboxEnv, toArgs, useSandbox, wordgames, write } from '../support/sandbox.mjs';

describe('the server of `web`', () => {
  const running = [];
  const { networkInterfaces } = os;
  const { listen } = Server.prototype;
  /** Where each server asked to listen. It gets loopback all the same, so that no test opens a port to a network. */
  let hosts;
  /** The address that each new connection seems to come from. It is on loopback all the same. */
  let peer;
  beforeEach(() => {
    [hosts, peer] = [[], '127.0.0.1'];
    Server.prototype.listen = function (port, host, ready) {
      hosts.push(host);
      this.on('connection', (socket) =>
        Object.defineProperty(socket, 'remoteAddress', { value: peer }),
      );
      return listen.call(this, port, '127.0.0.1', ready);
    };
  });
  afterEach(async () => {
    Server.prototype.listen = listen;
    os.networkInterfaces = networkInterfaces;
    await Promise.all(running.splice(0).map(({ stop }) => stop()));
  });
  useSandbox();

  async function serve(options = '--no-open --port 0') {
    const server = { stdout: '', stderr: '' };
    const [stdout, stderr] = ['stdout', 'stderr'].map((name) =>
      writableTo((text) => (server[name] += text)),
    );
    const env = { ...sandboxEnv(), PATH: '' };
    const host = createHost({ stdin: new PassThrough(), stdout, stderr, env, platform: 'linux' });
    const finished = runOn(host, toArgs(`web ${options}`));
    server.stop = () => (host.emit('SIGINT', 'SIGINT'), finished);
    running.push(server);
    await until(() => server.stdout.includes('127.0.0.1'));
    const [url, report] = server.stdout.match(/http:\/\/127[^\s"]*/g).map((text) => new URL(text));
    return Object.assign(server, { url, report });
  }

  /** The path goes out as it is written, which `fetch` would not allow. */
  async function ask({ url }, path, { body, ...options } = {}) {
    const method = body === undefined ? 'GET' : 'POST';
    const asking = request({
      host: url.hostname,
      port: url.port,
      path,
      method,
      agent: false,
      ...options,
    });
    const [response] = await once(asking.on('error', () => {}).end(body), 'response');
    return Object.assign(response, { body: Buffer.concat(await response.toArray()) });
  }
  const post = async (server, body, options) =>
    (await ask(server, `${server.url.pathname}games`, { body, ...options })).statusCode;
  const board = (runner, request) =>
    beginGame(runner, { mode: 'lineword', ...request })
      .enter('gusty')
      .act('quit').text;

  it('gives the page to any Host that has the secret, and only a 404 to all else', async () => {
    const server = await serve();
    const own = server.url.pathname;
    const page = await ask(server, own, { headers: { host: 'x.test', 'accept-encoding': 'gzip' } });
    expect(page.headers['content-security-policy']).to.include("default-src 'none'");
    expect(String(gunzipSync(page.body))).to.equal(String((await ask(server, own)).body));
    expect(page.body.length).to.be.below(550_000);
    const wrong = `${own.slice(0, -2)}é/`;
    const others = ['games', 'games.jsonl', '../web.json', '%2e%2e/', 'index.html'];
    for (const path of [
      '/',
      '/games',
      encodeURI(wrong),
      '//',
      ...others.map((name) => own + name),
    ]) {
      expect((await ask(server, path)).statusCode, path).to.equal(404);
    }
    const body = board(await runnerOf());
    for (const path of ['/games', '//games', `${own.slice(0, -2)}/games`, own]) {
      expect((await ask(server, path, { body })).statusCode, path).to.equal(404);
    }
    expect(existsSync('home/games.jsonl')).to.equal(false);
  });

  it('keeps its secret from run to run, and says what to do about a port in use', async () => {
    const first = await serve();
    const { status, stderr } = await wordgames(`web --no-open --port ${first.url.port}`);
    expect(status).to.equal(2);
    expect(stderr).to.match(/in use[^]*--port N/);
    await first.stop();
    expect(String((await serve(`--no-open --port ${first.url.port}`)).url)).to.equal(
      String(first.url),
    );
  });

  it('listens on loopback, unless it is told to share', async () => {
    await serve();
    await serve('--no-open --port 0 --share');
    expect(hosts).to.eql(['127.0.0.1', '0.0.0.0']);
  });

  it('says where to go when there is no browser to open', async () => {
    const server = await serve('--port 0');
    await until(() => server.stderr !== '');
    expect(server.stderr).to.include('Open one yourself').and.include(server.url);
  });

  it('prints a QR code of the address to share, and says when that has changed', async () => {
    const shareAt = (address, start = () => serve('--no-open --port 0 --share')) => {
      const adapter = (own, more) => [{ family: 'IPv4', internal: false, address: own, ...more }];
      os.networkInterfaces = () => ({
        docker0: adapter('192.168.0.1'),
        'Ethernet 2': adapter('10.8.0.2', { mac: '00:00:00:00:00:00' }),
        'Ethernet 3': adapter('192.168.56.1'),
        'Wi-Fi': adapter(address),
      });
      return start();
    };
    const { stdout, stderr, url } = await shareAt('192.0.2.1');
    const rows = stdout
      .match(/^[ ▀▄█]{20,}$/gm)
      .flatMap((row) => ['▀█', '▄█'].map((lit) => [...row].map((cell) => lit.includes(cell))));
    const enlarged = (items) => items.flatMap((item) => [item, item, item, item]);
    const pixels = enlarged(rows).flatMap((row) =>
      enlarged(enlarged(row)).map((isLit) => 255 * isLit),
    );
    const code = jsQR(Uint8ClampedArray.from(pixels), 4 * rows[0].length, 4 * rows.length);
    expect([code.data, stderr]).to.eql([`http://192.0.2.1:${url.port}${url.pathname}`, '']);
    expect((await shareAt('192.0.2.1')).stderr).to.equal('');
    const atBusyPort = () => wordgames(`web --no-open --share --port ${url.port}`);
    expect((await shareAt('192.0.2.2', atBusyPort)).status).to.equal(2);
    expect((await shareAt('192.0.2.2')).stderr).to.include('changed from 192.0.2.1');
  });

  it('saves a game once, from any list or class, and `report` counts each id once', async () => {
    write('friday.txt', 'said\nthey\n');
    const game = beginGame(await runnerOf('--spell friday.txt'), {
      mode: 'spell',
      name: 'Ann',
    }).win();
    const server = await serve();
    expect([await post(server, game.text), await post(server, game.text)]).to.eql([200, 200]);
    await savedGames(1);
    expect(read('home/games.jsonl')).to.equal(game.text);
    expect(server.stdout.match(/^Saved WordLink for "Ann": 0 of 2 right/gm)).to.have.length(1);
    const report = async (text) => (await wordgames('report - --json', text)).stdout;
    expect(await report(game.text.repeat(3))).to.equal(await report(game.text));
  });

  it('answers 503 while it cannot write a game, and saves that game when it is sent again', async () => {
    const [server, game] = [await serve(), board(await runnerOf())];
    mkdirSync('home/games.jsonl');
    expect([await post(server, game), await post(server, game)]).to.eql([503, 503]);
    expect(server.stderr.match(/cannot be saved/g)).to.have.length(1);
    rmdirSync('home/games.jsonl');
    expect(await post(server, game)).to.equal(200);
    expect(read('home/games.jsonl')).to.equal(game);
  });

  const lessonOf = async (server, name) =>
    JSON.parse((await ask(server, `${server.url.pathname}lesson?name=${name}`)).body);
  const reportOf = async (server) => String((await ask(server, server.report.pathname)).body);

  it("gives a pupil their group's words, results and stickers, from any program's games, and nobody else's", async () => {
    write('class.csv', 'Name,Group\nAnn = Anne,red\nBo,\n');
    write('red.txt', 'cat\nsaid');
    const first = await spell(
      ['cat', 'said'],
      { said: ['sed'] },
      '--name Anne --transcript t.jsonl',
    );
    write('week.txt', 'dog');
    const server = await serve(
      '--no-open --port 0 --class class.csv --spell red=red.txt --spell week.txt --transcript t.jsonl',
    );
    const { roster, pupil, time } = await lessonOf(server, 'ann');
    expect(roster.pupils.map(({ list }) => roster.lists[list].words)).to.eql([
      ['cat', 'said'],
      ['dog'],
    ]);
    expect([Object.fromEntries(pupil.results), pupil.words.includes('cat')]).to.eql([
      { cat: 'right', said: 'corrected' },
      true,
    ]);
    expect(time).to.be.closeTo(Date.now(), 60_000);
    expect((await lessonOf(server, 'Bo')).pupil).to.deep.include({ results: [], words: [] });
    expect((await lessonOf(server, 'Visitor')).pupil).to.equal(undefined);
    appendFileSync('t.jsonl', first.stdout.replace('Anne', 'Bo'));
    expect((await lessonOf(server, 'Bo')).pupil.words).to.include('cat');
    unlinkSync('t.jsonl');
    expect((await lessonOf(server, 'Ann')).pupil.results).to.eql([]);
  });

  it('reads its file of games again when an editor has saved it in place', async () => {
    write('class.txt', 'Ann\nBob\nRosalind');
    await spell(['cat'], {}, '--name Ann --transcript t.jsonl');
    const server = await serve(
      '--no-open --port 0 --class class.txt --spell week.txt --transcript t.jsonl',
    );
    // The first change keeps the file's size, and the second looks like games being added.
    for (const [day, from, to] of [
      [1, 'Ann', 'Bob'],
      [2, 'Bob', 'Rosalind'],
    ]) {
      write('t.jsonl', read('t.jsonl').replace(from, to));
      utimesSync('t.jsonl', new Date(2026, 0, day), new Date(2026, 0, day));
      expect((await lessonOf(server, from)).pupil.results).to.eql([]);
      expect((await lessonOf(server, to)).pupil.results).to.eql([['cat', 'right']]);
    }
  });

  it('reads the words and the names again when they change, and keeps the last good ones', async () => {
    write('class.txt', 'Ann');
    write('week.txt', 'cat');
    const server = await serve('--no-open --port 0 --class class.txt --spell week.txt');
    const seen = async () => {
      const { roster } = await lessonOf(server, '');
      expect(settingsIn(String((await ask(server, server.url.pathname)).body))).to.deep.include(
        roster,
      );
      return [...roster.pupils.map(({ name }) => name), ...roster.lists[0].words];
    };
    write('week.txt', 'dog');
    expect(await seen()).to.eql(['Ann', 'dog']);
    write('class.txt', 'Ann\nann');
    write('week.txt', 'pig');
    expect([await seen(), await seen()]).to.eql([
      ['Ann', 'pig'],
      ['Ann', 'pig'],
    ]);
    unlinkSync('week.txt');
    write('class.txt', 'Bo');
    expect(await seen()).to.eql(['Bo', 'pig']);
    expect(server.stderr.match(/(?:class|week).txt(?=.*goes on with what it had)/g)).to.eql([
      'class.txt',
      'week.txt',
    ]);
  });

  it('keeps the last words and names that fitted together, until the files fit again', async () => {
    write('class.csv', 'Name,Group\nAnn,red\n');
    write('red.txt', 'cat');
    const server = await serve('--no-open --port 0 --class class.csv --spell red=red.txt');
    const names = async () => (await lessonOf(server, '')).roster.pupils.map(({ name }) => name);
    write('class.csv', 'Name,Group\nAnn,red\nBo,blue\n');
    expect([await names(), await names()]).to.eql([['Ann'], ['Ann']]);
    expect(server.stderr.match(/No words are given for "Bo"/g)).to.have.length(1);
    write('class.csv', 'Name,Group\nAnn,red\nBo,red\n');
    expect(await names()).to.eql(['Ann', 'Bo']);
  });

  it('keeps a longer copy of a game, also after a restart, and no shorter or empty one', async () => {
    const runner = await runnerOf();
    const game = beginGame(runner, { mode: 'lineword' });
    const empty = game.text + game.ifInterrupted;
    const half = game.enter('gusty').text + game.ifInterrupted;
    game.device.now = 200_000;
    const whole = game.act('erase').text;
    for (const copies of [
      [empty, half, half],
      [half, whole, half, whole],
    ]) {
      const server = await serve();
      for (const body of copies) {
        expect(
          JSON.parse((await ask(server, `${server.url.pathname}games`, { body })).body),
        ).to.eql({ saved: ['one'] });
      }
    }
    expect(read('home/games.jsonl')).to.equal(half + whole);
  });

  it("takes no game that was given by another class's server", async () => {
    const [oak, elm] = [
      await serve('--no-open --port 0 --transcript oak.jsonl'),
      await serve('--no-open --port 0 --transcript elm.jsonl'),
    ];
    const [body, { roster }] = [board(await runnerOf()), await lessonOf(oak, '')];
    const statusAt = async (server) =>
      (await ask(server, `${server.url.pathname}games?file=${roster.file}`, { body })).statusCode;
    expect([await statusAt(elm), await statusAt(oak), existsSync('elm.jsonl')]).to.eql([
      409,
      200,
      false,
    ]);
  });

  it("gives the report, up to date, only to the teacher's secret and only on loopback", async () => {
    const server = await serve('--no-open --port 0 --share');
    const [tablet, teacher] = [server.url.pathname, server.report.pathname];
    expect(await reportOf(server)).to.include('No games yet');
    await post(server, board(await runnerOf(), { name: 'Ann' }));
    expect(await reportOf(server)).to.include('Word games report: Ann');
    for (const path of [
      tablet,
      `${tablet}lesson?name=Ann`,
      `${tablet}report`,
      `${tablet}..${teacher}`,
    ]) {
      expect(String((await ask(server, path)).body))
        .to.not.include('Word games report')
        .and.not.include(teacher.slice(1, -1));
    }
    const statusesFrom = async (address) => {
      peer = address;
      const headers = { host: '127.0.0.1', 'x-forwarded-for': '127.0.0.1' };
      const statusOf = async (path) => (await ask(server, path, { headers })).statusCode;
      return Promise.all([tablet, teacher].map(statusOf));
    };
    for (const address of ['192.0.2.7', '::ffff:192.0.2.7', '10.127.0.1', undefined]) {
      expect(await statusesFrom(address), address).to.eql([200, 404]);
    }
    expect(await statusesFrom('::ffff:127.0.0.1')).to.eql([200, 200]);
  });

  it('does not start without a file to write, or with too long a list', async () => {
    mkdirSync('home/games.jsonl', { recursive: true });
    write(
      'week.txt',
      Array.from({ length: 2000 }, (_, n) =>
        [...`${n}`].map((digit) => 'bcdfghjklm'[digit]).join(''),
      )
        .map((word) => `${word} - The ${word} ${'ran '.repeat(70)}off.`)
        .join('\n'),
    );
    for (const [options, cause] of [
      ['', 'not an ordinary file'],
      ['--transcript no/t.jsonl', 'no such file'],
      ['--spell week.txt', '512 KiB'],
    ]) {
      const { status, stdout, stderr } = await wordgames(`web --no-open --port 0 ${options}`);
      expect([status, stdout, stderr.includes(cause)], stderr).to.eql([2, '', true]);
    }
  });

  it('never saves the page over a list of words or names', async () => {
    const files = {
      'class.txt': 'Name,Group\nAnn,red\nBo,\n',
      'red.txt': 'cat',
      'week.txt': 'dog',
    };
    for (const [path, text] of Object.entries(files)) write(path, text);
    for (const [path, before] of Object.entries(files)) {
      const { status, stderr } = await wordgames(
        `web --class class.txt --spell red=red.txt --spell week.txt --output ${path}`,
      );
      expect([status, stderr.includes('one of the inputs'), read(path)]).to.eql([2, true, before]);
    }
  });

  it('finds its port served at another address', async () => {
    const other = listen.call(createServer(), 0, '127.0.0.1');
    await once(other, 'listening');
    const { port } = other.address();
    expect(await isServedElsewhere(port, [])).to.equal(true);
    await once(other.close(), 'close');
    expect(await isServedElsewhere(port, ['0.0.0.0'])).to.equal(false);
    expect(hosts).to.eql(['0.0.0.0']);
  });

  it('keeps the address that a release gave to tablets', async () => {
    const stored = CLASS_ON_A_TABLET.files['home/web.json'];
    write('home/web.json', stored);
    expect((await serve()).url.pathname).to.equal(`/${JSON.parse(stored).secret}/`);
  });

  it('refuses a false score, and any game that a page could not have made', async () => {
    const [server, runner] = [await serve(), await runnerOf()];
    const honest = board(runner);
    const played = async (command, input) =>
      (await wordgames(`${command} --json`, input)).stdout.replace('"game":', '"id":"a","game":');
    const bodies = [
      honest.replaceAll('"score":2', '"score":200'),
      honest.replace(/.*\n$/, ''),
      honest.replace('"id":"one",', '').replace(',"id":"one"', ''),
      board(runner, { name: 'x'.repeat(201) }),
      await played('lineword play --untimed', 'q\n'),
      await played('wordlink play --opponent perfect', 'cat\n/quit\n'),
      await played('wordlink junior --goal 1', 'cat\n'),
      '',
      '\n'.repeat(4000),
      'null\n',
    ];
    for (const body of bodies) expect(await post(server, body), body).to.equal(422);
    expect(await post(server, honest)).to.equal(200);
    await savedGames(1);
  });

  it('keeps a hostile name as text in the terminal', async () => {
    const server = await serve();
    const name = '\u001b[2J\u009b1m\nSaved';
    expect(await post(server, board(await runnerOf(), { name }))).to.equal(200);
    expect(server.stdout.split('\n').at(-2)).to.match(/^Saved LineWord for "[ -~]+$/);
    expect((await savedGames(1))[0][0].name).to.equal(name);
  });

  it('refuses a body over 1 MiB, a flood and a client that stalls, and holds up nobody', async () => {
    const [server, runner] = [await serve(), await runnerOf()];
    const stalled = connect(server.url.port, '127.0.0.1');
    stalled.write(`POST ${server.url.pathname}games HTTP/1.1\r\nHost: x\r\n`);
    const answer = stalled.toArray();
    const tooLong = { headers: { 'content-length': 2 ** 20 + 1 } };
    expect(await post(server, 'x', tooLong)).to.equal(413);
    const endless = { headers: { 'transfer-encoding': 'chunked' } };
    expect(await post(server, 'x'.repeat(2 ** 20 + 1), endless)).to.equal(413);

    // These are all connected before any is sent, so that they arrive together.
    const body = board(runner);
    const flood = Array.from({ length: 120 }, () => connect(server.url.port, '127.0.0.1'));
    await Promise.all(flood.map((socket) => once(socket, 'connect')));
    await ask(server, '/');
    const head = `POST ${server.url.pathname}games HTTP/1.0\r\nContent-Length: ${body.length}\r\n\r\n`;
    for (const socket of flood) socket.write(head + body);
    const answers = await Promise.all(flood.map((socket) => socket.toArray()));
    const statuses = answers.map((chunks) => chunks.join('').split(' ')[1]);
    expect([...new Set(statuses)]).to.have.members(['200', '429']);
    expect(await post(server, board(runner, { id: 'two' }))).to.equal(200);
    expect((await answer).join('')).to.include(' 408 ');
    await savedGames(2);
  });

  it('saves the games of 35 devices that finish together', async () => {
    const [server, runner] = [
      await serve('--no-open --port 0 --transcript t.jsonl'),
      await runnerOf(),
    ];
    const games = Array.from({ length: 35 }, (_, place) => board(runner, { id: `id${place}` }));
    expect(await Promise.all(games.map((game) => post(server, game)))).to.eql(games.map(() => 200));
    await savedGames(35, 't.jsonl');
  });
});
