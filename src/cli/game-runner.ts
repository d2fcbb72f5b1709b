import { badOption, WordGamesError } from '../core/errors.js';
import { formatJsonLine } from '../core/json.js';
import { formatBytes, MAX_RECORD_BYTES } from '../core/limits.js';
import { formatNumber } from '../core/text.js';
import {
  type LineSource,
  type Match,
  playMatch,
  type Seat,
  type Watcher,
} from '../engine/match.js';
import type { RecordedTypes } from '../engine/records.js';
import type { Io } from '../node/io.js';
import { TranscriptFile } from '../node/transcript-file.js';
import type { Frontend } from '../terminal/frontend.js';
import { isHashOnly, MAX_RECORDED_CHANGES } from '../words/description.js';
import type { Args } from './args.js';

/** Runs the games of one command, and adds each to the --transcript file however it ends. */
export class GameRunner {
  private readonly file: TranscriptFile | undefined;
  private readonly isRecorded: boolean;

  constructor(
    args: Args,
    private readonly io: Io,
  ) {
    const path = args.text('transcript');
    if (path === '-') {
      throw badOption('--transcript takes a file. For standard output, use --json.');
    }
    this.file = path === undefined ? undefined : new TranscriptFile(path);
    this.isRecorded = path !== undefined || args.has('json');
  }

  /** The caller decides what an interruption means, after this has returned. */
  async run<T extends RecordedTypes>(
    match: Match<T>,
    frontend: Frontend<T>,
    seatOn: (lines: LineSource) => Seat<T>,
  ): Promise<void> {
    if (this.isRecorded) this.checkRecordable(match);
    this.file?.create();
    const watchers = [this.recorder<T>(), frontend.watch, () => this.io.out.drain()];
    await this.io.interruption.catchingSignals(() =>
      frontend.during(() => playMatch(match, seatOn(frontend.nextLine), watchers)),
    );
  }

  /** A file that fails now must not hide the end of the game, so the failure waits its turn. */
  private recorder<T extends RecordedTypes>(): Watcher<T> {
    const { file, io } = this;
    let text = '';
    return (record) => {
      if (file === undefined) return;
      text += formatJsonLine(record);
      try {
        if (record.type === 'end') file.append(text);
      } catch (error) {
        if (!(error instanceof WordGamesError)) throw error;
        io.interruption.fail(error);
      }
    };
  }

  private checkRecordable({ start }: Match<RecordedTypes>): void {
    if (Buffer.byteLength(formatJsonLine(start)) > MAX_RECORD_BYTES) {
      const limit = formatBytes(MAX_RECORD_BYTES);
      throw badOption(
        `The start record would be over the limit of ${limit}. Use fewer --focus or --opening words.`,
      );
    }
    if (isHashOnly(start.dictionary)) {
      this.io.notify(
        `This dictionary is over ${formatNumber(MAX_RECORDED_CHANGES)} changes from every built-in one, so only its hash is recorded. Keep a copy of the list: replay needs it as --dict FILE.`,
      );
    }
  }
}
