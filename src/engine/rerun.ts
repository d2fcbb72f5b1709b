import { WordGamesError } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';
import { explainRefusal } from '../core/schema.js';
import type { Shelf } from '../words/built-ins.js';
import type { DescribedDictionary } from '../words/description.js';
import type { DictionaryResolver } from './dictionary-resolver.js';
import type { Stop } from './game.js';
import type { Match } from './match.js';
import type { EndRecord, MoveRecord, RecordedTypes, StartRecord } from './records.js';
import { illegal, mismatch, type Recording, Rejection, requireSame } from './report.js';
import type { Validator } from './validators.js';

export interface ReplayServices {
  readonly dictionaries: DictionaryResolver;
  readonly shelf: Shelf;
}

interface RecordKind<R> {
  readonly validator: Validator<R>;
  readonly fields: readonly string[];
}

/** A recording as a source of moves. It takes what the players chose, and none of the results. */
export interface RecordedSeat<T extends RecordedTypes> {
  readonly match: Match<T>;
  moveFrom(record: MoveRecord<T>): T['move'];
  /** For an end record that comes while the rules still expect a move; undefined if none may. */
  stopFrom(record: EndRecord<T>): Stop | undefined;
}

/** What replay needs to know of one game. */
export interface ReplayRules<T extends RecordedTypes> {
  readonly start: RecordKind<StartRecord<T>>;
  readonly move: RecordKind<MoveRecord<T>>;
  readonly end: RecordKind<EndRecord<T>>;
  seat(start: StartRecord<T>, words: DescribedDictionary, shelf: Shelf): RecordedSeat<T>;
}

/** One game being played again, record by record. It throws a Rejection at the first problem. */
export class Rerun<T extends RecordedTypes> {
  readonly recording: Recording<T>;
  private readonly seat: RecordedSeat<T>;

  constructor(
    private readonly rules: ReplayRules<T>,
    value: JsonObject,
    services: ReplayServices,
  ) {
    const start = validated(value, rules.start);
    const dictionary = services.dictionaries.resolve(start.dictionary, start.game === 'lineword');
    try {
      this.seat = rules.seat(start, { dictionary, description: start.dictionary }, services.shelf);
    } catch (error) {
      if (!(error instanceof WordGamesError)) throw error;
      throw new Rejection('mismatch', `no game can start so: ${error.message}`);
    }
    requireSame(this.seat.match.start, start, rules.start.fields);
    this.recording = { game: start.game, dictionary: dictionary, start, moves: [], end: null };
  }

  take(value: JsonObject): void {
    if (value.type === 'end') this.takeEnd(validated(value, this.rules.end));
    else this.takeMove(validated(value, this.rules.move));
  }

  private takeMove(record: MoveRecord<T>): void {
    const { match } = this.seat;
    if (match.game.ending !== null) throw mismatch('type', 'end', 'move');
    requireSame(match.play(this.seat.moveFrom(record)), record, this.rules.move.fields);
    this.recording.moves.push(record);
  }

  private takeEnd(record: EndRecord<T>): void {
    const { match } = this.seat;
    const stop = match.game.ending === null ? this.seat.stopFrom(record) : undefined;
    if (stop !== undefined) match.game.stop(stop.stop, stop.at);
    const { end } = match;
    if (end === null) throw illegal('reason', record.reason, 'but the game goes on here');
    requireSame(end, record, this.rules.end.fields);
    this.recording.end = record;
  }
}

function validated<R>(value: JsonObject, { validator }: RecordKind<R>): R {
  if (validator(value)) return value;
  const { field, message } = explainRefusal(validator);
  throw new Rejection('invalid', message, { field, found: value[field] });
}
