import { isOneOf } from '../../core/arrays.js';
import { badList } from '../../core/errors.js';
import { MAX_WORD_LETTERS } from '../../core/limits.js';
import { countOf, formatNumber, quote } from '../../core/text.js';
import {
  isLetters,
  isWord,
  type Level,
  LEVELS,
  normalise,
  withoutAccents,
} from '../../core/word.js';
import { Dictionary } from '../dictionary.js';

const SKIPS_SHOWN = 5;
const QUOTED = /^["'“‘„«`*]{1,3}([^"“”„«»`*]*[^"“”„«»`*'’])["'”’“»`*]{1,3}$/;
const LEVEL_NAMES: Readonly<Record<string, Level>> = { one: 1, two: 2 };

/** Gathers what a layout's reader finds: the words, and the entries that are none. */
export class Collector {
  private readonly words: Record<Level, string[]> = { 1: [], 2: [] };
  private readonly notes: string[] = [];
  private readonly firstSkips: string[] = [];
  private skips = 0;

  constructor(
    readonly source: string,
    private readonly defaultLevel: Level,
  ) {}

  add(entry: string, line: number, level: Level = this.defaultLevel): void {
    const word = toWord(entry);
    if (isWord(word)) this.words[level].push(word);
    else if (entry.trim() !== '') this.skip(entry, line);
  }

  /** For an entry with a level beside it, which may be blank. */
  addWithLevel(entry: string, levelText: string, line: number): void {
    const hasLevel = levelText.trim() !== '' && isWord(toWord(entry));
    this.add(entry, line, hasLevel ? this.parseLevel(levelText, line) : this.defaultLevel);
  }

  skip(entry: string, line: number): void {
    if (this.skips++ >= SKIPS_SHOWN) return;
    const isTooLong = entry.length > MAX_WORD_LETTERS && isLetters(toWord(entry));
    const reason = isTooLong ? `, over ${MAX_WORD_LETTERS} letters` : '';
    this.firstSkips.push(`${quote(entry.trim())} (line ${line}${reason})`);
  }

  note(note: string): void {
    this.notes.push(note);
  }

  parseLevel(text: string, line: number): Level {
    const name = unquote(text)
      .toLowerCase()
      .replace(/^level\s*/, '');
    // A spreadsheet may write 2 as 2.0, 2,00 or 2.00E+00.
    const level = LEVEL_NAMES[name] ?? Number(name.replace(',', '.'));
    if (isOneOf(LEVELS, level)) return level;
    throw badList(
      `${this.source}, line ${line}: there is no level ${quote(text.trim())}. Use level 1 or 2.`,
    );
  }

  finish(): { dictionary: Dictionary; notice: string | undefined } {
    const dictionary = Dictionary.fromLevels(this.words[1], this.words[2]);
    if (this.skips > 0 && dictionary.size === 0) {
      throw badList(`${this.source} holds no words of the letters a-z: ${this.describeSkips()}.`);
    }
    const remarks = this.skips > 0 ? [...this.notes, this.describeSkips()] : this.notes;
    const notice = remarks.length > 0 ? `${this.source}: ${remarks.join('; ')}.` : undefined;
    return { dictionary, notice };
  }

  private describeSkips(): string {
    const what = countOf(
      this.skips,
      'entry that does not fit or is no word',
      'entries that do not fit or are no words',
    );
    const more =
      this.skips > SKIPS_SHOWN ? ` and ${formatNumber(this.skips - SKIPS_SHOWN)} more` : '';
    return `skipped ${what}: ${this.firstSkips.join(', ')}${more}`;
  }
}

/** Text pasted from a PDF has ligatures, which NFKD takes apart. */
function toWord(entry: string): string {
  return isLetters(entry) ? entry : normalise(withoutAccents(unquote(entry), 'NFKD'));
}

export function unquote(entry: string): string {
  const text = entry.trim();
  return QUOTED.exec(text)?.[1]?.trim() ?? text;
}
