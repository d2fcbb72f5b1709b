import { escapeControls, unicodeEscape } from '../core/text.js';
import type { Grade } from '../engine/grade/grade.js';
import { placeOf, whyFailed } from './game-text.js';
import type { Printer } from './printer.js';

/** Lone surrogates and two non-characters, which XML cannot hold even as references. */
const NOT_IN_XML = /[\p{Cs}\ufffe\uffff]/gu;
const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** Some CI servers refuse a report without it. It is 0 so that a report repeats to the byte. */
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
  const name = grade.name === null ? placeOf(verdict) : `${placeOf(verdict)} ${grade.name}`;
  const opening = `    <testcase classname="${verdict.game ?? 'transcript'}" name="${escapeXml(name)}" ${TIME}`;
  if (grade.passed) return `${opening}/>`;
  const type = verdict.status === 'verified' ? 'require' : verdict.status;
  const why = escapeXml(whyFailed(grade).join('; '));
  return `${opening}>\n      <failure type="${type}" message="${why}">${why}</failure>\n    </testcase>`;
}

/** For XML and HTML, in text and in quoted attributes. */
export function escapeXml(text: string): string {
  return escapeControls(text)
    .replace(NOT_IN_XML, unicodeEscape)
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}
