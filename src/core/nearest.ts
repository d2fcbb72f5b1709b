import { distance } from 'fastest-levenshtein';

const SHORT_WORD_LETTERS = 3;

/** The candidate that `typed` most likely stands for, if any is near. The first wins a tie. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const mostEdits = typed.length <= SHORT_WORD_LETTERS ? 1 : 2;
  let best: string | undefined;
  let fewestEdits = mostEdits + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > mostEdits) continue;
    const edits = editsBetween(typed, candidate);
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** Two swapped letters are the likeliest slip of all, though Levenshtein counts them as two. */
function editsBetween(typed: string, candidate: string): number {
  const edits = distance(typed, candidate);
  return edits === 2 && differsBySwap(typed, candidate) ? 0.5 : edits;
}

function differsBySwap(typed: string, candidate: string): boolean {
  let at = 0;
  while (typed[at] === candidate[at]) at++;
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at);
  return swapped + typed.slice(at + 2) === candidate;
}
