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
  private readonly file: TranscriptFile | undefined;
  /** Whether that file is the data folder's saved games, as opposed to a --transcript. */
  private readonly isSavingUnasked: boolean;
  private readonly givenDate: string | undefined;

  constructor(private readonly context: Context) {
    const { args, io } = context;
    this.isPerson = io.host.stdin.isTTY && !args.has('json');
    this.givenDate = args.date();
    this.isSavingUnasked = this.isPerson && !args.has('transcript') && !args.has('noSave');
    this.file = this.isSavingUnasked
      ? new TranscriptFile(context.savedGames, io.notify)
      : readTranscriptFile(context);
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
    const { file, isSavingUnasked } = this;
    const { args, io, keptLists } = this.context;
    const { recorded } = live;
    const frontend = args.has('json') ? jsonFrontend<T>(io) : forPeople;
    if (args.has('transcript') || args.has('json')) checkRecordable(recorded, io);
    const game = new Spool();
    let failure: WordGamesError | undefined;
    // The game is saved before its end is shown, which may wait for a reader, or for a key.
    const record: Watcher<T> = async (item) => {
      if (file === undefined) return;
      game.add(formatJsonLine(item));
      if (item.type !== 'end') return;
      this.isLatestSaved = false;
      if (isSavingUnasked && recorded.lastMove === undefined) return;
      try {
        await file.append(game, { makeFolder: isSavingUnasked });
        this.isLatestSaved = isSavingUnasked;
        if (isSavingUnasked) keptLists.keep({ dictionary, description: recorded.start.dictionary });
      } catch (error) {
        if (!(error instanceof WordGamesError)) throw error;
        failure = error;
      }
    };
    const watchers = [record, ...others, frontend.watch, () => io.out.drain()];
    try {
      await io.catchingSignals(() =>
        frontend.during(() => playGame(live, frontend.nextLine, watchers)),
      );
    } finally {
      game.close();
    }
    // A failure to save is reported only now, so that it neither spoils the screen nor hides the ending.
    if (failure === undefined) return;
    if (this.isLatestSaved) {
      io.notify(
        `The game is saved, but a copy of its word list is not. ${failure.message} Keep the list: "report" will need it as --dict FILE.`,
      );
    } else if (isSavingUnasked) io.notify(`This game was not saved. ${failure.message}`);
    else io.fail(failure);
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
