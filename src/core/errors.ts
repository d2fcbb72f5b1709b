/** A reason why a command cannot run. The message names the cause and what to do about it. */
export class UserError extends Error {}

/** Tells the user something that is no result, and does not stop the command. */
export type Notify = (notice: string) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
