import { chromium, type Browser } from 'playwright-core';

const { CHROME_PATH } = process.env;

const PLACES = CHROME_PATH
  ? [{ executablePath: CHROME_PATH }]
  : [
      { channel: 'chrome' },
      { executablePath: '/usr/bin/chromium' },
      { executablePath: '/usr/bin/chromium-browser' },
      { channel: 'msedge' },
    ];

/** Playwright turns off the separate process that a user's browser gives a sandboxed frame. */
const args = ['--site-per-process', '--enable-features=IsolateSandboxedIframes'];

/** The Chrome, Chromium or Edge that this machine has. None is downloaded. */
export async function launchChromium(): Promise<Browser> {
  const causes: string[] = [];
  for (const place of PLACES) {
    try {
      return await chromium.launch({ ...place, args });
    } catch (error) {
      causes.push((error as Error).message.split('\n')[0]);
    }
  }
  const advice = 'No Chrome, Chromium or Edge could be started. Install one, or set CHROME_PATH.';
  throw new Error([advice, ...causes].join('\n  '));
}
