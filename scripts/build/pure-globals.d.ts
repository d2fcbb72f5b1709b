// For tsconfig.pure.json, which has neither Node's types nor a browser's. These two classes are all that
// pure code may use beyond the language itself, and every runtime has them.
declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>;
}

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: ArrayBufferView, options?: { stream?: boolean }): string;
}
