import { badOption, type WordGamesError } from '../core/errors.js';
import { type JsonObject, parseJson } from '../core/json-lines.js';
import { type AnyStart, checkedStart, type Verdict } from '../transcript/replay.js';
import { GameSplitter, type StoredGame } from '../transcript/splitter.js';
import { describePairing, type Match, pairingOf, type Schedule } from './schedule.js';

// The rules by which a match goes on from its own file. The file may hold only games of this very
// match, each once. Only its last game may be damaged, and only as a kill in mid-write leaves one.

/** Takes the verdicts on a file's games in order, and throws at the first that does not belong there. */
export class Resumption {
  /** The places in the schedule of the file's games that stand. */
  readonly held = new Set<number>();
  /** And of those that are to be played again, since one of their bots has changed. */
  readonly outdated = new Set<number>();
  /** The bots whose hashes are not those in the file. */
  readonly changed = new Set<string>();
  /** Whether a game that stands has no hashes, as those of earlier releases have none. */
  lacksHashes = false;
  private unverified: Verdict | undefined;

  constructor(
    private readonly match: Match,
    private readonly schedule: Schedule,
    private readonly redo: readonly string[],
    readonly hashes: ReadonlyMap<string, string>,
    /** That of --move-seconds, or else the file's, once a game has told it. */
    public moveSeconds: number | undefined,
  ) {}

  /** The game's place in the schedule. Undefined for a game that may turn out to be cut off. */
  take(verdict: Verdict): number | undefined {
    if (this.unverified !== undefined) throw refusal(this.unverified);
    const index =
      verdict.partial === null ? undefined : this.placeOf(verdict, verdict.partial.start);
    if (verdict.recording === null || index === undefined) {
      this.unverified = verdict;
      return undefined;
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
      (name, seat) => botHashes && botHashes[seat] !== this.hashes.get(name),
    );
    for (const name of changed) this.changed.add(name);
    const isOutdated = changed.length > 0 || names.some((name) => this.redo.includes(name));
    (isOutdated ? this.outdated : this.held).add(index);
    this.lacksHashes ||= !isOutdated && botHashes === undefined;
    return index;
  }

  /** Call it after the last game. It gives the first line of a game that was cut off, if there is one. */
  findCutOff(readLines: () => Iterable<string>): number | undefined {
    const { unverified } = this;
    if (unverified === undefined || isCutOff(unverified, readLines())) return unverified?.line;
    throw refusal(unverified);
  }

  /** The games in the lines above `endLine`, in the order of the schedule. */
  inOrder(lines: Iterable<string>, endLine: number): { index: number; text: string }[] {
    const splitter = new GameSplitter('-');
    return splitter
      .take([...lines].slice(0, endLine - 1))
      .concat(splitter.finish())
      .map((game) => ({ index: this.indexOf(game), text: `${game.lines.join('\n')}\n` }))
      .sort((first, second) => first.index - second.index);
  }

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
    const wanted: JsonObject = { ...this.match.open(pairing).recorded.start };
    const found: JsonObject = { ...start };
    const term = Object.keys(wanted).find(
      (field) => JSON.stringify(wanted[field]) !== JSON.stringify(found[field]),
    );
    if (term !== undefined) throw refusal(verdict, `it has other terms: "${term}" differs`);
    return index;
  }

  /** A game that another command has added to the file meanwhile goes last. */
  private indexOf(game: StoredGame): number {
    const start = checkedStart(game);
    const pairing = start && pairingOf(start);
    return (pairing && this.schedule.indexOf(pairing)) ?? this.schedule.size;
  }
}

function refusal({ source, line, problem }: Verdict, why = problem?.message ?? ''): WordGamesError {
  return badOption(
    `Cannot resume from ${source}, line ${line}: ${why}. Repeat the match's options, or choose another file.`,
  );
}

/** A kill leaves a game that is right as far as it goes. Its last line may be half a record. */
function isCutOff({ status, problem }: Verdict, lines: Iterable<string>): boolean {
  if (status === 'incomplete') return true;
  let [count, last] = [0, ''];
  for (const line of lines) [count, last] = [count + 1, line];
  return problem?.line === count && last.startsWith('{') && parseJson(last) === undefined;
}
