import { existsSync } from 'node:fs';
import { type Args, choose } from '../../cli/args.js';
import type { Context } from '../../cli/context.js';
import { badOption, type WordGamesError } from '../../core/errors.js';
import { parseJson } from '../../core/json-lines.js';
import { countOf, formatNumber, quote } from '../../core/text.js';
import { differences } from '../../grade/reference.js';
import { errorCode, readChunks, statOf } from '../../node/files.js';
import { Interrupted, STDIN } from '../../node/io.js';
import { takeLock } from '../../node/lock.js';
import { changeFile, followLinks, replaceFile } from '../../node/safe-write.js';
import { readTranscriptFile } from '../../transcript/cli/game-runner.js';
import { fileLines, storedGames } from '../../transcript/cli/read-games.js';
import type { TranscriptFile } from '../../transcript/cli/transcript-file.js';
import {
  type AnyStart,
  checkedStart,
  type Replayer,
  type Verdict,
} from '../../transcript/replay.js';
import { GameSplitter, type StoredGame } from '../../transcript/splitter.js';
import { describePairing, type Match, pairingOf, type Schedule } from '../schedule.js';
import type { BotProgram } from './bot-process.js';
import { hashBot } from './bots.js';

/** If two matches start at once, this is long enough for one of them to get the lock. */
const PATIENCE_MS = 500;

const DECIMAL = /^(?:\d+\.?\d*|\.\d+)$/;

/** The games of a match, in its --transcript if it has one. That ends up with each game once, in the order of the schedule. */
export class MatchTranscript {
  /** The file's games that still count, by their places in the schedule, in the order of the file. */
  readonly held = new Set<number>();
  /** The games to play again. Each new text waits here, so that the file keeps the old games until all are in. */
  private readonly outdated = new Map<number, string | undefined>();
  /** Undefined with no transcript to record them in. */
  readonly hashes: ReadonlyMap<string, string> | undefined;
  private readonly file: TranscriptFile | undefined;
  /** The path of that, unless it is a pipe or a device, which cannot be locked or read back. */
  private readonly path: string | undefined;
  /** With no such path, the games are kept here if --feedback needs them. */
  private readonly unsaved: string[] = [];
  /** The bots whose saved games are to be played again. */
  private readonly redo: readonly string[];
  private readonly isResuming: boolean;
  /** Whether a game that is kept has no hashes of its bots, which earlier releases did not record. */
  private lacksHashes = false;
  /** From --move-seconds, or else from the first game of the file that records it. */
  moveSeconds: number | undefined;

  constructor(
    private readonly match: Match,
    private readonly schedule: Schedule,
    bots: ReadonlyMap<string, BotProgram>,
    private readonly context: Context,
  ) {
    const { args } = context;
    const resuming = ['redo', 'resume'].find((flag) => args.has(flag));
    if (resuming !== undefined && !args.has('transcript')) {
      throw badOption(`--${resuming} needs the --transcript FILE of the match to go on with.`);
    }
    this.isResuming = resuming !== undefined;
    this.redo = args.texts('redo').map((name) => choose('--redo', name, [...bots.keys()]));
    this.moveSeconds = readMoveSeconds(args);
    this.file = readTranscriptFile(context);
    this.path =
      this.file && statOf(this.file.path)?.isFile() !== false ? this.file.path : undefined;
    this.hashes = this.file && new Map([...bots].map(([name, bot]) => [name, hashBot(bot)]));
  }

  /** The games that it holds now. */
  async *read(): AsyncGenerator<StoredGame> {
    const { path } = this;
    const chunks = path ? readChunks(path) : this.unsaved.map((text) => Buffer.from(text));
    for await (const games of storedGames(
      { name: path ?? STDIN, chunks },
      this.context.io.notify,
    )) {
      yield* games;
    }
  }

  /** Keeps other matches out of the file. Resolves to the function that lets them in again. */
  async claim(): Promise<(() => void) | undefined> {
    if (this.path === undefined) return undefined;
    try {
      return await takeLock(followLinks(this.path), { timeoutMs: PATIENCE_MS }, 'match');
    } catch (error) {
      // The file may be writable although no lock can be made in its folder.
      if (errorCode(error) === undefined) throw error;
      return undefined;
    }
  }

  /**
   * Gives `keep` each game that need not be played again. The file may hold only games of this match, each
   * once, and only the last may be damaged, as by a kill in mid-write. Any other file is refused, unchanged.
   */
  async resume(replayer: Replayer, keep: (game: Verdict, index: number) => void): Promise<void> {
    const { path, redo } = this;
    if (path === undefined || !existsSync(path)) return;
    const changedBots = new Set<string>();
    let unverified: Verdict | undefined;
    for await (const game of this.read()) {
      if (!this.isResuming) {
        throw badOption(
          `${path} already holds games. Add --resume to go on with that match, or choose another file.`,
        );
      }
      if (unverified !== undefined) throw refusal(unverified);
      const verdict = replayer.replay(game);
      const index = verdict.partial && this.placeOf(verdict, verdict.partial.start);
      if (verdict.recording === null || index === null) {
        unverified = verdict;
        continue;
      }
      const { moveSeconds, botHashes } = verdict.recording.start;
      this.moveSeconds ??= moveSeconds;
      if (moveSeconds !== undefined && moveSeconds !== this.moveSeconds) {
        throw refusal(
          verdict,
          `it was played with --move-seconds ${moveSeconds}, and another limit would be unfair`,
        );
      }
      const { names } = this.schedule.at(index);
      const changed = names.filter(
        (name, seat) => botHashes && botHashes[seat] !== this.hashes?.get(name),
      );
      for (const name of changed) changedBots.add(name);
      if (changed.length > 0 || names.some((name) => redo.includes(name))) {
        this.outdated.set(index, undefined);
      } else {
        this.held.add(index);
        this.lacksHashes ||= botHashes === undefined;
        keep(verdict, index);
      }
    }
    if (unverified !== undefined) {
      if (!isCutOff(unverified, path)) throw refusal(unverified);
      await this.rewrite(path, unverified.line);
      this.context.io.notify(`The last game in ${path} was cut off, and is played again.`);
    }
    for (const name of changedBots) {
      this.context.io.notify(`${quote(name)} has changed, so its games are played again.`);
    }
  }

  async append(index: number, text: string): Promise<void> {
    if (this.outdated.has(index)) {
      this.outdated.set(index, text);
      return;
    }
    await this.file?.append(text);
    if (this.path === undefined && this.context.args.has('feedback')) this.unsaved.push(text);
    this.held.add(index);
  }

  /** Takes the counts of the games that an earlier run played, and of all that are in now. Throws if the match was cut short. */
  async finish(kept: number, finished: number): Promise<void> {
    const { path, outdated, schedule } = this;
    const { args, io } = this.context;
    if ((io.failure ?? io.signal.reason) instanceof Interrupted && this.file !== undefined) {
      const advice =
        outdated.size === 0
          ? 'Add --resume to go on.'
          : 'No old game was replaced. Give the same command to redo them.';
      io.notify(
        `Stopped after ${formatNumber(finished)} of ${countOf(schedule.size, 'game')}. ${advice}`,
      );
    }
    io.signal.throwIfAborted();
    // An interrupted match keeps games that finished ahead of their turn, so a resumed one may need sorting.
    const isInOrder = [...this.held].every((index, place) => index === place);
    if (path !== undefined && (!isInOrder || outdated.size > 0)) await this.rewrite(path, Infinity);
    if (!this.isResuming) return;
    // Only the command of a --bot is hashed, and not the files that it runs.
    const isUnsure = kept > 0 && this.redo.length === 0 && (this.lacksHashes || args.has('bot'));
    const warning = isUnsure ? " If a bot's code has changed since, add --redo NAME." : '';
    io.notify(
      `Kept ${countOf(kept, 'game')}, and played ${formatNumber(finished - kept)}.${warning}`,
    );
  }

  /** A game's place in the schedule. It refuses a game that is not of this match, or that came before. */
  private placeOf(verdict: Verdict, start: AnyStart): number {
    const pairing = pairingOf(start);
    const index = pairing && this.schedule.indexOf(pairing);
    if (pairing === undefined || index === undefined) {
      const game = pairing ? describePairing(pairing) : 'this game';
      throw refusal(
        verdict,
        `${game} is not among these bots and seeds. To withdraw a bot, see "Stop and resume" in docs/programs.md`,
      );
    }
    if (this.held.has(index) || this.outdated.has(index)) {
      throw refusal(verdict, `${describePairing(pairing)} stands twice`);
    }
    const [term] = differences(this.match.open(pairing).recorded.start as AnyStart, start);
    if (term !== undefined) throw refusal(verdict, `it has other terms: "${term.field}" differs`);
    return index;
  }

  /** Saves the games above a line again, in the order of the schedule. */
  private rewrite(path: string, endLine: number): Promise<void> {
    const { schedule, outdated } = this;
    return changeFile(path, { makeFolder: false, io: this.context.io }, (target) => {
      const splitter = new GameSplitter(target);
      const games = splitter
        .take([...textLines(target)].slice(0, endLine - 1))
        .concat(splitter.finish())
        .map((game) => {
          const start = checkedStart(game);
          const pairing = start && pairingOf(start);
          // A game that another command has added to the file meanwhile goes last.
          const index = (pairing && schedule.indexOf(pairing)) ?? schedule.size;
          return { index, bytes: Buffer.from(outdated.get(index) ?? `${game.lines.join('\n')}\n`) };
        })
        .sort((first, second) => first.index - second.index);
      replaceFile(
        target,
        games.map(({ bytes }) => bytes),
      );
    });
  }
}

function readMoveSeconds(args: Args): number | undefined {
  const text = args.text('moveSeconds');
  if (text === undefined) return undefined;
  if (DECIMAL.test(text) && Number(text) > 0 && Number(text) < Infinity) return Number(text);
  throw args.refuse('moveSeconds', 'a number above 0, such as 10 or 0.5', text);
}

function refusal({ source, line, problem }: Verdict, why = problem?.message ?? ''): WordGamesError {
  return badOption(
    `Cannot resume from ${source}, line ${line}: ${why}. Repeat the match's options, or choose another file.`,
  );
}

/** A kill leaves a game that is right as far as it goes. Its last line may be half a record. */
function isCutOff({ status, problem }: Verdict, path: string): boolean {
  if (status === 'incomplete') return true;
  let [count, last] = [0, ''];
  for (const line of textLines(path)) [count, last] = [count + 1, line];
  return problem?.line === count && last.startsWith('{') && parseJson(last) === undefined;
}

function textLines(path: string): Generator<string> {
  // With no limit, no line is too long.
  return fileLines(path, Infinity) as Generator<string>;
}
