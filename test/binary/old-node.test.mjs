import { expect } from 'chai';
import { BINARY, fromRoot } from '../../scripts/paths.mjs';
import { start } from '../support/binary.mjs';
import { read, useSandbox, write } from '../support/sandbox.mjs';

describe('the versions of Node', () => {
  useSandbox();

  function runAs(node, script = BINARY) {
    write(
      'pretend.cjs',
      `Object.defineProperty(process, 'versions', { value: { ...process.versions, node: '${node}' } });
      Object.defineProperty(process.features, 'require_module', { value: false });`,
    );
    return start(process.execPath, ['--require', './pretend.cjs', script, 'dict', 'level'])
      .finished;
  }

  it('that run the command are those of "engines"', async () => {
    const { engines } = JSON.parse(read(fromRoot('package.json')));
    expect(engines.node).to.equal('^20.19.0 || >=22.3.0');
    for (const node of ['20.19.0', '22.3.0', '23.0.0']) {
      expect(await runAs(node), node).to.include({ status: 0, stdout: '1\n' });
    }
  });

  for (const node of ['18.20.5', '20.18.1', '21.7.3', '22.2.0']) {
    it(`leave out ${node}, which gets one line`, async () => {
      const { status, stdout, stderr } = await runAs(node);
      expect([status, stdout]).to.eql([2, '']);
      expect(stderr)
        .to.match(/^wordgames needs Node .*\n$/)
        .and.include(node);
    });
  }

  it('that cannot build it get one line too', async () => {
    const { status, stderr } = await runAs('22.11.0', fromRoot('scripts', 'start.mjs'));
    expect(status).to.equal(2);
    expect(stderr).to.match(/^Building wordgames needs Node .*22\.12.*22\.11\.0\.\n$/);
  });
});
