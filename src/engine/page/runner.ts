import { formatJsonLine } from '../../core/json.js';
import { splitLines } from '../../core/lines.js';
import type { Shelf } from '../../words/built-ins.js';
import { Dictionary } from '../../words/dictionary.js';
import type { GameKind } from '../kind.js';
import { step } from '../play/recorded-game.js';
import type { GameRecord, GameTypes, MoveRecord, StartRecord } from '../play/records.js';
import { replayServices } from '../replay/rerun.js';
import { requireSame } from '../replay/verdict.js';
import type { GameRequest, GameUpdate, Moment, PageSettings, Visitor } from './messages.js';
import type { PageContext, PageGame, PageModes } from './page-game.js';

/** Answers the page's messages. It runs in a worker, so that the page stays lively while the computer thinks. */
export class PageRunner {
  private readonly context: PageContext;
  private moment: Moment = { now: 0, canHear: false, isKept: false };
  private playing: PageGame | undefined;

  constructor(
    settings: PageSettings,
    private readonly modes: PageModes,
    kinds: readonly GameKind[],
    shelf: Shelf,
  ) {
    const { dictionary: description, levels, removed, spell } = settings;
    const services = replayServices(kinds, shelf, {
      given: levels && Dictionary.fromLevels(...levels),
      isSpare: true,
    });
    const words = {
      description,
      dictionary: services.dictionaries.resolve(description, false),
      removed: new Set(removed),
    };
    this.context = { words, spell, services, moment: () => this.moment };
  }

  album(mode: string, visitor: Visitor): unknown {
    return this.modes.albums?.[mode]?.(visitor, this.context);
  }

  /** Throws if the game to resume would not be played the same way now, as after an upgrade. */
  start(request: GameRequest, moment: Moment): GameUpdate {
    const [start, ...moves] = splitLines(request.resume ?? '', Infinity).map(
      (line) => JSON.parse(String(line)) as GameRecord<GameTypes>,
    );
    const open = this.modes.games[request.mode];
    if (open === undefined) throw new Error(`there is no game called ${request.mode}`);
    this.moment = moment;
    const context = start?.type === 'start' ? this.contextOf(start) : this.context;
    const game = (this.playing = open(request, context, start));
    game.watch(game.recorded.start);
    for (const move of moves) if (move.type === 'move') this.replayMove(game, move);
    this.moment = moment;
    return this.advance(game, start === undefined ? [game.recorded.start] : [], undefined);
  }

  act(intent: unknown, moment: Moment): GameUpdate {
    const game = this.playing;
    if (game === undefined) throw new Error('no game has been started');
    this.moment = moment;
    return this.advance(game, [], intent);
  }

  private contextOf({ dictionary: description }: StartRecord<GameTypes>): PageContext {
    const { words, services } = this.context;
    const dictionary = services.dictionaries.resolve(description, false);
    return { ...this.context, words: { ...words, description, dictionary } };
  }

  /** The move goes through the move maker again, so that the computer's later draws are those of an unbroken game. */
  private replayMove(game: PageGame, move: MoveRecord<GameTypes>): void {
    const { action, word } = move;
    this.moment = { ...this.moment, now: 'at' in move ? Number(move.at) : 0 };
    const line = JSON.stringify({ action, word });
    const again = game.recorded.play(
      game.moveMaker.computerMove?.() ?? game.moveMaker.moveFor(line),
    );
    requireSame(again, move, ['action', 'word', 'faults', 'next']);
    game.watch(move);
  }

  private advance(game: PageGame, records: GameRecord<GameTypes>[], intent: unknown): GameUpdate {
    const { recorded } = game;
    const play = (line: string | undefined): void => {
      for (const record of step(game, line)) {
        records.push(record);
        game.watch(record);
      }
    };
    play(undefined);
    if (intent !== undefined) play(game.act(intent));
    const isOver = recorded.end !== null;
    return {
      view: game.view(),
      lines: records.map(formatJsonLine).join(''),
      ifInterrupted: isOver ? null : formatJsonLine(game.ifInterrupted()),
      staleInMs: isOver ? Infinity : (game.msUntilChange?.() ?? Infinity),
    };
  }
}
