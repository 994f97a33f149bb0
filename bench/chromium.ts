import { chromium, type Browser } from 'playwright-core';

const PLACES = [
  { executablePath: '/usr/bin/chromium' },
  { executablePath: '/usr/bin/chromium-browser' },
  { channel: 'chrome' },
  { channel: 'msedge' },
];

/** The Chromium, Chrome or Edge that this machine has, if any. None is downloaded. */
export async function launchChromium(): Promise<Browser | undefined> {
  for (const place of PLACES) {
    // Playwright turns off the separate process that a user's browser gives a sandboxed frame.
    const args = ['--site-per-process', '--enable-features=IsolateSandboxedIframes'];
    const browser = await chromium.launch({ ...place, args }).catch(() => undefined);
    if (browser) return browser;
  }
  return undefined;
}
