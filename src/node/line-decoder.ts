import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { decodeFile, sniffEncoding } from '../core/encoding.js';
import { type Line, LineSplitter } from '../core/json-lines.js';

const BYTES_TO_TELL_ENCODING = 2;

/** Turns bytes into lines as they arrive, and decodes them as `decodeFile` would all at once. */
export class LineDecoder {
  private readonly splitter: LineSplitter;
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private head = Buffer.alloc(0);

  constructor(maxLineBytes: number) {
    this.splitter = new LineSplitter(maxLineBytes);
  }

  /** The lines that these bytes complete. */
  push(bytes: Buffer): Line[] {
    if (this.decoder !== undefined) {
      return this.splitter.push(this.decoder.decode(bytes, { stream: true }));
    }
    this.head = Buffer.concat([this.head, bytes]);
    // Enter alone, at a terminal, must not wait for a second byte.
    if (this.head.length < BYTES_TO_TELL_ENCODING && this.head.toString() !== '\n') return [];
    this.decoder = new TextDecoder(sniffEncoding(this.head));
    return this.push(this.head);
  }

  end(): Line[] {
    const rest = this.decoder?.decode() ?? decodeFile(this.head);
    return this.splitter.push(rest).concat(this.splitter.end());
  }
}
