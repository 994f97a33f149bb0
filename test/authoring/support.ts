import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { loadCourse } from '../../src/bundle/load-course';
import { grade } from '../../src/course/grade';
import { prove } from '../../src/course/proofs/prove';
import { withSandbox } from '../../src/sandbox/node/process-sandbox';
import { nodeSubmission } from '../../src/sandbox/node/submission';
import { temporaryFolder } from '../support';

export const stub = readFileSync('templates/course/starter/example.ts', 'utf8');
export const solution = readFileSync('templates/course/solutions/example.ts', 'utf8');

export const INPUTS = 'inputs: [fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1 })]';

export const graderWith = (
  options: string,
) => `import { cases, check, exercise, fc } from 'kmeans-kit';
import { median } from '../solutions/spread.ts';

export default exercise(median, { ${options} });`;

/** The smallest course, with some files added, replaced or, if undefined, left out. */
export function courseFolder(changes: Record<string, string | undefined> = {}) {
  const files = {
    'starter/spread.ts': stub,
    'solutions/spread.ts': solution,
    'graders/spread.ts': graderWith(INPUTS),
    ...changes,
  };
  return temporaryFolder(Object.fromEntries(Object.entries(files).filter(([, text]) => text)));
}

/** The report on one lesson of the course in `dir`. */
export async function gradeIn(dir: string, lesson: string, files: Record<string, string>) {
  const course = await loadCourse(dir);
  const { lessons } = await withSandbox((sandbox) => {
    const submission = nodeSubmission(course, new Map(Object.entries(files)), sandbox);
    return grade(submission, course, { lessons: [lesson] });
  });
  return lessons[0];
}

/** Proves the last lesson, and gives what was printed. */
export async function proveIn(dir: string, seeds = 2) {
  const lines = [];
  using _ = vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  const course = await loadCourse(dir);
  const holds = await prove(course, course.lessons.slice(-1), { seeds });
  return { holds, text: lines.join('\n') };
}
