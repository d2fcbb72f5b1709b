import { badOption, type Notify } from '../../core/errors.js';
import { MAX_RECORD_BYTES } from '../../core/limits.js';
import type { Line } from '../../core/lines.js';
import { shellArgument } from '../../core/text.js';
import { SourceReplay } from '../../engine/replay/replay.js';
import type { ReplayServices } from '../../engine/replay/rerun.js';
import { GameSplitter, replayStored, type StoredGame } from '../../engine/replay/stored-games.js';
import { absentGame, type ReplayVerdict } from '../../engine/replay/verdict.js';
import { errorCode } from '../../node/files.js';
import { LineDecoder } from '../../node/line-decoder.js';
import { isUtf8Lines } from '../../node/transcript-file.js';
import {
  cannotRead,
  type OpenSource,
  type TranscriptSource,
} from '../../node/transcript-sources.js';

// Reads games from files and streams, a batch for each piece that arrives, so that memory stays flat.

/** Turns lines into something, as they come. */
interface LineTaker<T> {
  take(lines: readonly Line[]): T[];
  finish(): T[];
}

/** Replays the games of these sources. With `isWanted`, a game that is not wanted costs no replay. */
export async function* replaySources(
  sources: Iterable<TranscriptSource>,
  services: ReplayServices,
  notify: Notify,
  isWanted?: (game: StoredGame) => boolean,
): AsyncGenerator<ReplayVerdict[]> {
  for (const source of sources) {
    if ('failure' in source) {
      yield [absentGame(source.name, source.failure)];
      continue;
    }
    try {
      if (isWanted === undefined && source.line === undefined) {
        yield* feed(source, new SourceReplay(source.name, services), notify);
        continue;
      }
      for await (const games of storedGames(source, notify)) {
        yield games.flatMap((game) =>
          isWanted?.(game) === false ? [] : replayStored(game, services),
        );
      }
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      yield [absentGame(source.name, cannotRead(error))];
    }
  }
}

/** The games of one source as they are stored: all of them, or the one at its line. */
export async function* storedGames(
  source: OpenSource,
  notify: Notify,
): AsyncGenerator<StoredGame[]> {
  const { name, line } = source;
  const batches = feed(source, new GameSplitter(name), notify);
  if (line === undefined) {
    yield* batches;
    return;
  }
  for await (const games of batches) {
    const game = games.find((stored) => line < stored.line + stored.lines.length);
    if (game === undefined) continue;
    if (game.line > line || game.start === undefined) break;
    yield [game];
    return;
  }
  throw badOption(
    `Line ${line} of ${name} is in no game. "wordgames replay ${shellArgument(name)}" lists where its games are.`,
  );
}

async function* feed<T>(
  { name, chunks }: OpenSource,
  taker: LineTaker<T>,
  notify: Notify,
): AsyncGenerator<T[]> {
  const decoder = new LineDecoder(MAX_RECORD_BYTES);
  let isMisread = false;
  for await (const bytes of chunks) {
    // Zero bytes mean UTF-16, which is read right.
    if (!isMisread && !isUtf8Lines(bytes) && !bytes.includes(0)) {
      isMisread = true;
      notify(
        `${name} is no longer UTF-8, as happens when it is saved as ANSI. Letters with accents are misread, so one player may appear as two. Save it as UTF-8, and check those names.`,
      );
    }
    yield taker.take(decoder.push(bytes));
  }
  yield taker.take(decoder.end()).concat(taker.finish());
}
