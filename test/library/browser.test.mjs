import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/paths.mjs';
import { useBrowser } from '../support/browser.mjs';
import { fixture, useSandbox, wordgames } from '../support/sandbox.mjs';

const PAGE = `
  import { grade, parseDictionary, solveLineWord, startLineWord, startWordLink } from 'wordgames';
  window.play = (sheet) => {
    const line = startLineWord({ seed: '42', untimed: true, maxMoves: 5 });
    for (const { word } of solveLineWord({ seed: '42', best: 5 }).words) line.play(word);
    const link = startWordLink({ dict: parseDictionary(new Uint8Array(sheet), { filename: 'a.csv' }) });
    link.play('cat');
    return { line: line.transcript(), link: link.transcript(), grades: grade(line.transcript() + link.transcript()) };
  };`;

describe('the library in a browser', () => {
  const browser = useBrowser();
  useSandbox();

  it('bundles with no polyfill, and plays and grades as the command does', async () => {
    const { outputFiles } = await build({
      stdin: { contents: PAGE, resolveDir: ROOT },
      bundle: true,
      platform: 'browser',
      write: false,
    });
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    const sheet = fixture('word-lists', 'sheet.csv');
    const { line, link, grades } = await page.evaluate(
      (bytes) => globalThis.play(bytes),
      [...readFileSync(sheet)],
    );
    const best = (await wordgames('lineword solve --seed 42 --best 5')).lines;
    expect(line).to.equal(
      (
        await wordgames(
          'lineword play --json --seed 42 --untimed --max-moves 5 --clock script',
          best,
        )
      ).stdout,
    );
    expect(link).to.equal(
      (await wordgames(['wordlink', 'play', '--json', '--dict', sheet], ['cat'])).stdout,
    );
    expect(grades).to.eql((await wordgames('grade --json', line + link)).records.slice(0, -1));
    expect(grades[0]).to.include({ status: 'verified', ratio: 1 });
  });
});
