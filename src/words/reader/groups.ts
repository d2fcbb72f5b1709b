// The names of groups of words, and of levels.
import { isOneOf } from '../../core/arrays.js';
import { type Level, LEVELS } from '../../core/word.js';
import { numberIn } from './entry.js';
import { bare, HEAD_CHARACTERS } from './marks.js';

const NUMBERED_GROUP =
  /^(?:week|unit|list|year|grade|term|lesson|class|set|group|day|part|page|chapter|stage|phase|column|col|field|spring|summer|autumn|fall|winter)[ _#-]{0,2}(?:\d{1,4}|(?<= )[a-z]):?$/i;
const DAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/i;

/** "Week 1" or "List B". */
export const isNumberedGroup = (text: string): boolean =>
  NUMBERED_GROUP.test(bare(text.slice(0, HEAD_CHARACTERS)));

/** A name for some of a list's words, such as "Week 1", "Monday" or "Level 2". */
export function isGroupName(text: string): boolean {
  return isNumberedGroup(text) || DAY.test(text.trim()) || parseLevelTitle(text) !== undefined;
}

/** In small letters, "level one" may be two words of a list. */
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
  const name = bare(text.slice(0, HEAD_CHARACTERS))
    .toLowerCase()
    .replace(/^level\s*/, '');
  // A1 to C2 are the grades of the Common European Framework.
  if (/^(?:one|a[12]\+?)$/.test(name)) return 1;
  if (/^(?:two|[bc][12]\+?)$/.test(name)) return 2;
  const level = numberIn(name);
  return isOneOf(LEVELS, level) ? level : undefined;
}
