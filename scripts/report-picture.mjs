// Reports on the seeded class, and saves the class's page and one pupil's side by side as a picture.
// Usage: node scripts/report-picture.mjs [FILE]
import { launchChromium } from './chromium.mjs';
import { runInProcess } from './in-process.mjs';
import { fromRoot } from './paths.mjs';
import { IMPROVER, playClass } from './seeded-class.mjs';

const [path = fromRoot('docs', 'report.png')] = process.argv.slice(2);
const TWO_SHEETS = `
  main { display: flex; gap: 12px; padding: 12px; background: #dfe3df; }
  .page { flex: 1; padding: 28px; background: #fff; }
  #figures, .player:not([data-shown]) { display: none; }`;

const { stdout } = await runInProcess(['report', '-', '--html'], {
  input: [...playClass()].join(''),
});
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1500, height: 900 } });
  await page.emulateMedia({ media: 'print' });
  await page.setContent(stdout);
  await page
    .getByRole('region', { name: IMPROVER, exact: true })
    .evaluate((sheet) => sheet.toggleAttribute('data-shown'));
  await page.addStyleTag({ content: TWO_SHEETS });
  await page.locator('main').screenshot({ path });
} finally {
  await browser.close();
}
