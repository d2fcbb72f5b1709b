// The zip file of XML parts that a Word or Excel file is, read by its own indexes.
import { crc32 } from '@exodus/bytes/crc.js';
import { Inflate } from 'fflate';
import { sumOf } from '../../../core/arrays.js';
import { decodeFile, startsWithBytes } from '../../../core/encoding.js';
import { badList, WordGamesError } from '../../../core/errors.js';
import { checkCount, checkSizeLimit } from '../limits.js';
import { type Attributes, damaged, visitXml, type XmlVisitor } from './xml.js';

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
/** The container of .doc and .xls files, and of newer ones that have a password. */
const COMPOUND_FILE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];
// Where things are in the record at a zip file's end, in an entry of its directory, and in the
// header before a file. The lengths are those of the name, the extra field and the comment.
const [END_SIGNATURE, ENTRY_SIGNATURE] = [0x06054b50, 0x02014b50];
const END = { directory: 16, size: 22, zip64Directory: -28 };
const ENTRY = { flags: 8, method: 10, checksum: 16, sizes: 20, lengths: 28, offset: 42, name: 46 };
const HEADER = { lengths: 26, name: 30 };
/** Stands for a number that is kept in a Zip64 record instead. */
const ELSEWHERE = 0xffffffff;
/** Deflate packs 1,000 to 1 at most, so that a piece cannot take us far past the limit. */
const PIECE_BYTES = 4096;

export function isArchive(bytes: Uint8Array): boolean {
  return startsWithBytes(bytes, ZIP_SIGNATURE) || startsWithBytes(bytes, COMPOUND_FILE_SIGNATURE);
}

/** Paths are in small letters, as Office ignores their case. */
export class Archive {
  /** Where each path's entry is in the directory. */
  private readonly entries = new Map<string, number>();
  private readonly view: DataView;
  private unpackedBytes = 0;

  constructor(
    private readonly bytes: Uint8Array,
    readonly source: string,
  ) {
    if (!startsWithBytes(bytes, ZIP_SIGNATURE)) {
      throw badList(
        `${source} is encrypted with a password, or is an old .doc or .xls file. Save it as .docx or .xlsx, with no password.`,
      );
    }
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let end = bytes.length - END.size;
    while (this.long(end) !== END_SIGNATURE) end--;
    let at = this.long(end + END.directory);
    if (at === ELSEWHERE) at = this.long(end + END.zip64Directory);
    for (let count = 1; this.long(at) === ENTRY_SIGNATURE; count++) {
      checkCount(count, 'tables', source);
      const nameEnd = at + ENTRY.name + this.short(at + ENTRY.lengths);
      const name = new TextDecoder().decode(bytes.subarray(at + ENTRY.name, nameEnd));
      this.entries.set(name.toLowerCase().replaceAll('\\', '/'), at);
      at = nameEnd + this.short(at + ENTRY.lengths + 2) + this.short(at + ENTRY.lengths + 4);
    }
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  visit(path: string, visitor: XmlVisitor): void {
    visitXml(this.read(path), visitor, this.source);
  }

  /** The parts that a part refers to, by their ids. The whole file is the part ''. */
  relationsOf(part: string): Map<string | undefined, { type: string; path: string }> {
    const relations = new Map<string | undefined, { type: string; path: string }>();
    const folder = part.slice(0, part.lastIndexOf('/') + 1);
    const index = `${folder}_rels/${part.slice(folder.length)}.rels`;
    const open = (_: string, { Id, Type = '', Target }: Attributes): void => {
      if (Target === undefined) return;
      const path = Target.startsWith('/') ? Target : folder + Target;
      // Steps such as "word/../" and "./", and a first slash, are no part of a name in the zip.
      const plain = path.replace(/(?<![^/])[^/]+\/\.\.\/|(?<![^/])\.?\//g, '').toLowerCase();
      relations.set(Id, { type: Type.slice(Type.lastIndexOf('/') + 1), path: plain });
    };
    if (this.has(index)) this.visit(index, { open });
    return relations;
  }

  partsOf(part: string, ...types: string[]): string[] {
    const named = [...this.relationsOf(part).values()].filter(({ type }) => types.includes(type));
    return [...new Set(named.map(({ path }) => path))].filter((path) => this.has(path));
  }

  read(path: string): string {
    const at = this.entries.get(path);
    if (at === undefined) throw damaged(this.source);
    if (this.short(at + ENTRY.flags) % 2 === 1) {
      throw badList(`${this.source} is encrypted. Save it with no password.`);
    }
    // A Zip64 record holds those of these three that are not here, in this order.
    let extra = at + ENTRY.name + this.short(at + ENTRY.lengths) - 4;
    const [, size = 0, header = 0] = [ENTRY.sizes + 4, ENTRY.sizes, ENTRY.offset].map((field) =>
      this.long(this.long(at + field) === ELSEWHERE ? (extra += 8) : at + field),
    );
    const lengths = header + HEADER.lengths;
    const start = header + HEADER.name + this.short(lengths) + this.short(lengths + 2);
    const packed = this.bytes.subarray(start, start + size);
    const bytes = this.short(at + ENTRY.method) === 0 ? this.counted(packed) : this.inflate(packed);
    // One changed byte can unpack into other words, and only the checksum would tell.
    if (crc32(bytes) !== this.long(at + ENTRY.checksum)) throw damaged(this.source);
    return decodeFile(bytes).text;
  }

  /** fflate's own unzip trusts the size that a file declares, so a small one could run for minutes. */
  private inflate(packed: Uint8Array): Uint8Array {
    const pieces: Uint8Array[] = [];
    const inflater = new Inflate((piece) => pieces.push(this.counted(piece)));
    try {
      for (let at = 0; at < packed.length; at += PIECE_BYTES) {
        inflater.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
      }
    } catch (error) {
      throw error instanceof WordGamesError ? error : damaged(this.source);
    }
    const whole = new Uint8Array(sumOf(pieces, ({ length }) => length));
    let length = 0;
    for (const piece of pieces) whole.set(piece, (length += piece.length) - piece.length);
    return whole;
  }

  private counted(piece: Uint8Array): Uint8Array {
    checkSizeLimit((this.unpackedBytes += piece.length), `${this.source}, when it is unpacked,`);
    return piece;
  }

  private long(at: number): number {
    if (at < 0 || at + 4 > this.bytes.length) throw damaged(this.source);
    return this.view.getUint32(at, true);
  }

  private short(at: number): number {
    return this.long(at) & 0xffff;
  }
}
