import { escapeXml } from '../../core/text.js';

/** HTML that is safe as it stands. Only `markup` makes any, so text cannot pass for it. */
class Markup {
  constructor(readonly html: string) {}
}
export type { Markup };

/** `false` and `undefined` stand for nothing, so that a part can hang on a condition. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template tag that escapes every value put into it. Attributes take double quotes. */
export function markup(template: TemplateStringsArray, ...values: readonly Content[]): Markup {
  let html = '';
  // The indentation is for the reader of the source, and would only make the file larger.
  template.forEach((part, place) => {
    html += (part.includes('\n') ? part.replace(/\n +/g, '\n') : part) + render(values[place]);
  });
  return new Markup(html);
}

function render(content: Content): string {
  if (content === undefined || content === false) return '';
  if (typeof content === 'number') return String(content);
  if (typeof content === 'string') return escapeXml(content);
  return content instanceof Markup ? content.html : content.map(render).join('');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
