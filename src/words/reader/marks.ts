// What people put round a word: bullets, numbers, quotes, emphasis, footnote marks and HTML.

/** A word and its marks fit in this, so no pattern needs to look further into an entry. */
export const HEAD_CHARACTERS = 200;

/** A dash, a symbol, a box to tick, or the "o" and tab that a bullet becomes when it is pasted. */
const BULLET = /^(?:[-*•◦‣·–—+>→\p{So}\p{Co}]\ufe0f?|\[[ xX]?\]|o\t)\s{0,200}/u;
/** Such as "1.", "(2)", "3 -", "a)" or "iv.". */
const NUMBER =
  /^(?:\(?(?:\d{1,7}|(?:[a-zA-Z]|[ivxlc]{2,8}|[IVXLC]{2,8})(?=[.)]\s))[.)、](?!\d)|\d{1,7} ?[-–:](?!\d))\s*(?=\S)/;
export const EMPHASIS = /^(\*{1,3}|_{1,3}|`)([^*_`\s][^*_`]{0,200})\1(?![*_`\p{L}])/u;
const QUOTED = /^["'“‘„«]{1,3}([^"“”„«»]*[^"“”„«»'’])["'”’“»]{1,3}$/;
/** A footnote's mark, a tick or a blank to write in. A dash or a dot counts only if it is set apart. */
const LAST_MARK = /(?:[\s*†‡¹²³_•◦‣·…\p{So}\p{Co}]|\ufe0f|[\s.][-–—+.:])$/u;
/** A blank to write in, drawn with underscores or dots. */
const BLANK = / _{2,}$| ?(?<![.…])[.…]{3,}$/;
const HTML = /<\/?[a-zA-Z][^<>]{0,200}>|&nbsp;|\[sound:[^[\]]{0,200}\]/g;
const HTML_BREAK = /^<\/?(?:br|div|p|li)\b/i;

/** A line without its comment, its margins, a blank to write in, or a spreadsheet's empty cells. */
export function trimLine(line: string): string {
  if (!/[\s,;]/.test(line)) return line;
  const comment = line.search(/\s#(?!\d)/);
  const text = comment === -1 ? line : line.slice(0, comment);
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  const blank = BLANK.exec(text.slice(Math.max(end - HEAD_CHARACTERS, 0), end))?.[0] ?? '';
  return text.slice(0, end - blank.length).replace(/^[\s,;]+/, '');
}

/** Without a bullet or a number before it. */
export function withoutMarker(text: string): string {
  if (NUMBER.test(text)) return text.replace(NUMBER, '');
  if (EMPHASIS.test(text)) return text;
  const rest = text.replace(BULLET, '');
  return EMPHASIS.test(rest) ? rest : rest.replace(BULLET, '');
}

/** Without quotes or emphasis round it, or marks after it. */
export function bare(text: string): string {
  if (/^[A-Za-z\d]/.test(text) && /[A-Za-z\d]/.test(text.slice(-1))) return text;
  const plain = text.trim().replace(EMPHASIS, '$2');
  let end = plain.length;
  for (let mark; (mark = LAST_MARK.exec(plain.slice(Math.max(end - 2, 0), end)));) {
    end -= mark[0].length;
  }
  const unmarked = plain.slice(0, end);
  return QUOTED.exec(unmarked)?.[1]?.trim() ?? unmarked;
}

/** Flash cards and Markdown tables may hold HTML. */
export function withoutHtml(text: string): string {
  if (!/[<&[]/.test(text)) return text;
  return text.replace(HTML, (tag) => (HTML_BREAK.test(tag) ? '\n' : tag === '&nbsp;' ? ' ' : ''));
}

export function isCapitalised(text: string): boolean {
  return /^[\s"*_]{0,9}\p{Lu}/u.test(text);
}
