import type { Submission } from '../../grading/calls/submission';
import { compile, type Compile } from '../compile';
import { memo } from '../memo';
import type { Sandbox, StudentFiles } from '../sandbox';
import { submissionOf, type References } from '../submission';
import { OUT_OF_TIME, withCpuLimit } from './cpu-limit';

// Real code takes a few milliseconds. These limits are for the slow paths that no count sees.
const FILE_CPU_MS = 2000;
const SUBMISSION_CPU_MS = 3000;

const compileInTime = memo((file: string, text: string) =>
  withCpuLimit(FILE_CPU_MS, () => compile(file, text)),
);

export function nodeSubmission(
  course: References,
  files: StudentFiles,
  sandbox: Sandbox,
): Submission {
  let spentMs = 0;
  const withinBudget: Compile = (file, text) => {
    const start = process.threadCpuUsage();
    // Stand-ins are ours, and are not the student's to pay for.
    const isSpent = spentMs > SUBMISSION_CPU_MS && files.has(file);
    const compiled = isSpent ? OUT_OF_TIME : compileInTime(file, text);
    spentMs += process.threadCpuUsage(start).user / 1000;
    if (compiled !== OUT_OF_TIME) return compiled;
    const subject = isSpent ? `The files before ${file} take` : `${file} takes`;
    return { kind: 'unreadable', message: `${subject} too long to compile. Is it generated code?` };
  };
  return submissionOf(course, files, sandbox, withinBudget);
}
