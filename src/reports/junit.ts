import { escapeControls, unicodeEscape } from '../core/text.js';
import type { Grade } from '../engine/grade.js';
import { placeOf } from './game-text.js';
import { whyFailed } from './grade-text.js';
import type { Reporter } from './reporter.js';

/** Lone surrogates and two non-characters, which XML cannot hold even as references. */
const NOT_IN_XML = /[\p{Cs}\ufffe\uffff]/gu;
const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** The counts come first in JUnit, so the test cases wait until the end. */
export function gradeJunit(): Reporter<Grade> {
  const cases: string[] = [];
  return {
    game(grade) {
      cases.push(testCase(grade));
      return '';
    },
    end({ games, passed }) {
      const counts = `name="wordgames grade" tests="${games}" failures="${games - passed}" errors="0"`;
      return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        `<testsuites ${counts}>`,
        `  <testsuite ${counts}>`,
        cases.join('\n'),
        '  </testsuite>',
        '</testsuites>\n',
      ].join('\n');
    },
  };
}

function testCase(grade: Grade): string {
  const { report } = grade;
  const name = report.name === null ? placeOf(report) : `${placeOf(report)} ${report.name}`;
  const opening = `    <testcase classname="${report.game ?? 'transcript'}" name="${escapeXml(name)}"`;
  if (grade.passed) return `${opening}/>`;
  const type = report.status === 'verified' ? 'require' : report.status;
  const why = escapeXml(whyFailed(grade).join('; '));
  return `${opening}>\n      <failure type="${type}" message="${why}">${why}</failure>\n    </testcase>`;
}

function escapeXml(text: string): string {
  return escapeControls(text)
    .replace(NOT_IN_XML, unicodeEscape)
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}
