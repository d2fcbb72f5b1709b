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

/** A delimiter, a line end, a gap between columns, or the number of a further item on the line. */
const SEPARATOR = /[,;|\t\n](?: ?(?:and|or) (?=\S))?|\s\s|\s\d{1,7}[.)]\s/;
/** The signs of a heading, numbers and punctuation, before a word or after it. */
const MARKS = /^(?:[#:\s[]+|\d+\s+)|(?:[.!?:\]]+|\s[\d.]+)$/g;
/** Most meanings are plain words with single spaces, and need no closer look. */
const PHRASE = /^[A-Za-z']+ [A-Za-z' ]*[A-Za-z]\.?$/;

export function wordsStandingAlone(text: string, doSpacesPart: boolean): string[] {
  const isPhrase = !doSpacesPart && PHRASE.test(text) && !text.includes('  ');
  if (isPhrase || !/[A-Za-z]/.test(text)) return [];
  const pieces = withoutHtml(text).split(SEPARATOR);
  const isRun = doSpacesPart && !(endsSentence(text) && isProse(text));
  return pieces.flatMap((piece) => {
    const entry = withoutMarker(piece.trim());
    if (isLabel(entry)) return [];
    const parts = isRun ? entry.split(' ') : (splitExplained(entry) ?? [entry]);
    return parts.flatMap(wordsOfPart);
  });
}

function wordsOfPart(part: string): string[] {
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
    return PHRASE.test(text) && !isProse(text);
  });
}
