// The names that people give to columns.
import { isGroupName } from './groups.js';
import { bare, withoutHtml } from './marks.js';

const LONGEST_HEADING = 60;

/** Matches one of the names, in which an underscore stands for a space. */
const anyOf = (names: string): RegExp =>
  new RegExp(`^(?:${names.trim().split(/\s+/).join('|').replaceAll('_', ' ')})$`);

const LANGUAGES = `english german french spanish italian portuguese dutch swedish danish norwegian
  finnish polish czech hungarian romanian turkish latin welsh irish russian ukrainian greek arabic
  hebrew hindi chinese japanese korean vietnamese indonesian swahili tagalog esperanto deutsch
  englisch francais français anglais espanol español ingles inglés italiano inglese nederlands
  engels en eng de fr es pt nl ru zh ja`;
const LANGUAGE = anyOf(`(?:${LANGUAGES.split(/\s+/).join('|')})(?:_words?|_terms?)?`);

/** The likeliest first: "Term" may also head a column of school terms. */
const WORD_HEADINGS = [
  anyOf('(?:spelling_|head_?)?words? word_?list'),
  anyOf('spellings? spelling_list vocab(?:ulary)?(?:_words?|_list)? lemmas? lexemes? key_?words?'),
  anyOf('(?!related|similar|opposite|rhyming|total|number)[a-z]+_words? word_(?:form|text|name)'),
  anyOf('terms? entry expression token'),
];
/** These speak of words, so that beside "word" they are hardly entries of a list. */
const TERM_OF_GRAMMAR =
  anyOf(`meanings? definitions? translations? synonyms? antonyms? plural singular
  opposite rhymes? infinitive participle pos part_of_speech cefr ipa phonemes? phonetics? pronunciation
  topics? category misspel[a-z]+`);
const DETAIL_HEADING = anyOf(`notes? comments? meanings? definitions? def descriptions? gloss
  examples?(?:_sentences?)? sentences? translations? synonyms? antonyms? hints? clues? topics?
  themes? category categories tags? pos part_of_speech (?:word_)?(?:class|type) kind cefr ipa
  phonetics? pronunciation transcription counts? freq frequency occurrences rank id index no nr
  length syllables score week unit lesson grade year date family genre section misspel[a-z]+ wrong incorrect errors?`);

/** A `detail` is something about a word, and never the word itself. The first that fits holds. */
const ROLES = [
  ['language', LANGUAGE],
  ...WORD_HEADINGS.map((heading) => ['word', heading] as const),
  ['front', anyOf('key front question')],
  ['level', anyOf('(?:word_)?levels? lvl difficulty(?:_level)?')],
  ['detail', DETAIL_HEADING],
  ['other', anyOf('# value back answer name item text number group list correct source target')],
  ['other', TERM_OF_GRAMMAR],
] as const;

/** "Word_1", "headWord" and "Level (1 or 2):" as "word", "head word" and "level". */
export function nameOf(cell: string): string {
  if (cell.length > LONGEST_HEADING) return '';
  return bare(withoutHtml(cell))
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/^\((.*)\)$/, '$1')
    .replace(/\(.*\)/, '')
    .replace(/[\s_.:-]+/g, ' ')
    .replace(/ ?\d+ ?$/, '')
    .trim();
}

/** What a heading says of its column. "Week 1" and "Level 2" name groups, and have no role. */
export function roleOf(cell = ''): (typeof ROLES)[number][0] | undefined {
  const name = nameOf(cell);
  return isGroupName(cell) ? undefined : ROLES.find(([, names]) => names.test(name))?.[0];
}

export const isKnownHeading = (cell: string): boolean => roleOf(cell) !== undefined;
export const isTermOfGrammar = (cell: string): boolean => TERM_OF_GRAMMAR.test(nameOf(cell));

/** The columns with the likeliest name for words. A worksheet may repeat it side by side. */
export function wordColumnsIn(cells: readonly string[]): number[] {
  const names = cells.map((cell) => (roleOf(cell) === 'word' ? nameOf(cell) : ''));
  const best = WORD_HEADINGS.find((heading) => names.some((name) => heading.test(name)));
  const columns = names.flatMap((name, column) => (best?.test(name) ? [column] : []));
  // "Word (plural)" beside "Word" is a detail.
  return columns.filter((column, index) => index === 0 || !cells[column]?.includes('('));
}

/** "Unnamed: 1" is what a data frame calls a column that has no name. */
export const isUnnamed = (cell = ''): boolean => /^(?:unnamed: ?\d+)?$/i.test(cell.trim());
