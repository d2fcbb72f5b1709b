import { StringDecoder } from 'node:string_decoder';
import { decoderFor, sniffEncoding, type UnicodeEncoding } from '../core/encoding.js';
import { BYTE_ORDER_MARK, type Line, LineSplitter } from '../core/json-lines.js';

interface Decoder {
  write(bytes: Buffer): string;
  end(): string;
}

const BYTES_TO_TELL_ENCODING = 2;

/** Turns bytes into lines as they arrive. They may be UTF-8, or the UTF-16 that Windows writes. */
export class LineDecoder {
  private readonly splitter: LineSplitter;
  private decoder: Decoder | undefined;
  private head = Buffer.alloc(0);
  private isAtStart = true;

  constructor(maxLineBytes: number) {
    this.splitter = new LineSplitter(maxLineBytes);
  }

  /** The lines that these bytes complete. */
  push(bytes: Buffer): Line[] {
    if (this.decoder !== undefined) return this.split(this.decoder.write(bytes));
    this.head = Buffer.concat([this.head, bytes]);
    // Enter alone, at a terminal, must not wait for a second byte.
    if (this.head.length < BYTES_TO_TELL_ENCODING && this.head.toString() !== '\n') return [];
    this.decoder = streamDecoder(sniffEncoding(this.head));
    return this.push(this.head);
  }

  end(): Line[] {
    return this.split(this.decoder?.end() ?? this.head.toString()).concat(this.splitter.end());
  }

  private split(text: string): Line[] {
    const hasMark = this.isAtStart && text.startsWith(BYTE_ORDER_MARK);
    this.isAtStart &&= text === '';
    return this.splitter.push(hasMark ? text.slice(BYTE_ORDER_MARK.length) : text);
  }
}

function streamDecoder(encoding: UnicodeEncoding): Decoder {
  // Replay reads UTF-8 through this, which is several times faster than a streaming TextDecoder.
  if (encoding === 'utf-8') return new StringDecoder('utf8');
  const decoder = decoderFor(encoding);
  return { write: (bytes) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
}
