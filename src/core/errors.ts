/**
 * `bad-option`: an option or an argument is unknown or wrong. `bad-list`: a word list cannot be
 * read. `game-over`: a finished game was given a move. `bad-file`, which only the command meets: a
 * file cannot be read or saved.
 */
export type ErrorCode = 'bad-option' | 'bad-list' | 'game-over' | 'bad-file';

/** A reason why something cannot be done. The message names the cause and what to do about it. */
export class WordGamesError extends Error {
  override readonly name = 'WordGamesError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const badOption = (message: string): WordGamesError =>
  new WordGamesError('bad-option', message);
export const badList = (message: string): WordGamesError => new WordGamesError('bad-list', message);
export const badFile = (message: string): WordGamesError => new WordGamesError('bad-file', message);

/** Tells the user something that is no result, and does not stop the command. */
export type Notify = (notice: string) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
