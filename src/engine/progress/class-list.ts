import { badList, type WordGamesError } from '../../core/errors.js';
import { OVERLONG, splitLines } from '../../core/json-lines.js';
import { MAX_INPUT_LINE_BYTES, MAX_NAME_CHARACTERS } from '../../core/limits.js';
import { formatNumber, quote } from '../../core/text.js';
import { NO_NAME, playerKey } from '../../transcript/records.js';

const MOST_PUPILS = 2000;
/** A spreadsheet's heading over the names, or Excel's `sep=;` line. */
const HEADING =
  /^(?:sep=.?|(?:(?:first|full|pupil|student|child)(?:['’]?s)? )?names?|pupils?|students?):?$/i;
const NUMBER_OR_BULLET = /^(?:\d+[.)]|[-*•])\s+/;
const FIRST_NUMBER = /^1[.)]\s/;

/** The pupils of a class, each with any other spellings under which their games were saved. */
export class ClassList {
  /** In the order of the file. */
  readonly names: string[] = [];
  private readonly byKey = new Map<string, { readonly name: string; readonly line: number }>();

  /** Takes a name on each line, as `NAME` or as `NAME = OTHER, OTHER`. `source` is the file's name. */
  constructor(
    text: string,
    private readonly source: string,
  ) {
    if (text.includes('\0')) {
      throw badList(
        `${source} is not a text file. Save the names as plain text or CSV, one on each line.`,
      );
    }
    const lines = splitLines(text, MAX_INPUT_LINE_BYTES);
    const cells = lines.flatMap((line, place) => {
      if (line === OVERLONG) throw this.refusal(place + 1, 'it is too long to be a name');
      const cell = this.onlyCell(line, place + 1);
      return playerKey(cell) === '' ? [] : { cell, line: place + 1 };
    });
    // Where the names are numbered, whatever stands above number 1 is a title.
    const first = cells.findIndex(({ cell }) => FIRST_NUMBER.test(cell));
    for (const { cell, line } of cells.slice(Math.max(first, 0))) {
      if (this.names.length > 0 || !HEADING.test(cell)) {
        this.add(cell.replace(NUMBER_OR_BULLET, ''), line);
      }
    }
    if (this.names.length === 0) throw badList(`${source} has no names. Put one on each line.`);
  }

  /** The pupil who goes by this name, in any of its spellings. */
  find(name: string | null): string | undefined {
    return this.byKey.get(playerKey(name))?.name;
  }

  /** A spreadsheet quotes a cell that has a comma in it, and may add empty cells beside it. */
  private onlyCell(line: string, number: number): string {
    const text = line.replace(/^[\s,;]+/, '').replace(/[\s,;]+$/, '');
    const quoted = /^"((?:[^"]|"")*)"$/.exec(text)?.[1];
    if (quoted !== undefined) return quoted.replaceAll('""', '"').trim();
    const separator = /\.[ct]sv$/i.test(this.source) ? /[,;\t]/ : /\t/;
    if (!separator.test(text.replace(NUMBER_OR_BULLET, '').replace(/\s*=.*/, ''))) return text;
    throw this.refusal(number, 'it has more than one column. Save only the column of names');
  }

  private add(entry: string, line: number): void {
    const [own = '', ...rest] = entry.split('=');
    const name = own.trim().replace(/\s+/g, ' ');
    if (playerKey(name) === '') throw this.refusal(line, 'there is no name before "="');
    if (name.length > MAX_NAME_CHARACTERS) throw this.refusal(line, 'it is too long to be a name');
    if (this.names.push(name) > MOST_PUPILS) {
      throw badList(`${this.source} is over the limit of ${formatNumber(MOST_PUPILS)} names.`);
    }
    for (const spelling of [name, ...rest.join().split(/[,;]/)]) {
      if (playerKey(spelling) === '') continue;
      const key = playerKey(spelling) === NO_NAME ? '' : playerKey(spelling);
      const earlier = this.byKey.get(key);
      if (earlier !== undefined && earlier.line !== line) {
        throw this.refusal(
          line,
          `${quote(spelling.trim())} is on line ${earlier.line} too. Add an initial to tell two pupils apart`,
        );
      }
      this.byKey.set(key, { name, line });
    }
  }

  private refusal(line: number, why: string): WordGamesError {
    return badList(`${this.source}, line ${line}: ${why}.`);
  }
}
