// The measure of the reader's contract: which words stand alone in a text. It knows nothing of how
// words are chosen, and errs towards finding one, since all that it finds and the choice does not
// take is reported as left out.
import { isWord } from '../../core/word.js';
import { OPENS_WITH_WORD_CLASS, splitExplained, termOf } from './entry.js';
import { isNumberedGroup, parseLevelTitle } from './groups.js';
import { HEAD_CHARACTERS, isCapitalised, withoutHtml, withoutMarker } from './marks.js';
import { isMostly, sample } from './sample.js';
import { endsSentence, isProse } from './sentences.js';
import type { Table } from './table.js';

/** A delimiter, a line end, a gap between columns, or the marker of a further item on the line. */
const SEPARATOR = /[,;|\t\n](?: ?(?:and|or) (?=\S))?|\s\s|\s(?:\d{1,7}[.)]|[•·–—-])\s/;
/** The signs of a heading, numbers and punctuation, before a word or after it. */
const MARKS = /^(?:[#:\s[]+|\d+\s+)|(?:[.!?:\]]{1,3}|\s[\d.]{1,20})$/g;
/** Most pieces of a meaning start and end with several words, and need no closer look. */
const SEVERAL_WORDS = /^[A-Za-z']+ [A-Za-z']+(?:\.?$| (?!.*[:=>/–—-] ?\S+$))/;

export function wordsStandingAlone(text: string, doSpacesPart: boolean): string[] {
  if (isWord(text)) return [text];
  if (!/[A-Za-z]/.test(text) || /^\w{1,64}'\w{1,64}$/.test(text)) return [];
  const isRun = doSpacesPart && !(endsSentence(text) && isProse(text));
  const words: string[] = [];
  for (const piece of withoutHtml(text).split(SEPARATOR)) {
    if (!isRun && SEVERAL_WORDS.test(piece.trim().slice(0, HEAD_CHARACTERS))) continue;
    const entry = withoutMarker(piece.trim());
    const parts = isRun && !isLabel(entry) ? entry.split(' ') : (splitExplained(entry) ?? [entry]);
    for (const part of parts) words.push(...wordsOfPart(part));
  }
  return words;
}

function wordsOfPart(part: string): string[] {
  if (isWord(part)) return [part];
  if (OPENS_WITH_WORD_CLASS.test(part) || isLabel(part)) return [];
  const term = termOf(part.slice(0, HEAD_CHARACTERS).replace(MARKS, ''));
  // Slashes round a text mark a pronunciation, and between words they part them.
  return term.startsWith('/') ? [] : term.split(/ ?\/ ?/).filter(isWord);
}

/** "Week 1" and "Level 2" only number what follows. */
function isLabel(text: string): boolean {
  const name = text.replace(/^#+ */, '');
  return (isCapitalised(name) && isNumberedGroup(name)) || parseLevelTitle(name)?.rest === '';
}

/** Spaces part words where most rows are, apart from any label, one run of words and no sentence. */
export function spacesPartWords({ rows, shape }: Table): boolean {
  if (shape === 'spaced') return true;
  return isMostly(sample(rows), ({ cells }) => {
    const texts = cells.filter((cell) => /[a-z]/i.test(cell) && !isLabel(cell));
    const text = texts.length === 1 ? texts.join().slice(0, HEAD_CHARACTERS).trim() : '';
    return /^[\p{L}']+ [\p{L}' ]+\.?$/u.test(text) && !isProse(text);
  });
}
