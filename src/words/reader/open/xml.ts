// Walks the XML of a Word or Excel file.
import { Parser } from 'htmlparser2';
import { badList, type WordGamesError } from '../../../core/errors.js';

const DEEPEST_XML = 64;

export type Attributes = Readonly<Record<string, string | undefined>>;

export function damaged(source: string): WordGamesError {
  return badList(`${source} is a damaged Excel or Word file. Open it, and save it again.`);
}

/** Names come without their prefix, which each program chooses for itself. */
export interface XmlVisitor {
  /** Elements that are passed over with all that they hold. */
  readonly ignored?: readonly string[];
  open?(name: string, attributes: Attributes): void;
  text?(text: string, parent: string): void;
  close?(name: string): void;
}

export function visitXml(xml: string, visitor: XmlVisitor, source: string): void {
  const path: string[] = [];
  let ignoredFrom = Infinity;
  const handler = {
    onopentag(tag: string, attributes: Attributes): void {
      const name = withoutPrefix(tag);
      if (path.push(name) > DEEPEST_XML) throw damaged(source);
      if (visitor.ignored?.includes(name)) ignoredFrom = Math.min(ignoredFrom, path.length);
      if (path.length < ignoredFrom) visitor.open?.(name, attributes);
    },
    ontext(text: string): void {
      if (path.length < ignoredFrom) visitor.text?.(text, path.at(-1) ?? '');
    },
    onclosetag(tag: string): void {
      if (path.length < ignoredFrom) visitor.close?.(withoutPrefix(tag));
      if (path.length === ignoredFrom) ignoredFrom = Infinity;
      path.pop();
    },
  };
  const parser = new Parser(handler, { xmlMode: true });
  parser.write(xml);
  // The parser would close whatever is left open, as a browser does.
  if (path.length > 0 || !xml.trimEnd().endsWith('>')) throw damaged(source);
  parser.end();
}

export function attribute(attributes: Attributes, name: string): string | undefined {
  return attributes[Object.keys(attributes).find((key) => withoutPrefix(key) === name) ?? name];
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
