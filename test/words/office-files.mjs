// The least that makes a Word or Excel file, written as those programs write it.
import { strToU8, zipSync } from 'fflate';

export const zipOf = (parts, options) =>
  zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
    options,
  );

export const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
export const paragraph = (runs, look = '') => `<w:p><w:pPr>${look}</w:pPr>${runs}</w:p>`;
export const line = (text, look) => paragraph(run(text), look);
export const listed = (depth = 0) =>
  `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr>`;

export function wordTable(rows, firstRowLook = '') {
  const cell = (text, row) =>
    `<w:tc>${text
      .split('\n')
      .map((line) => paragraph(run(line, row === 0 ? firstRowLook : '')))
      .join('')}</w:tc>`;
  return `<w:tbl>${rows.map((cells, row) => `<w:tr>${cells.map((text) => cell(text, row)).join('')}</w:tr>`).join('')}</w:tbl>`;
}

export const docx = (body, more = {}, options = {}) =>
  zipOf(
    { 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...more },
    options,
  );

export const inlineRows = (rows) =>
  rows
    .map(
      (cells) =>
        `<row>${cells.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`,
    )
    .join('');

/** Each sheet is `{ name, rows, state }`, with its rows as XML. */
export function xlsx(sheets, more = {}) {
  const each = (format) => sheets.map(format).join('');
  return zipOf({
    'xl/workbook.xml': `<workbook>${each(({ name = 'Sheet', state = 'visible' }, id) => `<sheet name="${name}" state="${state}" r:id="r${id}"/>`)}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Target="/xl/worksheets/s${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map(({ rows }, id) => [
        `xl/worksheets/s${id}.xml`,
        `<x:sheetData>${rows}</x:sheetData>`,
      ]),
    ),
    ...more,
  });
}
