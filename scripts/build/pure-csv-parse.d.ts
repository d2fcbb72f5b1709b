// For tsconfig.pure.json. The package's own declarations bring in Node's, which would let any
// pure file use them unseen.
export class CsvError extends Error {
  readonly code: string;
}
export function parse(text: string, options: object): string[][];
