// The zip file of XML parts that a Word or Excel file is.
import { Unzip, UnzipInflate, ZipPassThrough } from 'fflate';
import { Parser } from 'htmlparser2';
import { startsWithBytes } from '../../../core/encoding.js';
import { badList, WordGamesError } from '../../../core/errors.js';
import { formatBytes, MAX_DICTIONARY_BYTES } from '../../../core/limits.js';
import { checkCount, overLimit } from '../table.js';

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
/** The container of .doc and .xls files, and of newer ones that have a password. */
const COMPOUND_FILE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];
/** Where things are in an entry of the directory at a zip file's end. */
const ENTRY = { signature: 0x02014b50, flags: 8, checksum: 16, nameLength: 28, name: 46 } as const;
const ENCRYPTED_FLAG = 1;
/** Deflate packs 1,000 to 1 at most, so that a piece cannot take us far past the limit. */
const PIECE_BYTES = 4096;
const DEEPEST_XML = 64;

export type Parts = ReadonlyMap<string, string>;
export type Attributes = Readonly<Record<string, string | undefined>>;

export function isArchive(bytes: Uint8Array): boolean {
  return startsWithBytes(bytes, ZIP_SIGNATURE) || startsWithBytes(bytes, COMPOUND_FILE_SIGNATURE);
}

export function damaged(source: string): WordGamesError {
  return badList(`${source} is a damaged Excel or Word file. Open it, and save it again.`);
}

/** The text of the parts whose names match. The sizes that the file declares are not trusted. */
export function unpack(bytes: Uint8Array, wanted: RegExp, source: string): Parts {
  if (!startsWithBytes(bytes, ZIP_SIGNATURE)) {
    throw badList(
      `${source} is encrypted with a password, or is an old .doc or .xls file. Save it as .docx or .xlsx, with no password.`,
    );
  }
  const checksums = readChecksums(bytes, source);
  const parts = new Map<string, string>();
  let [unpackedBytes, entries, unfinished] = [0, 0, 0];
  const unzip = new Unzip((file) => {
    checkCount(++entries, 'tables', source);
    if (!wanted.test(file.name)) return;
    const decoder = new TextDecoder();
    // fflate checks no checksum when it reads, but works one out when it writes.
    const summer = Object.assign(new ZipPassThrough(file.name), { ondata: () => undefined });
    let text = '';
    unfinished++;
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      if ((unpackedBytes += piece.length) > MAX_DICTIONARY_BYTES) {
        throw overLimit(source, `${formatBytes(MAX_DICTIONARY_BYTES)} when it is unpacked`);
      }
      summer.push(piece, isLast);
      text += decoder.decode(piece, { stream: !isLast });
      if (isLast && (summer.crc | 0) === checksums.get(file.name)) unfinished--;
      if (isLast) parts.set(file.name, text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      unzip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof WordGamesError ? error : damaged(source);
  }
  const isMissing = (name: string): boolean => wanted.test(name) && !parts.has(name);
  if (unfinished > 0 || [...checksums.keys()].some(isMissing)) throw damaged(source);
  return parts;
}

/** One changed byte can unpack into other words, and only the checksum would tell. */
function readChecksums(bytes: Uint8Array, source: string): Map<string, number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const decoder = new TextDecoder();
  const checksums = new Map<string, number>();
  for (let at = 0, entries = 0; at + ENTRY.name <= bytes.length; at++) {
    if (view.getUint32(at, true) !== ENTRY.signature) continue;
    checkCount(++entries, 'tables', source);
    const nameEnd = at + ENTRY.name + Math.min(view.getUint16(at + ENTRY.nameLength, true), 255);
    const name = decoder.decode(bytes.subarray(at + ENTRY.name, nameEnd));
    if (/^[ -~]+$/.test(name) && view.getUint16(at + ENTRY.flags, true) & ENCRYPTED_FLAG) {
      throw badList(`${source} is encrypted. Save it with no password.`);
    }
    checksums.set(name, view.getInt32(at + ENTRY.checksum, true));
  }
  if (checksums.size === 0) throw damaged(source);
  return checksums;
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
