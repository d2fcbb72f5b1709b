import { chunk } from '../core/arrays.js';
import { formatCsvRow } from '../core/csv.js';
import { formatJsonLine } from '../core/json-lines.js';
import { escapeXml } from '../core/text.js';
import { placeOf, type Printer, type Write } from '../transcript/printer.js';
import { COLUMNS } from './columns.js';
import { type Grade, gradeRecord, type GradeRecord } from './grade.js';
import { whyFailed } from './text.js';

// The forms of `grade` that programs read: JSON Lines, CSV and JUnit.

const MOVES_PER_PIECE = 1000;

export function gradeJson(version: string): Printer<Grade> {
  return {
    game: (grade, write) => writeGradeRecord(gradeRecord(grade), write),
    end: (tally, write) => write(formatJsonLine(tally.summary(version))),
  };
}

/** Writes the moves last, and in pieces, since a bot stuck in a loop can make more than one string holds. */
function writeGradeRecord(record: GradeRecord, write: Write): void {
  const [first, ...rest] = chunk(record.moves ?? [], MOVES_PER_PIECE);
  const head = formatJsonLine({ ...record, moves: first ?? record.moves });
  const close = rest.length === 0 ? '' : ']}\n';
  write(head.slice(0, head.length - close.length));
  for (const moves of rest) write(`,${formatJsonLine(moves).slice('['.length, -']\n'.length)}`);
  write(close);
}

export function gradeCsv(): Printer<Grade> {
  let header = formatCsvRow(COLUMNS);
  return {
    game({ row }, write) {
      write(header + formatCsvRow(COLUMNS.map((column) => row[column])));
      header = '';
    },
    end: (_, write) => write(header),
  };
}

/** Some CI servers refuse a report with no times. They are 0, so that the same games always give the same bytes. */
const TIME = 'time="0"';

/** The counts come first in JUnit, so the test cases wait until the end. */
export function gradeJunit(): Printer<Grade> {
  const cases: string[] = [];
  return {
    game: (grade) => void cases.push(testCase(grade)),
    end({ games, passed }, write) {
      const counts = `name="wordgames grade" tests="${games}" failures="${games - passed}" errors="0" ${TIME}`;
      write(
        `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${counts}>\n  <testsuite ${counts}>\n`,
      );
      for (const text of cases) write(`${text}\n`);
      write('  </testsuite>\n</testsuites>\n');
    },
  };
}

function testCase(grade: Grade): string {
  const { verdict } = grade;
  const name = [placeOf(verdict), grade.row.name ?? []].flat().join(' ');
  const opening = `    <testcase classname="${verdict.game ?? 'transcript'}" name="${escapeXml(name)}" ${TIME}`;
  if (grade.passed) return `${opening}/>`;
  const type = verdict.status === 'verified' ? 'require' : verdict.status;
  const why = escapeXml(whyFailed(grade));
  return `${opening}>\n      <failure type="${type}" message="${why}">${why}</failure>\n    </testcase>`;
}
