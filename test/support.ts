import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { grade } from '../src/course/grade';
import { builtIn } from '../src/kmeans/course';
import { processSandbox } from '../src/sandbox/node/process-sandbox';
import { readFolder } from '../src/sandbox/node/read-folder';
import { nodeSubmission } from '../src/sandbox/node/submission';

export const solutions = Object.fromEntries(readFolder('solutions'));
export const stubs = Object.fromEntries(readFolder('starter'));

/** The files as a submission in a sandbox that ends with the test. */
export function submit(files: Record<string, string>) {
  const sandbox = processSandbox();
  onTestFinished(() => sandbox.close());
  return nodeSubmission(builtIn, new Map(Object.entries(files)), sandbox);
}

/** A submission that notes each batch that it runs. */
export function recorded(files: Record<string, string>) {
  const inner = submit(files);
  const batches = [];
  async function open(lesson, standIns) {
    const session = await inner.open(lesson, standIns);
    async function run(batch) {
      const outcomes = await session.run(batch);
      batches.push({ ...batch, standIns, outcomes });
      return outcomes;
    }
    return { ...session, run };
  }
  return { submission: { ...inner, open }, batches };
}

export async function gradeFiles(files: Record<string, string>, lesson: string, seed?: number) {
  return (await grade(submit(files), builtIn, { lessons: [lesson], seed })).lessons[0];
}

/** A lesson's solution, with `code` run at the start of one function. */
export function withPrelude(lesson: string, fn: string, code: string) {
  const text = solutions[`${lesson}.ts`];
  const opening = new RegExp(`export function ${fn}\\([^]*?\\{\\n`);
  if (!opening.test(text)) throw new Error(`${lesson}.ts has no ${fn}`);
  return text.replace(opening, (match) => `${match}${code}\n`);
}

/** A folder with a space and an accent in its name, removed after the test. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'kmeans kít '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
