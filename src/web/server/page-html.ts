import { sha256 } from '#data';
import { unicodeEscape } from '../../core/text.js';
import { readPackageFile } from '../../package-files.js';
import type { JuniorWords } from '../../words/child-words.js';
import { isHashOnly } from '../../words/description.js';
import type { PageSettings, Roster } from '../worker/messages.js';

/** The whole page as one file, with the policy that lets it run its own code and nothing else. */
export interface Page {
  readonly html: string;
  readonly policy: string;
}

/** A file that the build has made. */
const pageFile = (name: string): string => readPackageFile('dist', 'page', name).toString();

export function pageHtml(
  { dictionary, description, removed }: JuniorWords,
  seed: string | undefined,
  roster: Roster,
): Page {
  const settings: PageSettings = {
    dictionary: description,
    levels: isHashOnly(description) ? [dictionary.words(1), dictionary.words(2)] : undefined,
    removed: [...(removed ?? [])],
    seed,
    ...roster,
  };
  const [script, style] = [pageFile('page.js'), pageFile('page.css')];
  const hashOf = (text: string): string =>
    `'sha256-${Buffer.from(sha256(text), 'hex').toString('base64')}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    // Older Safari knows only the second of these.
    'worker-src blob:',
    'child-src blob:',
    'font-src data:',
    'img-src data:',
    ...(settings.file !== undefined ? ["connect-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  // With no "<" in it, no name or word can end the element.
  const data = JSON.stringify(settings).replaceAll('<', unicodeEscape('<'));
  const html = `<!doctype html>
<html lang="en" translate="no">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Word games</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<p id="unable">These games cannot run here. Open this page in Safari 16, Chrome 110, Firefox 115 or a later browser, with JavaScript on. A preview of a file cannot run them.</p>
<script type="application/json" id="settings">${data}</script>
<script type="text/plain" id="worker">${pageFile('page-worker.js')}</script>
<script>${script}</script>
<script type="text/plain" id="credits">${pageFile('credits.txt')}</script>
</body>
</html>
`;
  return { html, policy };
}
