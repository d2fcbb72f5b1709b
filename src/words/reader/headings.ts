// The names that people give to columns, groups and levels.
import { isOneOf } from '../../core/arrays.js';
import { type Level, LEVELS } from '../../core/word.js';
import { bare, numberIn, withoutHtml } from './entry.js';

const LONGEST_HEADING = 60;

const anyOf = (names: string): RegExp =>
  new RegExp(`^(?:${names.trim().split(/\s+/).join('|').replaceAll('_', ' ')})$`);

const LANGUAGES = `english german french spanish italian portuguese dutch swedish danish norwegian
  finnish polish czech hungarian romanian turkish latin welsh irish russian ukrainian greek arabic
  hebrew hindi chinese japanese korean vietnamese indonesian swahili tagalog esperanto deutsch
  englisch francais français anglais espanol español ingles inglés italiano inglese nederlands
  engels source target native foreign en eng de fr es pt nl ru zh ja`;
const LANGUAGE = anyOf(`(?:${LANGUAGES.split(/\s+/).join('|')})(?:_words?|_terms?)?`);

/** The likeliest first: "Term" may also head a column of school terms. */
const WORD_HEADINGS = [
  anyOf('(?:spelling_|head_?)?words? word_?list'),
  anyOf('spellings? spelling_list vocab(?:ulary)?(?:_words?|_list)? lemmas? lexemes? key_?words?'),
  anyOf('(?!related|similar|opposite|rhyming|total|number)[a-z]+_words? word_(?:form|text|name)'),
  anyOf('terms? entry expression token'),
];
const CARD_FRONT = anyOf('key front question');
const LEVEL_HEADING = anyOf('(?:word_)?levels? lvl difficulty(?:_level)?');
/** These head something about a word, and never the word itself. */
const DETAIL_HEADING = anyOf(`notes? comments? meanings? definitions? def descriptions? gloss
  examples?(?:_sentences?)? sentences? translations? synonyms? antonyms? hints? clues? topics?
  themes? category categories tags? pos part_of_speech (?:word_)?(?:class|type) kind cefr ipa
  phonetics? pronunciation transcription counts? freq frequency occurrences rank id index no nr
  length syllables score week unit lesson grade year date family genre section misspel[a-z]+ wrong incorrect errors?`);
const OTHER_HEADING = anyOf(`value back answer name item text number group list singular plural
  opposite correct infinitive base_form past(?:_simple|_tense|_participle)? look say cover write check`);
/** What a spreadsheet or a data frame calls a column that has no name. */
const PLACEHOLDER = anyOf('unnamed');
const NUMBERED_GROUP =
  /^(?:week|unit|list|year|grade|term|lesson|class|set|group|day|part|page|chapter|stage|phase|column|col|field|spring|summer|autumn|fall|winter)[ _#-]{0,2}(?:\d{1,4}|(?<= )[a-z]):?$/i;
const DAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/i;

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

/** The columns with the likeliest name for words. A worksheet may repeat it side by side. */
export function wordColumnsIn(cells: readonly string[]): number[] {
  const names = cells.map((cell) =>
    isNumberedGroup(cell) || isLanguage(cell) ? '' : nameOf(cell),
  );
  const best = WORD_HEADINGS.find((heading) => names.some((name) => heading.test(name)));
  const columns = names.flatMap((name, column) => (best?.test(name) ? [column] : []));
  // "Word (plural)" beside "Word" is a detail.
  return columns.filter((column, index) => index === 0 || !cells[column]?.includes('('));
}

export const isWordHeading = (cell: string): boolean => wordColumnsIn([cell]).length > 0;
export const isCardFront = (cell: string): boolean => CARD_FRONT.test(nameOf(cell));
export const isLanguage = (cell: string): boolean => LANGUAGE.test(nameOf(cell));
export const isDetailHeading = (cell: string): boolean =>
  DETAIL_HEADING.test(nameOf(cell)) && !isNumberedGroup(cell);
export const isLevelHeading = (cell: string): boolean =>
  LEVEL_HEADING.test(nameOf(cell)) && parseLevelTitle(cell) === undefined;
export const isUnnamed = (cell: string): boolean =>
  cell.trim() === '' || (cell.includes(':') && PLACEHOLDER.test(nameOf(cell)));

export const isSchoolTerm = (cell: string): boolean =>
  /^(?:autumn|fall|spring|summer|winter|\d)/i.test(cell);

/** "Week 1" or "List B". */
export const isNumberedGroup = (text: string): boolean =>
  NUMBERED_GROUP.test(bare(text.slice(0, LONGEST_HEADING)));

/** A name for some of a list's words, such as "Week 1", "Monday" or "Level 2". */
export function isGroupName(text: string): boolean {
  return isNumberedGroup(text) || DAY.test(text.trim()) || parseLevelTitle(text) !== undefined;
}

export function isKnownHeading(cell: string): boolean {
  const tests = [isWordHeading, isCardFront, isLanguage, isDetailHeading, isLevelHeading];
  return cell.trim() === '#' || OTHER_HEADING.test(nameOf(cell)) || tests.some((is) => is(cell));
}

const LEVEL_TITLE =
  /^[\s"*_=[(#-]{0,20}(?:(?:level|Level|LEVEL)[\s:#_-]{0,3}(-?\d+(?:\.\d+)?)|L(?:evel|EVEL) ([Oo]ne|[Tt]wo|[Tt]hree|ONE|TWO|THREE))(?![a-zA-Z\d])(.*)$/;

/** "Level 1", "[Level 2]" or "Level 1: cat dog", as the level and what comes after it. */
export function parseLevelTitle(text: string): { level: string; rest: string } | undefined {
  const [, digits, name, rest = ''] = LEVEL_TITLE.exec(text) ?? [];
  const level = digits ?? name;
  return level === undefined ? undefined : { level, rest: /\p{L}/u.test(rest) ? rest : '' };
}

export function parseLevel(text: string): Level | undefined {
  if (text === '1' || text === '2') return text === '1' ? 1 : 2;
  const name = bare(text.slice(0, LONGEST_HEADING))
    .toLowerCase()
    .replace(/^level\s*/, '');
  // A1 to C2 are the grades of the Common European Framework.
  if (/^(?:one|a[12]\+?)$/.test(name)) return 1;
  if (/^(?:two|[bc][12]\+?)$/.test(name)) return 2;
  const level = numberIn(name);
  return isOneOf(LEVELS, level) ? level : undefined;
}
