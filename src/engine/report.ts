import { shallow } from '../core/json.js';
import type { Lexicon } from '../words/lexicon.js';
import type {
  EndRecord,
  GameName,
  LineWord,
  MoveRecord,
  RecordedTypes,
  StartRecord,
  WordLink,
} from './records.js';

export const STATUSES = [
  'verified',
  'mismatch',
  'incomplete',
  'invalid',
  'needs-dictionary',
] as const;
export type Status = (typeof STATUSES)[number];

export interface Problem {
  readonly line: number;
  readonly field: string | null;
  readonly expected: unknown;
  readonly found: unknown;
  readonly message: string;
}

/** Why a game is not verified. It is thrown inside replay, and never leaves it. */
export class Rejection extends Error {
  constructor(
    readonly status: Exclude<Status, 'verified'>,
    message: string,
    readonly details: { field?: string; expected?: unknown; found?: unknown } = {},
  ) {
    super(message);
  }
}

/** The records of a game, as far as the rules bear them out. */
export interface Recording<T extends RecordedTypes> {
  readonly game: T['setup']['game'];
  readonly lexicon: Lexicon;
  readonly start: StartRecord<T>;
  readonly moves: MoveRecord<T>[];
  end: EndRecord<T> | null;
}

export type AnyRecording = Recording<WordLink> | Recording<LineWord>;

/** What replay found about one game. */
export interface GameReport {
  readonly source: string;
  /** Where the game starts. */
  readonly line: number;
  readonly game: GameName | null;
  readonly name: string | null;
  readonly status: Status;
  readonly problem: Problem | null;
  readonly recording: AnyRecording | null;
}

export function problemAt(line: number, { details, message }: Rejection): Problem {
  const { field = null, expected = null, found = null } = details;
  return { line, field, expected: shallow(expected), found: shallow(found), message };
}

/** Stands for a path or a stream that gave no game, so that nothing passes by being absent. */
export function absentGame(source: string, message: string): GameReport {
  const problem = problemAt(1, new Rejection('invalid', message));
  return { source, line: 1, game: null, name: null, status: 'invalid', problem, recording: null };
}
