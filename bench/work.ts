import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mutantsOf } from '../scripts/proofs/mutants';
import { seededRandom } from '../src/grading/calls/random';
import type { Report } from '../src/grading/report';
import { KIT, timeNode } from './measure';

export const KINDS = ['correct', 'wrong', 'unfinished'] as const;

export type Versions = Record<(typeof KINDS)[number], string>;

/** A student folder in which every lesson is solved. */
export function solvedFolder(scratch: string, name: string): string {
  const folder = join(scratch, name);
  timeNode([KIT, 'init', folder]);
  cpSync('solutions', folder, { recursive: true });
  return folder;
}

/** A lesson's file three ways. The wrong one is a mutant picked by `seed`, so nobody tuned to it. */
export async function versionsOf(lesson: string, folder: string, seed: number): Promise<Versions> {
  const file = `${lesson}.ts`;
  const [correct, unfinished] = ['solutions', 'starter'].map((from) =>
    readFileSync(join(from, file), 'utf8'),
  );
  const mutants = await mutantsOf(file, correct);
  const random = seededRandom(seed);
  for (;;) {
    const { text: wrong } = mutants[Math.floor(random() * mutants.length)];
    writeFileSync(join(folder, file), wrong);
    const report = JSON.parse(timeNode([KIT, 'check', lesson, '--json'], folder).output) as Report;
    writeFileSync(join(folder, file), correct);
    const statuses = new Set(report.lessons[0].checks.map(({ status }) => status));
    statuses.delete('passed');
    if (statuses.size === 1 && statuses.has('failed')) return { correct, wrong, unfinished };
  }
}
