import { onTestFinished } from 'vitest';
import { lessonOf } from '../../src/course/course';
import { grade } from '../../src/course/grade';
import { withPlaces } from '../../src/explain/place';
import { builtIn } from '../../src/kmeans/course';
import { processSandbox } from '../../src/sandbox/node/process-sandbox';
import { nodeSubmission } from '../../src/sandbox/node/submission';
import { solutions } from '../support';

/** The solutions, with these files in place of theirs, in a sandbox that ends with the test. */
export function workOf(changed: Record<string, string>, course = builtIn) {
  const sandbox = processSandbox();
  onTestFinished(() => sandbox.close());
  return { course, files: new Map(Object.entries({ ...solutions, ...changed })), sandbox };
}

export async function graded(work, id: string) {
  const submission = nodeSubmission(work.course, work.files, work.sandbox);
  const { seed, lessons } = await grade(submission, work.course, { lessons: [id] });
  return { seed, report: lessons[0], grader: await lessonOf(work.course, id).grader() };
}

/** The first check with a place, and the text of its lines. */
export async function placed(id: string, text: string, more = {}, options = {}) {
  const work = workOf({ [`${id}.ts`]: text, ...more });
  const { seed, report, grader } = await graded(work, id);
  const after = await withPlaces(work, grader, report, { seed, ...options });
  const check = after.checks.find(({ where }) => where);
  const { file, line, endLine } = check?.where ?? {};
  const lines = work.files
    .get(file)
    ?.split('\n')
    .slice(line - 1, endLine)
    .join('\n');
  return { work, grader, report, after, check, lines };
}

/** A lesson's solution with each text replaced. */
export function slipped(id: string, ...pairs: [string, string][]) {
  return pairs.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`${id}.ts lacks ${from}`);
    return text.replace(from, to);
  }, solutions[`${id}.ts`]);
}
