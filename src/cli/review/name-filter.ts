import { nearest, quote } from '../../core/text.js';
import { namesIn, playerNamed } from '../../engine/play/players.js';
import type { StoredGame } from '../../engine/replay/stored-games.js';

const MOST_NAMES_KEPT = 10_000;

/** Keeps the games of the player of `--name`, and remembers what it passed over, to explain an empty result. */
export class NameFilter {
  /** Runs of lines that belong to no game, and so may have been anyone's. */
  strays = 0;
  private readonly others = new Set<string>();

  constructor(readonly name: string) {}

  readonly keeps = ({ start }: StoredGame): boolean => {
    if (start === undefined) this.strays++;
    else if (playerNamed(this.name, start) !== undefined) return true;
    for (const other of namesIn(start ?? {})) {
      if (other !== null && this.others.size < MOST_NAMES_KEPT) this.others.add(other.trim());
    }
    return false;
  };

  /** A question to add to a notice that no game was found; empty if no name is near. */
  suggestion(): string {
    const near = nearest(this.name, this.others);
    return near === undefined ? '' : ` Did you mean ${quote(near)}?`;
  }
}
