import { join } from 'node:path';
import type { Context } from '../../cli/context.js';
import { requireReplaceable } from '../../cli/results.js';
import { badOption, type Notify } from '../../core/errors.js';
import { countOf, quote } from '../../core/text.js';
import { characters, isLetters } from '../../core/word.js';
import { Feedback, FORFEIT_CAUSES } from '../../grade/feedback.js';
import { GRADE_NODES, gradeGame, reviewOf } from '../../grade/grade.js';
import { GradeTotals } from '../../grade/text.js';
import { attempt, ensureFolder, readHead, statOf } from '../../node/files.js';
import { STDIN } from '../../node/io.js';
import { replaceFile } from '../../node/safe-write.js';
import { placeOf } from '../../transcript/printer.js';
import {
  type Forfeit,
  type GameTypes,
  isRejected,
  namesIn,
  playerKey,
  PLAYERS,
} from '../../transcript/records.js';
import type { Replayer, Verdict } from '../../transcript/replay.js';
import type { StoredGame } from '../../transcript/splitter.js';
import type { Pairing } from '../schedule.js';
import type { Ranking } from '../standings.js';
import type { BotProcess } from './bot-process.js';

// What a match tells the author of a bot: a notice of each kind of trouble, and with --feedback a page.

const LONGEST_FILE_NAME = 40;
const PAGE_START = /^".*": rank \d+ of /;
const LONGEST_HEADING = 1024;
/** Windows keeps these names for devices, whatever follows the dot. */
const DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

const LONGEST_QUOTE = 200;

/** The first occasion of each kind of trouble that each bot has had. The standings count the rest. */
export class Troubles {
  private readonly first = new Map<string, { facts: string[]; stderr: string[] }>();
  /** The places in the schedule of such games that an earlier run played. */
  private readonly earlier = new Map<string, number>();

  /** `jobs` is how many games are played at once. */
  constructor(
    private readonly jobs: number,
    private readonly notify: Notify,
  ) {}

  note(move: GameTypes['outcome'], bots: readonly BotProcess[], { seed, names }: Pairing): void {
    const { forfeit, word = '', player = 1 } = move;
    const [bot, name = ''] = [bots[player - 1], names[player - 1]];
    const key = `${forfeit ?? 'chatter'} ${name}`;
    const isChatter = isRejected(move) && !isLetters(word);
    if (bot === undefined || this.first.has(key) || (!forfeit && !isChatter)) return;
    const facts =
      forfeit === 'exit' ? [`It ${bot.ending}.`] : forfeit === 'timeout' ? this.crowding() : [];
    if (bot.lastErrorLines.length === 0) facts.push('It wrote nothing to stderr.');
    this.first.set(key, { facts, stderr: bot.lastErrorLines });
    const keeping =
      bot.logPath === undefined ? '--logs FOLDER keeps it.' : `It is in ${bot.logPath}.`;
    const ending = bot.lastErrorLines
      .slice(-1)
      .map((line) => `Its stderr ends with ${quote(line.trim(), LONGEST_QUOTE)}. ${keeping}`);
    const text = forfeit
      ? [`forfeits (${forfeit}): it ${FORFEIT_CAUSES[forfeit]}`, ...facts, ...ending].join(' ')
      : `played ${quote(word)} as a word. Debug text belongs on stderr.`;
    const against = names.flatMap((other) => (other === name ? [] : ` against ${quote(other)}`));
    this.notify(`${quote(name)}, on seed ${seed}${against.join('')}, ${text}`);
  }

  noteEarlier({ start = {}, recording }: Verdict, index: number): void {
    const last: GameTypes['outcome'] | undefined = recording?.moves.at(-1);
    const key = `${last?.forfeit ?? ''} ${namesIn(start)[(last?.player ?? 1) - 1] ?? ''}`;
    if (last?.forfeit !== undefined && !this.earlier.has(key)) this.earlier.set(key, index);
  }

  /** A transcript holds no stderr, since that may contain a secret. So to quote an earlier forfeit, its game is played again. */
  unquoted(): number[] {
    return [...this.earlier].flatMap(([key, index]) => (this.first.has(key) ? [] : index));
  }

  /** How a bot failed when it forfeited in this way, with up to so many lines of its stderr. */
  explain(name: string, kind: Forfeit, lines: number): string[] {
    const { facts = [], stderr = [] } = this.first.get(`${kind} ${name}`) ?? {};
    return [...facts, ...stderr.slice(-lines).map((line) => `stderr: ${line}`)];
  }

  private crowding(): string[] {
    const cores = process.getBuiltinModule('node:os').availableParallelism();
    const text = `--jobs ${this.jobs} is more than this computer's ${countOf(cores, 'core')}, which slows every bot.`;
    return this.jobs > cores ? [text] : [];
  }
}

export class FeedbackFolder {
  private readonly paths = new Map<string, string>();

  /** Makes the folder, and refuses a page that could not be saved, so that no match is played in vain. */
  constructor(
    private readonly folder: string,
    names: Iterable<string>,
    private readonly context: Context,
  ) {
    const inputs = [...context.args.texts('transcript'), ...context.args.texts('output')];
    attempt(`make the folder ${folder}`, () => ensureFolder(folder));
    // Windows and macOS take names that differ only in case, or in how an accent is written, for one file.
    const taken = new Set<string>();
    for (const name of names) {
      const stem = fileNameFor(name);
      let file = stem;
      for (let copy = 2; taken.has(playerKey(file)); copy++) file = `${stem}-${copy}`;
      taken.add(playerKey(file));
      const path = join(folder, `${file}.txt`);
      requireReplaceable(`The page ${path}`, path, inputs, context);
      if (
        statOf(path) !== undefined &&
        !PAGE_START.test(readHead(path, LONGEST_HEADING).toString())
      ) {
        throw badOption(
          `${path} is no page of feedback, and would be replaced. Choose another --feedback folder.`,
        );
      }
      this.paths.set(name, path);
    }
  }

  /** A game that was kept in memory has STDIN for its source, and its page gives no FILE:LINE for it. */
  async write(
    games: AsyncIterable<StoredGame>,
    replayer: Replayer,
    { standings }: Ranking,
    troubles: Troubles,
  ): Promise<void> {
    const pages = new Map(
      standings.map(({ name }) => [name, new Feedback(new GradeTotals(false))]),
    );
    const terms = { require: [], nodes: GRADE_NODES };
    let isInFile = false;
    for await (const game of games) {
      const verdict = replayer.replay(game);
      const review = reviewOf(verdict, terms.nodes);
      isInFile = game.source !== STDIN;
      namesIn(game.start ?? {}).forEach((name, seat) => {
        const grade = gradeGame(verdict, terms, review, PLAYERS[seat]);
        pages.get(name ?? '')?.add(grade, isInFile ? placeOf(game) : '');
      });
    }
    const footing = isInFile
      ? 'To see a game move by move, give its FILE:LINE to "wordgames grade".'
      : '';
    for (const { name, rank, score, hasMoved } of standings) {
      const heading = `${quote(name, LONGEST_FILE_NAME)}: rank ${rank} of ${standings.length}, score ${score.toFixed(3)}${hasMoved ? '' : ', as it never moved'}`;
      const lines =
        pages
          .get(name)
          ?.shortPage(heading, footing, (...asked) => troubles.explain(name, ...asked)) ?? [];
      const path = this.paths.get(name) ?? '';
      attempt(`save ${path}`, () => replaceFile(path, `${lines.join('\n').trimEnd()}\n`));
    }
    this.context.io.notify(
      `Saved ${countOf(standings.length, 'page')} of feedback in ${this.folder}.`,
    );
  }
}

/** A bot's name as part of a file's. It has nothing that could lead out of a folder. */
export function fileNameFor(name: string): string {
  const safe = characters(name.replace(/[^\p{L}\p{M}\p{N} .-]+/gu, '_').replace(/^\.[._]*/, '_'));
  const short = safe.slice(0, LONGEST_FILE_NAME).join('');
  return DEVICE_NAME.test(short) ? `_${short}` : short;
}
