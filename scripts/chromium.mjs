import { chromium } from 'playwright-core';
import { findProgram } from './paths.mjs';

/** The Chromium on the PATH: Playwright's own is a download that we do without. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
