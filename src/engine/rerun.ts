import { isDate } from '../core/dates.js';
import { WordGamesError } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';
import { type Checked, explainRefusal, isValid } from '../core/schema.js';
import type { Shelf } from '../words/built-ins.js';
import { DictionaryResolver, type ListSupply } from './dictionary-resolver.js';
import type { GameKind, RecordedSeat, Recording } from './kind.js';
import type { EndRecord, GameTypes, MoveRecord } from './records.js';
import { illegal, mismatch, Rejection, requireSame } from './report.js';

export interface ReplayServices {
  readonly games: readonly GameKind[];
  readonly dictionaries: DictionaryResolver;
  readonly shelf: Shelf;
}

export function replayServices(
  games: readonly GameKind[],
  shelf: Shelf,
  lists?: ListSupply,
): ReplayServices {
  return { games, shelf, dictionaries: new DictionaryResolver(shelf, lists) };
}

/** One game being played again, record by record. It throws a Rejection at the first problem. */
export class Rerun<T extends GameTypes> {
  readonly recording: Recording<T>;
  private readonly seat: RecordedSeat<T>;

  constructor(
    private readonly kind: GameKind<T>,
    value: JsonObject,
    services: ReplayServices,
  ) {
    const start = validated(withoutForeignDate(value), kind.records.start);
    const dictionary = services.dictionaries.resolve(start.dictionary, kind.addsToEnglish);
    try {
      this.seat = kind.replay(start, { dictionary, description: start.dictionary }, services.shelf);
    } catch (error) {
      if (!(error instanceof WordGamesError)) throw error;
      throw new Rejection('mismatch', `no game can start so: ${error.message}`);
    }
    requireSame(this.seat.match.start, start, kind.records.start.compared);
    this.recording = { kind, dictionary, start, moves: [], end: null };
  }

  take(value: JsonObject): void {
    if (value.type === 'end') this.takeEnd(validated(value, this.kind.records.end));
    else this.takeMove(validated(value, this.kind.records.move));
  }

  private takeMove(record: MoveRecord<T>): void {
    const { match } = this.seat;
    if (match.game.ending !== null) throw mismatch('type', 'end', 'move');
    requireSame(match.play(this.seat.moveFrom(record)), record, this.kind.records.move.compared);
    this.recording.moves.push(record);
  }

  private takeEnd(record: EndRecord<T>): void {
    const { match } = this.seat;
    const stop = match.game.ending === null ? this.seat.stopFrom(record) : undefined;
    if (stop !== undefined) match.game.stop(stop.stop, stop.at);
    const { end } = match;
    if (end === null) throw illegal('reason', record.reason, 'but the game goes on here');
    requireSame(end, record, this.kind.records.end.compared);
    this.recording.end = record;
  }
}

/** These were once unknown fields, which make no difference, so people may have their own of any form. */
const LATER_FIELDS = ['names', 'forfeit', 'suggestions'];

function validated<R>(value: JsonObject, checked: Checked<R>): R {
  if (isValid(checked, value)) return value;
  const { field, message } = explainRefusal(checked);
  if (LATER_FIELDS.includes(field) && value[field] !== undefined) {
    return validated({ ...value, [field]: undefined }, checked);
  }
  throw new Rejection('invalid', message, { field, found: value[field] });
}

/** So was `date`, which needs a check of its own, since the schema lets 30 February through. */
function withoutForeignDate(start: JsonObject): JsonObject {
  return start.date === undefined || isDate(start.date) ? start : { ...start, date: undefined };
}
