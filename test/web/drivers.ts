// The little that one test needs of three browsers.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { launch } from 'puppeteer-core';
import { onTestFinished, vi } from 'vitest';

export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs the body of an async function in the page. */
  run(body: string): Promise<unknown>;
  /** Presses real keys. `\b` is Backspace. */
  type(keys: string): Promise<unknown>;
}

/** Where a program is, if it is installed. */
export const pathOf = (program: string) => spawnSync('which', [program]).stdout?.toString().trim();

/** For a page of Playwright's or of Puppeteer's. */
export const driverOf = (page): Driver => ({
  goto: (url) => page.goto(url),
  reload: () => page.reload(),
  run: (body) => page.evaluate(`(async () => {${body}\n})()`),
  async type(keys) {
    for (const key of keys) await page.keyboard.press(key === '\b' ? 'Backspace' : key);
  },
});

export async function firefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: pathOf('firefox-esr'),
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  return driverOf(await browser.newPage());
}

async function freePort() {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server.address().port;
}

/** WebKitGTK, through WebDriver's plain HTTP. It has no headless mode, so it gets a virtual screen. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const args = ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`];
  const { pid } = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  onTestFinished(() => void process.kill(-pid!));

  async function post(path: string, body: object = {}) {
    const address = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(address, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), { timeout: 60_000 });
  const { sessionId } = await post('', {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  await post(`/${sessionId}/window/rect`, { width: 1280, height: 900 });
  return {
    goto: (url) => post(`/${sessionId}/url`, { url }),
    reload: () => post(`/${sessionId}/refresh`),
    run: (body) =>
      post(`/${sessionId}/execute/sync`, {
        script: `return (async () => {${body}\n})()`,
        args: [],
      }),
    type(keys) {
      const actions = keys
        .replaceAll('\b', '\uE003')
        .split('')
        .flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]);
      return post(`/${sessionId}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
    },
  };
}
