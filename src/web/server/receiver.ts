import type { Args } from '../../cli/args.js';
import type { Context } from '../../cli/context.js';
import { RecentCache } from '../../core/cache.js';
import { formatJsonLine } from '../../core/json-lines.js';
import { quote } from '../../core/text.js';
import { readTranscriptFile } from '../../transcript/cli/game-runner.js';
import { spareLists } from '../../transcript/cli/read-games.js';
import { Spool, TranscriptFile } from '../../transcript/cli/transcript-file.js';
import { identityOf } from '../../transcript/records.js';
import { type AnyRecording, Replayer } from '../../transcript/replay.js';
import { describeResult, TITLES } from '../../transcript/text.js';
import type { DescribedDictionary } from '../../words/description.js';
import { admitGames, transcriptOf } from './admission.js';
import type { PostReply } from './http.js';

/**
 * A page sends a game again only when our reply was lost, and does so within seconds. So only recent
 * games need remembering, and `report` counts any later copy once.
 */
const GAMES_REMEMBERED = 2000;

/** Saves the games that pages post, as a terminal's are saved, and prints a line for each. */
export class GameReceiver {
  private readonly file: TranscriptFile;
  private readonly replayer: Replayer;
  private readonly recent = new RecentCache<{ isSaved: boolean }>(GAMES_REMEMBERED);

  constructor(
    private readonly args: Args,
    private readonly context: Context,
    words: DescribedDictionary,
  ) {
    const { io, builtIns } = context;
    this.file = readTranscriptFile(args, io) ?? new TranscriptFile(context.savedGames, io.notify);
    // The copy is made now, since a game that waits on a tablet may arrive after the list has changed.
    context.keptLists().keep(words);
    this.replayer = new Replayer(builtIns, {
      ...spareLists(context),
      given: words.dictionary,
    });
  }

  get path(): string {
    return this.file.path;
  }

  readonly take = async (body: string): Promise<PostReply> => {
    const games = admitGames(body, this.replayer);
    if (typeof games === 'string') {
      this.context.io.notify(`Refused a game: ${games}.`);
      return { status: 422, body: { refused: games } };
    }
    for (const game of games) {
      const memory = this.recent.get(identityOf(game.start) ?? '', () => ({ isSaved: false }));
      if (!memory.isSaved) await this.save(game);
      memory.isSaved = true;
    }
    return { status: 200, body: { saved: games.length } };
  };

  private async save(game: AnyRecording): Promise<void> {
    const { out } = this.context.io;
    const text = new Spool();
    text.add(transcriptOf(game));
    await this.file.append(text, { makeFolder: !this.args.has('transcript'), hasCopy: true });
    const { id, name = null } = game.start;
    if (this.args.has('json')) {
      out.write(formatJsonLine({ type: 'saved', id, game: game.game, name }));
    } else {
      out.line(
        `Saved ${TITLES[game.game]}${name === null ? '' : ` for ${quote(name)}`}: ${describeResult(game)}`,
      );
    }
  }
}
