import { chmodSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'chai';
import { isRunning } from '../support/bots.mjs';
import { until } from '../support/until.mjs';
import { linesOf, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

describe('wordlink junior --speak', () => {
  useSandbox();
  // On this list the computer answers `cat` with `tree`, and the hint is then `egg`.
  beforeEach(() => write('words.txt', 'cat\ntree\negg\ngoat'));

  const play = (lines, platform) =>
    wordgames('wordlink junior --dict words.txt --seed 1 --speak', lines, {
      env: { PATH: resolve('voices') },
      platform,
    });
  const heard = () => (existsSync('heard.txt') ? linesOf(read('heard.txt')) : []);

  function installVoice(name, script) {
    needs('shell scripts');
    write(`voices/${name}`, `#!/bin/sh\n${script}\n`);
    chmodSync(`voices/${name}`, 0o755);
  }

  for (const [name, asked] of Object.entries({
    say: /^-v Samantha (\w+) \1$/,
    'espeak-ng': /^-v en .* (\w+) \1$/,
    'espeak-ng.exe': /^-v en .* (\w+) \1$/,
    'spd-say': /^-w -l en (\w+) \1$/,
    'powershell.exe': /'en-\*'.*Speak\(\$env:WORDGAMES_SAY\) (\w+)$/,
  })) {
    it(`has ${name} say the computer's word and the clue's word, in English`, async () => {
      installVoice(name, 'echo "$* $WORDGAMES_SAY" >> heard.txt');
      const { stdout, stderr } = await play(
        ['cat', '?'],
        name.endsWith('.exe') ? 'win32' : 'linux',
      );
      expect(heard().map((line) => asked.exec(line)?.[1])).to.eql(['tree', 'egg']);
      expect(stdout).to.not.include('egg');
      expect(stderr).to.equal('');
    });
  }

  it('says one word at a time', async () => {
    installVoice('say', 'echo "$3" >> heard.txt; /bin/sleep 0.1; echo over >> heard.txt');
    await play(['cat', '?']);
    expect(heard()).to.eql(['tree', 'over', 'egg', 'over']);
  });

  it('says nothing once the game is over', async () => {
    installVoice('say', 'echo $$ >> heard.txt; exec /bin/sleep 50');
    expect((await play(['cat', '?', '?'])).stderr).to.equal('');
    await until(() => !isRunning(Number(heard()[0])));
    expect(heard()).to.have.length(1);
  });

  it('gives one notice when there is no voice, and plays on', async () => {
    const { stdout, stderr } = await play(['cat', '?']);
    expect(stderr).to.match(/^No voice.*\n$/);
    expect(stdout).to.include('Clue');
  });

  it('gives one notice when the voice fails', async () => {
    installVoice('say', 'exit 1');
    expect((await play(['cat', '?', '?'])).stderr).to.match(/^The voice .* failed.*\n$/);
  });
});
