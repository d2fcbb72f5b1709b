import { expect } from 'chai';
import { fromRoot } from '../../scripts/paths.mjs';
import { read } from '../support/sandbox.mjs';

// scripts/check-install.mjs runs these commands, but in one shell and with one version of npm.
describe('the npm commands of the README and the page on installing', () => {
  const commands = ['README.md', 'docs/install.md'].flatMap((page) =>
    read(fromRoot(page)).match(/(?<=```sh\n[^`]*)^np[mx] .*/gm),
  );
  const commandsWith = (text) => {
    const found = commands.filter((command) => command.includes(text));
    expect(found, text).not.to.eql([]);
    return found;
  };

  it('are plain words, which bash, PowerShell and cmd all read alike', () => {
    for (const command of commands) expect(command).to.match(/^[\w .=-]+$/);
  });

  it('give `npm start` no option, since PowerShell drops the `--` before one', () => {
    for (const command of commandsWith('npm start')) expect(command).not.to.include(' -');
  });

  it('are given also as a default PowerShell needs them, which blocks npm.ps1', () => {
    expect(read(fromRoot('README.md')))
      .to.include('`npm.cmd`')
      .and.include('`wordgames.cmd`');
  });

  it('allow a git URL, which npm 12 otherwise refuses', () => {
    for (const command of commandsWith('GIT_URL')) {
      expect(command).to.match(/--allow-git=.*GIT_URL/);
    }
  });
});
