import type { Context } from '../../cli/context.js';
import { badOption, WordGamesError } from '../../core/errors.js';
import { formatJsonLine } from '../../core/json-lines.js';
import { formatNumber } from '../../core/text.js';
import { today } from '../../node/clock.js';
import type { Io } from '../../node/io.js';
import { Spool } from '../../node/spool.js';
import { StreamLineReader } from '../../terminal/line-reader.js';
import { isHashOnly, MAX_RECORDED_CHANGES } from '../../words/description.js';
import type { Dictionary } from '../../words/dictionary.js';
import {
  type LineSource,
  type LiveGame,
  playGame,
  type RecordedGame,
  type Watcher,
} from '../play.js';
import type { GameTypes } from '../records.js';
import { TranscriptFile } from './transcript-file.js';

/** Runs the games of one command, and saves each however it ends. */
export class GameRunner {
  /** Whether a person plays at a terminal. Other games get no date, and are saved only on request. */
  readonly isPerson: boolean;
  /** Whether the game that ended last is among the saved games. */
  isLatestSaved = false;
  private readonly transcript: TranscriptFile | undefined;
  private readonly savedGames: TranscriptFile | undefined;
  private readonly givenDate: string | undefined;
  private readonly isJson: boolean;
  private readonly io: Io;

  constructor(private readonly context: Context) {
    const { args } = context;
    this.io = context.io;
    this.isJson = args.has('json');
    this.isPerson = this.io.host.stdin.isTTY && !this.isJson;
    this.givenDate = args.date();
    this.transcript = readTranscriptFile(context);
    const isSaved = this.isPerson && this.transcript === undefined && !args.has('noSave');
    this.savedGames = isSaved ? new TranscriptFile(context.savedGames, this.io.notify) : undefined;
  }

  /** For the start record of a game that begins now. */
  date(): string | undefined {
    return this.givenDate ?? (this.isPerson ? today() : undefined);
  }

  /** With --json, the records are printed in place of what `forPeople` shows. It returns normally after an interruption too, with `io.signal` aborted. */
  async run<T extends GameTypes>(
    live: LiveGame<T>,
    dictionary: Dictionary,
    forPeople: Frontend<T>,
    ...others: Watcher<T>[]
  ): Promise<void> {
    const { io } = this;
    const { recorded } = live;
    const frontend = this.isJson ? jsonFrontend<T>(io) : forPeople;
    if (this.transcript !== undefined || this.isJson) checkRecordable(recorded, io);
    const game = new Spool();
    let failure: WordGamesError | undefined;
    let listFailure: WordGamesError | undefined;
    // The game is saved before its end is shown, which may wait for a reader, or for a key.
    const record: Watcher<T> = async (item) => {
      game.add(formatJsonLine(item));
      if (item.type !== 'end') return;
      const savedGames = recorded.lastMove === undefined ? undefined : this.savedGames;
      failure = await failureOf(async () => {
        await this.transcript?.append(game);
        await savedGames?.append(game, { makeFolder: true });
      });
      this.isLatestSaved = savedGames !== undefined && failure === undefined;
      if (!this.isLatestSaved) return;
      const words = { dictionary, description: recorded.start.dictionary };
      listFailure = await failureOf(() => this.context.keptLists.keep(words));
    };
    const isKept = this.transcript !== undefined || this.savedGames !== undefined;
    const watchers = [...(isKept ? [record] : []), ...others, frontend.watch, () => io.out.drain()];
    try {
      await io.catchingSignals(() =>
        frontend.during(() => playGame(live, frontend.nextLine, watchers)),
      );
    } finally {
      game.close();
    }
    // Failures to save are reported only now, so that they neither spoil the screen nor hide the ending.
    if (listFailure !== undefined) {
      io.notify(
        `The game is saved, but a copy of its word list is not. ${listFailure.message} Keep the list: "report" will need it as --dict FILE.`,
      );
    }
    if (failure === undefined) return;
    if (this.transcript === undefined) io.notify(`This game was not saved. ${failure.message}`);
    else io.fail(failure);
  }
}

async function failureOf(save: () => Promise<void> | void): Promise<WordGamesError | undefined> {
  try {
    await save();
    return undefined;
  } catch (error) {
    if (error instanceof WordGamesError) return error;
    throw error;
  }
}

/** The file of --transcript, checked. */
export function readTranscriptFile({ args, io }: Context): TranscriptFile | undefined {
  const path = args.text('transcript');
  if (path === '-') throw badOption('--transcript takes a file. For standard output, use --json.');
  const file = path === undefined ? undefined : new TranscriptFile(path, io.notify);
  file?.check();
  return file;
}

export function checkRecordable(recorded: RecordedGame<GameTypes>, { notify }: Io): void {
  recorded.requireRecordable();
  if (!isHashOnly(recorded.start.dictionary)) return;
  notify(
    `This dictionary is over ${formatNumber(MAX_RECORDED_CHANGES)} changes from every built-in one, so only its hash is recorded. Keep a copy of the list: replay needs it as --dict FILE.`,
  );
}

/** How a game meets its player: where its lines come from, and how its records are shown. */
export interface Frontend<T extends GameTypes> {
  readonly nextLine: LineSource;
  readonly watch: Watcher<T>;
  /** Takes the input and the screen, plays, and gives them back. */
  during(play: () => Promise<void>): Promise<void>;
}

function jsonFrontend<T extends GameTypes>(io: Io): Frontend<T> {
  const reader = new StreamLineReader(io);
  return {
    nextLine: (timeoutMs) => reader.read('', timeoutMs),
    watch: (record) => io.out.write(formatJsonLine(record)),
    during: (play) => play().finally(() => reader.release()),
  };
}
