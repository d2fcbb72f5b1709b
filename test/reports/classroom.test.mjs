import { cpSync } from 'node:fs';
import { expect } from 'chai';
import { fromRoot } from '../../scripts/paths.mjs';
import { runShell } from '../support/binary.mjs';
import { fixture, read } from '../support/sandbox.mjs';
import { useTerminals } from '../support/terminal.mjs';

describe('the class guide', () => {
  const terminals = useTerminals();

  it('leads from a Word file to a page for a parent', async () => {
    const guide = read(fromRoot('docs', 'classroom.md'));
    const [play, ...reports] = [...guide.matchAll(/```sh\n([^]*?)```/g)].map(([, line]) => line);
    cpSync(fixture('office', 'list.docx'), 'week.docx');
    // Only a game at a terminal is saved.
    const terminal = terminals.shell(`exec ${play}`);
    for (const [prompt, answer] of [
      ['Who is playing?', 'Pupil 1'],
      ['Type any word', 'zebru'],
      ['Did you mean', 'zebra'],
      ['My word', '/quit'],
      ['Play again?', 'n'],
    ]) {
      await terminal.until(prompt);
      terminal.type(`${answer}\r`);
    }
    expect(await terminal.exited).to.equal(0);
    const { status, stdout } = await runShell(`set -e\n${reports.join('')}`);
    expect(status).to.equal(0);
    expect(stdout).to.match(/Pupil 1 [^]*zebra +1 +1 +zebru/);
    for (const file of ['class.html', 'pupil-1.html', 'class.csv']) {
      expect(read(file)).to.include('Pupil 1').and.include('zebra');
    }
  });
});
