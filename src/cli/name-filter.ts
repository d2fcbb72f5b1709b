import { nearest, quote } from '../core/text.js';
import { namesIn, playerNamed } from '../engine/play/players.js';
import type { StoredGame } from '../transcript/splitter.js';

const MOST_NAMES_KEPT = 10_000;

/** Keeps the games of the player of `--name`, and remembers what it passed over, to explain an empty result. */
export class NameFilter {
  /** Runs of lines that belong to no game, and so may have been anyone's. */
  strays = 0;
  private hasMetName = false;
  private readonly others = new Set<string>();

  constructor(readonly name: string) {}

  readonly keeps = (game: StoredGame): boolean => {
    this.note(game);
    return game.start !== undefined && playerNamed(this.name, game.start) !== undefined;
  };

  /** Learns the names in a game. */
  note({ start }: StoredGame): void {
    if (start === undefined) this.strays++;
    this.hasMetName ||= start !== undefined && playerNamed(this.name, start) !== undefined;
    if (this.hasMetName) return;
    for (const other of namesIn(start ?? {})) {
      if (other !== null && this.others.size < MOST_NAMES_KEPT) this.others.add(other.trim());
    }
  }

  /** A question to add to a notice that no game was found. It is empty if the name was met, or none is near. */
  suggestion(): string {
    const near = this.hasMetName ? undefined : nearest(this.name, this.others);
    return near === undefined ? '' : ` Did you mean ${quote(near)}?`;
  }
}
