import { resolve } from 'node:path';
import { sha256 } from '#data';
import type { Context } from '../../cli/context.js';
import { countWhere } from '../../core/arrays.js';
import { formatJsonLine } from '../../core/json-lines.js';
import { quote } from '../../core/text.js';
import { answersIn } from '../../games/wordlink/spelling/results.js';
import { Audience } from '../../report/audience.js';
import type { ClassList } from '../../report/class-list.js';
import { type ClassProgress, Gradebook } from '../../report/gradebook.js';
import { progressHtml, RECENT_GAMES } from '../../report/html/document.js';
import { readTranscriptFile } from '../../transcript/cli/game-runner.js';
import { spareLists } from '../../transcript/cli/read-games.js';
import { GrowingFile, TranscriptFile } from '../../transcript/cli/transcript-file.js';
import { type AnyRecording, Replayer } from '../../transcript/replay.js';
import { describeResult, TITLES } from '../../transcript/text.js';
import { hasPicture } from '../../words/child-words.js';
import type { DescribedDictionary } from '../../words/description.js';
import { listKey, type WeekList } from '../../words/written.js';
import { type Keepsakes, NO_KEEPSAKES, withGame } from '../worker/keepsakes.js';
import { isTry, type LessonReply, type PupilRecord } from '../worker/messages.js';
import { admitGames, transcriptOf } from './admission.js';
import type { PostReply } from './http.js';
import { type RosterFiles, rosterOf } from './roster.js';

const MS_IN_MINUTE = 60_000;

/** What the server knows: the words, the names, and every game of its file. Tablets only ask it. */
export class Classroom {
  readonly file: TranscriptFile;
  /** Stands for that file on a tablet, and does not tell its path. */
  readonly fileId: string;
  private readonly replayer: Replayer;
  private book: ClassBook;

  /** It refuses a file of games that it cannot write. */
  constructor(
    private readonly context: Context,
    private readonly rosterFiles: RosterFiles,
    words: DescribedDictionary,
    secret: string,
  ) {
    const { io } = context;
    this.file = readTranscriptFile(context) ?? new TranscriptFile(context.savedGames, io.notify);
    this.file.check({ isOurs: true });
    this.fileId = sha256(secret + resolve(this.file.path)).slice(0, 16);
    // The copy is made now, since a game that waits on a tablet may arrive after the list has changed.
    context.keptLists.keep(words);
    this.replayer = new Replayer({ ...spareLists(context), given: words.dictionary });
    this.book = new ClassBook(this.file.path, rosterFiles.current().pupils, this.replayer);
  }

  lesson(name: string | null): LessonReply {
    const week = this.rosterFiles.current();
    const pupil = name === null ? undefined : week.pupils?.find(name);
    return {
      roster: rosterOf(week, this.fileId),
      pupil:
        pupil === undefined ? undefined : this.currentBook().recordOf(pupil, week.listOf(pupil)),
      time: Date.now(),
      zone: -new Date().getTimezoneOffset() * MS_IN_MINUTE,
    };
  }

  report(): string {
    return [...progressHtml(this.currentBook().progress())].join('');
  }

  /** `file` is the one that the games' lesson came from, if the tablet knows it. */
  async take(body: string, file: string | null): Promise<PostReply> {
    if (file !== null && file !== this.fileId) return { status: 409, body: { saved: [] } };
    const games = admitGames(body, this.replayer);
    if (typeof games === 'string') {
      this.context.io.notify(`Refused a game: ${games}.`);
      return { status: 422, body: { refused: games } };
    }
    for (const game of games) {
      if (game.moves.some(isTry) && !this.currentBook().has(game)) await this.save(game);
    }
    return { status: 200, body: { saved: games.map(({ start }) => start.id) } };
  }

  /** A new class list may give old games to other pupils, so all are then read again. */
  private currentBook(): ClassBook {
    const { pupils } = this.rosterFiles.current();
    if (!this.book.catchUp(pupils)) {
      this.book = new ClassBook(this.file.path, pupils, this.replayer);
    }
    return this.book;
  }

  private async save(game: AnyRecording): Promise<void> {
    const { out } = this.context.io;
    const text = transcriptOf(game);
    await this.file.append(text, {
      makeFolder: !this.context.args.has('transcript'),
      hasCopy: true,
    });
    this.book.add(game);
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

/** The games of a file, as they count for one class. Each is replayed once, so a lesson never waits for the old ones. */
class ClassBook {
  private readonly file: GrowingFile;
  private readonly audience: Audience;
  private readonly gradebook: Gradebook;
  private readonly keepsakes = new Map<string | undefined, Keepsakes>();
  private skipped = 0;

  constructor(
    path: string,
    private readonly pupils: ClassList | undefined,
    private readonly replayer: Replayer,
  ) {
    this.file = new GrowingFile(path);
    this.audience = new Audience(pupils, undefined);
    this.gradebook = new Gradebook(RECENT_GAMES);
    for (const pupil of this.audience.enrolled) this.gradebook.gamesOf(pupil);
    this.catchUp(pupils);
  }

  /** Takes in what any program has added to the file. False if that cannot bring it up to date. */
  catchUp(pupils: ClassList | undefined): boolean {
    if (pupils !== this.pupils || this.file.isReplaced) return false;
    for (const game of this.file.newGames()) {
      const { recording } = this.replayer.replay(game);
      if (recording) this.add(recording);
      else this.skipped++;
    }
    return true;
  }

  has(game: AnyRecording): boolean {
    return this.gradebook.has(game);
  }

  add(game: AnyRecording): void {
    const names = this.audience.namesFor(game.start);
    const kept = this.keepsakes.get(names[0]) ?? NO_KEEPSAKES;
    this.keepsakes.set(names[0], withGame(kept, game, hasPicture));
    this.gradebook.add(game, names);
  }

  recordOf(pupil: string, list: WeekList = { words: [], sentences: {} }): PupilRecord {
    const { results } = this.gradebook.gamesOf(pupil).spelling.lessonOn(list);
    return { ...(this.keepsakes.get(pupil) ?? NO_KEEPSAKES), list: listKey(list.words), results };
  }

  progress(): ClassProgress {
    return this.gradebook.progress(this.skipped);
  }
}
