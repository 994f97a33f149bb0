import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

export const KIT = resolve('dist/kmeans-kit.js');

/** Extra certificates cost each Node start 45 ms, and `CI` turns Vitest's watching off. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, CI: undefined, NO_COLOR: '1' };

/** One line of the benchmark's table. */
export interface Row {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}

/** `ms` against a limit that is a multiple of the baseline called `name`. */
export function against(
  what: string,
  ms: number,
  name: string,
  baseline: number,
  limit: number,
): Row {
  const multiple = (ratio: number): string => `${ratio.toFixed(2)} ${name}`;
  const measured = `${multiple(ms / baseline)} (${ms.toFixed(0)} of ${baseline.toFixed(0)} ms)`;
  return { what, measured, target: `≤ ${multiple(limit)}`, met: ms <= limit * baseline };
}

/** Runs Node to its end. Status 1 is a verdict, so only worse is an error. */
export function timeNode(args: readonly string[], cwd?: string): { ms: number; output: string } {
  const start = performance.now();
  const options = { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  const ms = performance.now() - start;
  if (status !== 0 && (status !== 1 || stdout === ''))
    throw new Error(`${args.join(' ')}: ${stderr}`);
  return { ms, output: stdout };
}

/** Node's arguments for running `code` before the program. */
export const preload = (code: string): string[] => [
  '--import',
  `data:text/javascript,${encodeURIComponent(code)}`,
];

export interface Watcher {
  /** Does `action`, and gives the time until the program prints something that matches. */
  timeUntil(pattern: RegExp, action?: () => void): Promise<number>;
  stop(): Promise<unknown>;
}

export function startWatcher(args: readonly string[], cwd: string): Watcher {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  child.stdout.setEncoding('utf8').resume();
  return {
    timeUntil: (pattern, action) =>
      new Promise((done, fail) => {
        let output = '';
        const giveUp = setTimeout(() => fail(new Error(`No ${pattern} in: ${output}`)), 30_000);
        const listen = (text: string): void => {
          if (!pattern.test((output += stripVTControlCharacters(text)))) return;
          done(performance.now() - start);
          child.stdout.off('data', listen).resume();
          clearTimeout(giveUp);
        };
        child.stdout.on('data', listen);
        const start = performance.now();
        action?.();
      }),
    stop: () => (child.kill(), ended),
  };
}
