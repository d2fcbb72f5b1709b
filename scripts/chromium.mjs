import { chromium } from 'playwright-core';
import { findProgram } from './paths.mjs';

/** A name for loopback that, like an address on a school's network, is no secure context. */
export const PLAIN_HOST = 'classroom.test';

/** The Chromium on the PATH: Playwright's own is a download that we do without. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
