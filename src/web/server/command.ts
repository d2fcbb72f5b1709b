import { once } from 'node:events';
import { renderUnicodeCompact } from 'uqr';
import { type Command, DICT_OPTION, EXIT } from '../../cli/command.js';
import type { Context } from '../../cli/context.js';
import { spellFilesOf } from '../../cli/lesson-options.js';
import { Results } from '../../cli/results.js';
import { badOption, type WordGamesError } from '../../core/errors.js';
import { formatJsonLine } from '../../core/json-lines.js';
import type { Paint } from '../../core/layout.js';
import { escapeControls } from '../../core/text.js';
import { requireAnyWords } from '../../games/lineword/rules/setup.js';
import { describeFailure, errorCode } from '../../node/files.js';
import {
  isServedElsewhere,
  keepSecret,
  networkAddresses,
  noteAddress,
  openInBrowser,
} from './address.js';
import { Classroom } from './classroom.js';
import { PageServer } from './http.js';
import { pageHtml } from './page-html.js';
import { rosterOf, watchWeekLists } from './roster.js';

const DEFAULT_PORT = 7531;
const LARGEST_PORT = 65_535;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';
const IN_USE = 'it is in use, perhaps by another "wordgames web". Stop that one';
/** The code's light squares are the drawn ones, so it needs these colours on any terminal. */
const WHITE_ON_BLACK = '97;40';
const SERVER_OPTIONS = ['share', 'port', 'no-open', 'transcript', 'json'];

export const webCommand: Command = {
  name: 'web',
  summary: 'Both games in a browser, or on tablets',
  examples: [
    ['Play in the browser of this computer', 'wordgames web'],
    [
      "Ask a class for the week's words, on their tablets",
      'wordgames web --spell week.txt --class class.txt --share',
    ],
    [
      'The same page as one file, which needs no server',
      'wordgames web --spell week.txt --output games.html',
    ],
  ],
  options: {
    spell: {
      value: '[GROUP=]FILE',
      help: "The week's words. Repeat it to give each group its own",
    },
    class: { value: 'FILE', help: 'A class list: pupils pick their names' },
    share: { help: 'Let in other devices on this network, and print a QR code' },
    port: { value: 'N', help: `The port; 0 takes any that is free (default: ${DEFAULT_PORT})` },
    'no-open': { help: 'Do not open the browser' },
    seed: { value: 'S', help: "For the boards and the computer's words (default: fresh ones)" },
    transcript: { value: 'FILE', help: 'Add the games to this file, and not to your saved games' },
    json: { help: 'JSON Lines: the address, and then a record for each game saved' },
    output: {
      value: 'FILE',
      help: 'Save the page as one file, and serve nothing',
      conflicts: SERVER_OPTIONS,
    },
    ...DICT_OPTION,
  },

  async run(context) {
    const { args } = context;
    const port = args.integer('port', 0, LARGEST_PORT) ?? DEFAULT_PORT;
    const words = context.store().loadForChild();
    requireAnyWords(words.dictionary);
    const currentWeek = watchWeekLists(context, words.dictionary);
    if (args.has('output')) {
      const results = new Results(context, [...spellFilesOf(args).values()], ['html']);
      results.write(pageHtml(words, args.seed(), rosterOf(currentWeek(), undefined)).html);
      await results.finish();
      context.keptLists.keep(words);
      return EXIT.done;
    }
    const secret = await keepSecret('secret', context);
    const reportSecret = await keepSecret('reportSecret', context);
    await serve(new Classroom(context, currentWeek, words, secret, reportSecret), port, context);
    return EXIT.done;
  },
};

/** Serves until it is interrupted. */
async function serve(site: Classroom, wantedPort: number, context: Context): Promise<void> {
  const { args, io, paint } = context;
  const { signal, host, out, notify } = io;
  const addresses = args.has('share') ? networkAddresses() : [];
  const server = new PageServer(site, notify);
  const others = host.platform === 'linux' ? [EVERY_INTERFACE] : addresses;
  if (wantedPort !== 0 && (await isServedElsewhere(wantedPort, others))) {
    throw cannotListen(IN_USE, wantedPort);
  }
  await io.catchingSignals(async () => {
    const port = await server
      .listen(wantedPort, args.has('share') ? EVERY_INTERFACE : LOOPBACK)
      .catch((error: unknown) => {
        throw cannotListen(
          errorCode(error) === 'EADDRINUSE'
            ? IN_USE
            : `${describeFailure(error)}. Check the firewall`,
          wantedPort,
        );
      });
    const [address] = addresses;
    const lastAddress = address === undefined ? undefined : await noteAddress(address, context);
    const urlOf = (place: string, secret = site.secret): string =>
      `http://${place}:${port}/${secret}/`;
    const [url, report] = [urlOf(LOOPBACK), urlOf(LOOPBACK, site.reportSecret)];
    const shared = addresses.map((place) => urlOf(place));
    if (args.has('json')) out.write(formatJsonLine({ type: 'listening', url, shared, report }));
    else {
      out.lines([
        ...invitation(shared, paint),
        `On this computer, play at ${url}`,
        `Your report, on this computer only: ${report}`,
        `Games are saved in ${escapeControls(site.file.path)}. Stop with Ctrl-C.`,
      ]);
    }
    if (args.has('share') && addresses.length === 0) {
      notify('This computer is on no network, so no other device can reach it.');
    }
    if (typeof lastAddress === 'string' && !addresses.includes(lastAddress)) {
      notify(
        `This computer's address has changed from ${lastAddress}. Old bookmarks no longer work: scan the code again.`,
      );
    }
    if (!args.has('noOpen')) {
      openInBrowser(url, host, () =>
        notify(`No browser could be opened. Open one yourself, and go to ${url}`),
      );
    }
    if (!signal.aborted) await once(signal, 'abort');
    await server.close();
  });
  signal.throwIfAborted();
}

function invitation([first, ...others]: readonly string[], paint: Paint): string[] {
  if (first === undefined) return [];
  return [
    ...renderUnicodeCompact(first, { border: 2 })
      .split('\n')
      .map((row) => paint(WHITE_ON_BLACK, row)),
    `On a tablet, scan this, or go to ${first}`,
    ...others.map((other) => `If that fails, try ${other}`),
  ];
}

function cannotListen(cause: string, port: number): WordGamesError {
  return badOption(`Cannot use port ${port}: ${cause}, or choose another with --port N.`);
}
