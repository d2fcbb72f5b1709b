import { resolve } from 'node:path';
import { sha256 } from '#data';
import type { Context } from '../../cli/context.js';
import type { WeekLists } from '../../cli/lesson-options.js';
import { countWhere } from '../../core/arrays.js';
import { cachedOn } from '../../core/cache.js';
import { formatJsonLine } from '../../core/json-lines.js';
import { quote } from '../../core/text.js';
import { answersIn } from '../../games/wordlink/spelling/results.js';
import { Gradebook } from '../../report/gradebook.js';
import { progressHtml, RECENT_GAMES } from '../../report/html/document.js';
import { readTranscriptFile } from '../../transcript/cli/game-runner.js';
import { spareLists } from '../../transcript/cli/read-games.js';
import { GrowingFile, TranscriptFile } from '../../transcript/cli/transcript-file.js';
import { describeResult, TITLES } from '../../transcript/printer.js';
import { type AnyRecording, Replayer } from '../../transcript/replay.js';
import { hasPicture, type JuniorWords } from '../../words/child-words.js';
import { listKey, type WeekList } from '../../words/written.js';
import { type Keepsakes, NO_KEEPSAKES, withGame } from '../worker/keepsakes.js';
import { isTry, type LessonReply, type PupilRecord } from '../worker/messages.js';
import { admitGames, transcriptOf } from './admission.js';
import { type Page, pageHtml } from './page-html.js';
import { rosterOf } from './roster.js';

const MS_IN_MINUTE = 60_000;

/** The games of the server's file, as they count for one class. */
interface ClassBook {
  readonly file: GrowingFile;
  readonly gradebook: Gradebook;
  readonly keepsakes: Map<string | undefined, Keepsakes>;
  skipped: number;
}

function addTo({ gradebook, keepsakes }: ClassBook, game: AnyRecording): void {
  const [name] = gradebook.namesFor(game.start);
  keepsakes.set(name, withGame(keepsakes.get(name) ?? NO_KEEPSAKES, game, hasPicture));
  gradebook.add(game);
}

/** What the server knows: the words, the names, and every game of its file. Tablets only ask it. */
export class Classroom {
  readonly file: TranscriptFile;
  /** Stands for that file on a tablet, and does not tell its path. */
  readonly fileId: string;
  private readonly replayer: Replayer;
  private book: ClassBook | undefined;
  private readonly pageFor = cachedOn((week: WeekLists) => {
    const page = pageHtml(this.words, this.context.args.seed(), rosterOf(week, this.fileId));
    return { ...page, zipped: process.getBuiltinModule('node:zlib').gzipSync(page.html) };
  });

  /** It refuses a file of games that it cannot write. */
  constructor(
    private readonly context: Context,
    private readonly currentWeek: () => WeekLists,
    private readonly words: JuniorWords,
    readonly secret: string,
    readonly reportSecret: string,
  ) {
    const { io } = context;
    this.file = readTranscriptFile(context) ?? new TranscriptFile(context.savedGames, io.notify);
    this.file.check({ isOurs: true });
    this.fileId = sha256(secret + resolve(this.file.path)).slice(0, 16);
    // The copy is made now, since a game that waits on a tablet may arrive after the list has changed.
    context.keptLists.keep(words);
    this.replayer = new Replayer({ ...spareLists(context), given: words.dictionary });
    // The first tablet should wait for neither.
    this.currentBook();
    this.page();
  }

  page(): Page & { readonly zipped: Buffer } {
    return this.pageFor(this.currentWeek());
  }

  lesson(name: string | null): LessonReply {
    const week = this.currentWeek();
    const pupil = name === null ? undefined : week.pupils?.find(name);
    return {
      roster: rosterOf(week, this.fileId),
      pupil: pupil === undefined ? undefined : this.recordOf(pupil, week.listOf(pupil)),
      time: Date.now(),
      zone: -new Date().getTimezoneOffset() * MS_IN_MINUTE,
    };
  }

  report(): string {
    const { gradebook, skipped } = this.currentBook();
    return [...progressHtml(gradebook.progress(skipped))].join('');
  }

  /** Is given the posts one at a time. */
  async take(body: string): Promise<{ saved: (string | undefined)[] } | { refused: string }> {
    const games = admitGames(body, this.replayer);
    if (typeof games === 'string') {
      this.context.io.notify(`Refused a game: ${games}.`);
      return { refused: games };
    }
    for (const game of games) {
      const book = this.currentBook();
      if (!game.moves.some(isTry) || book.gradebook.has(game)) continue;
      await this.save(game);
      addTo(book, game);
    }
    return { saved: games.map(({ start }) => start.id) };
  }

  /**
   * Takes in what any program has added to the file. Each game is replayed once, so a lesson never waits for the
   * old ones. But a new class list may give old games to other pupils, so all are then read again.
   */
  private currentBook(): ClassBook {
    const { pupils } = this.currentWeek();
    let { book } = this;
    if (book === undefined || book.gradebook.pupils !== pupils || book.file.isReplaced) {
      const file = new GrowingFile(this.file.path);
      const gradebook = new Gradebook(pupils, RECENT_GAMES);
      book = this.book = { file, gradebook, keepsakes: new Map(), skipped: 0 };
    }
    for (const game of book.file.newGames()) {
      const { recording } = this.replayer.replay(game);
      if (recording) addTo(book, recording);
      else book.skipped++;
    }
    return book;
  }

  private recordOf(pupil: string, list: WeekList = { words: [], sentences: {} }): PupilRecord {
    const { gradebook, keepsakes } = this.currentBook();
    const { results } = gradebook.gamesOf(pupil).spelling.lessonOn(list);
    return { ...(keepsakes.get(pupil) ?? NO_KEEPSAKES), list: listKey(list.words), results };
  }

  private async save(game: AnyRecording): Promise<void> {
    const { out } = this.context.io;
    const text = transcriptOf(game);
    await this.file.append(text, {
      makeFolder: !this.context.args.has('transcript'),
      hasCopy: true,
    });
    const { id, name = null } = game.start;
    if (this.context.args.has('json')) {
      out.write(formatJsonLine({ type: 'saved', id, game: game.game, name }));
    } else {
      out.line(
        `Saved ${TITLES[game.game]}${name === null ? '' : ` for ${quote(name)}`}: ${describeForTeacher(game)}`,
      );
    }
  }
}

/** A teacher wants to know how a spelling game went, and not who won it. */
function describeForTeacher(game: AnyRecording): string {
  const answers = game.game === 'wordlink' ? answersIn(game) : [];
  if (answers.length === 0) return describeResult(game);
  const right = countWhere(answers, ({ result }) => result === 'right');
  return `${right} of ${answers.length} right at the first try`;
}
