import { expect } from 'chai';
import fc from 'fast-check';
import { LineSplitter, OVERLONG } from '#src/core/json-lines';
import { check, wordOf } from '../support/properties.mjs';

describe('LineSplitter', () => {
  it('gives the same lines wherever the text is cut', () =>
    check(
      fc.property(fc.array(wordOf('ab€\r\n', 0, 8)), (pieces) => {
        const splitter = new LineSplitter(6);
        const lines = [...pieces.flatMap((piece) => splitter.push(piece)), ...splitter.end()];
        const whole = pieces.join('').split(/\r\n|\r|\n/);
        if (whole.at(-1) === '') whole.pop();
        expect(lines).to.eql(whole.map((line) => (Buffer.byteLength(line) > 6 ? OVERLONG : line)));
      }),
      2000,
    ));
});
