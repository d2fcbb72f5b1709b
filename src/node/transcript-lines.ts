import { StringDecoder } from 'node:string_decoder';
import { sniffEncoding } from '../core/encoding.js';
import { MAX_RECORD_BYTES } from '../core/limits.js';
import { type Line, LineSplitter } from '../core/line-splitter.js';

type Decode = (bytes: Buffer) => string;

const BYTES_TO_TELL_ENCODING = 2;

/** The lines of a transcript in UTF-8 or UTF-16, in batches as they arrive. */
export async function* transcriptLines(
  chunks: Iterable<Buffer> | AsyncIterable<Buffer>,
): AsyncGenerator<Line[]> {
  const splitter = new LineSplitter(MAX_RECORD_BYTES);
  let decode: Decode | undefined;
  let head = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decode !== undefined) {
      yield splitter.push(decode(chunk));
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < BYTES_TO_TELL_ENCODING) continue;
    decode = decoderFor(head);
    yield splitter.push(decode(head));
  }
  yield [...(decode === undefined ? splitter.push(head.toString()) : []), ...splitter.end()];
}

function decoderFor(head: Buffer): Decode {
  const encoding = sniffEncoding(head);
  if (encoding === 'utf-8') {
    // Several times faster than a streaming TextDecoder.
    const decoder = new StringDecoder('utf8');
    return (bytes) => decoder.write(bytes);
  }
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: true });
}
