import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';

/** Runs `kmeans-kit ui` until the test ends. */
export async function startUi(kit: string, args: string[], cwd?: string) {
  const child = spawn(process.execPath, [kit, 'ui', '--no-open', ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: '1' },
  });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const waitFor = (pattern: RegExp) =>
    vi.waitFor(() => expect(output).toMatch(pattern), { timeout: 120_000 });
  await waitFor(/http:\S+\s/);
  return { address: /http:\S+/.exec(output)[0], output: () => output, waitFor };
}

/** As a browser does it: the address's token earns a cookie, which opens the page. */
export async function pageAt(address: string) {
  const { headers } = await fetch(address, { redirect: 'manual' });
  const cookie = headers.getSetCookie()[0].split(';')[0];
  return (await fetch(new URL(headers.get('location'), address), { headers: { cookie } })).text();
}
