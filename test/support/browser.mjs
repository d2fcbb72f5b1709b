import { launchChromium } from '../../scripts/chromium.mjs';
import { needs } from './tools.mjs';

/** Gives a suite one real browser, started for its first page and closed after its last test. */
export function useBrowser() {
  let starting;
  needs('chromium');
  after(async () => (await starting)?.close());
  const browser = () => (starting ??= launchChromium());
  return {
    newPage: async (options) => (await browser()).newPage(options),
    newContext: async (options) => (await browser()).newContext(options),
  };
}
