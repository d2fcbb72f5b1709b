import { isDate } from '../../core/dates.js';
import { WordGamesError } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';
import { type Checked, explainRefusal, isValid } from '../../core/schema.js';
import type { Shelf } from '../../words/built-ins.js';
import type { GameKind, ReplayedGame } from '../kind.js';
import type { EndRecord, GameTypes, MoveRecord, StartRecord } from '../play/records.js';
import { DictionaryResolver, type ListSupply } from './dictionary-resolver.js';
import type { Reenactment } from './recording.js';
import { illegal, mismatch, Rejection, requireSame } from './verdict.js';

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
  readonly recording: ReplayedGame<T>;
  private readonly reenactment: Reenactment<T>;

  constructor(
    private readonly kind: GameKind<T>,
    value: JsonObject,
    services: ReplayServices,
  ) {
    const start = readStart(kind, value);
    const dictionary = services.dictionaries.resolve(start.dictionary, kind.addsToEnglish);
    try {
      this.reenactment = kind.replay(
        start,
        { dictionary, description: start.dictionary },
        services.shelf,
      );
    } catch (error) {
      if (!(error instanceof WordGamesError)) throw error;
      throw new Rejection('mismatch', `no game can start so: ${error.message}`);
    }
    requireSame(this.reenactment.recorded.start, start, kind.records.start.compared);
    this.recording = { kind, dictionary, start, moves: [], end: null };
  }

  take(value: JsonObject): void {
    const { format } = this.recording.start;
    if (value.type === 'end') this.takeEnd(validated(value, this.kind.records.end));
    else {
      this.takeMove(
        validated(asOfFormat(format, value, this.kind.records.move), this.kind.records.move),
      );
    }
  }

  private takeMove(record: MoveRecord<T>): void {
    const { recorded } = this.reenactment;
    if (recorded.game.ending !== null) throw mismatch('type', 'end', 'move');
    requireSame(
      recorded.play(this.reenactment.moveFrom(record)),
      record,
      this.kind.records.move.compared,
    );
    this.recording.moves.push(record);
  }

  private takeEnd(record: EndRecord<T>): void {
    const { recorded } = this.reenactment;
    const stop = recorded.game.ending === null ? this.reenactment.stopFrom(record) : undefined;
    if (stop !== undefined) recorded.game.stop(stop.stop, stop.at);
    const { end } = recorded;
    if (end === null) throw illegal('reason', record.reason, 'but the game goes on here');
    requireSame(end, record, this.kind.records.end.compared);
    this.recording.end = record;
  }
}

/** Throws a Rejection unless the value has the shape of this game's start record. */
export function readStart<T extends GameTypes>(
  kind: GameKind<T>,
  value: JsonObject,
): StartRecord<T> {
  return validated(
    asOfFormat(value.format, withoutForeignDate(value), kind.records.start),
    kind.records.start,
  );
}

function asOfFormat(
  format: unknown,
  value: JsonObject,
  { secondFormatFields }: { readonly secondFormatFields: readonly string[] },
): JsonObject {
  let known = value;
  for (const field of format === 1 ? secondFormatFields : []) {
    if (value[field] !== undefined) known = { ...known, [field]: undefined };
  }
  return known;
}

/**
 * The first release promised to ignore fields that it did not know, so users' files may hold fields of
 * their own under these names. One that does not fit our schema is therefore ignored, and not refused.
 */
const LATER_FIELDS = ['names', 'forfeit', 'suggestions', 'id'];

function validated<R>(value: JsonObject, checked: Checked<R>): R {
  if (isValid(checked, value)) return value;
  const { field, message } = explainRefusal(checked);
  if (LATER_FIELDS.includes(field) && value[field] !== undefined) {
    return validated({ ...value, [field]: undefined }, checked);
  }
  throw new Rejection('invalid', message, { field, found: value[field] });
}

/** `date` is such a later field too. It has a check of its own, since the schema lets 30 February through. */
function withoutForeignDate(start: JsonObject): JsonObject {
  return start.date === undefined || isDate(start.date) ? start : { ...start, date: undefined };
}
