import { course } from '../../../lessons';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { lessonsNamed } from '../arguments';
import { studentFolder } from '../student-folder';

export interface CheckOptions {
  dir?: string;
  seed?: number;
  json?: boolean;
}

export async function check(names: string[], { dir, seed }: CheckOptions): Promise<void> {
  const lessons = lessonsNamed(names).map(({ id }) => id);
  const folder = studentFolder(dir);
  const sandbox = processSandbox();
  try {
    const { grade } = await import('../../grading/grade');
    const { nodeSubmission } = await import('../../sandbox/node/submission');
    const { readFolder } = await import('../../sandbox/node/read-folder');
    const report = await grade(nodeSubmission(readFolder(folder), sandbox), course, {
      lessons,
      seed,
    });
    console.log(JSON.stringify(report));
    process.exitCode = report.score === report.maxScore ? 0 : 1;
  } finally {
    sandbox.close();
  }
}
