import { expect } from 'chai';
import fc from 'fast-check';
import { decodeInput, withoutKeySequences } from '#src/terminal/key-decoder';
import { check } from '../support/properties.mjs';

const key = (name) => ({ kind: 'key', name });
const character = (text) => ({ kind: 'character', character: text });

const INPUTS = new Map([
  ['M', [character('M')]],
  ['é', [character('é')]],
  ['\r', [key('enter')]],
  ['\x7f', [key('backspace')]],
  ['\x03', [key('ctrl-c')]],
  ['\x1b[A', [key('up')]],
  ['\x1bOB', [key('down')]],
  ['\x1b[6~', [key('page-down')]],
  ['\x1b[1;5C', [key('other')]],
  ['\x1b[[A', [key('other')]],
  ['\x1b[200~', [key('other')]],
  ['\x1ba', [key('escape'), character('a')]],
  ['\x1b[<0;120;7M', [{ kind: 'click', column: 119, row: 6 }]],
  ['\x1b[<16;1;1M', [{ kind: 'click', column: 0, row: 0 }]],
  ['\x1b[M ab', [{ kind: 'click', column: 64, row: 65 }]],
  ['\x1b[<0;120;7m', []],
  ['\x1b[<2;5;5M', []],
  ['\x1b[<32;5;5M', []],
  ['\x1b[<64;5;5M', [{ kind: 'wheel', lines: -1 }]],
  ['\x1b[<65;5;5M', [{ kind: 'wheel', lines: 1 }]],
]);

describe('decoding terminal input', () => {
  it('gives the same events however the input is split across reads', () =>
    check(
      fc.property(
        fc.array(fc.constantFrom(...INPUTS.keys())),
        fc.infiniteStream(fc.integer({ min: 1, max: 12 })),
        (inputs, sizes) => {
          const events = [];
          let rest = '';
          for (let text = inputs.join(''); text !== '';) {
            const size = sizes.next().value;
            const decoded = decodeInput(rest + text.slice(0, size));
            events.push(...decoded.events);
            [rest, text] = [decoded.rest, text.slice(size)];
          }
          expect({ events, rest }).to.eql({
            events: inputs.flatMap((input) => INPUTS.get(input)),
            rest: '',
          });
        },
      ),
      1000,
    ));

  it('takes arrow keys out of a line that the terminal has edited', () => {
    expect(withoutKeySequences('\x1b[Aca\x1bODt\x1b\n')).to.equal('cat\n');
  });
});
