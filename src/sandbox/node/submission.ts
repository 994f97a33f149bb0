import type { Submission } from '../../grading/submission';
import { compile, type Compile } from '../compile';
import { memo } from '../memo';
import type { Sandbox, StudentFiles } from '../sandbox';
import { submissionOf } from '../submission';
import { OUT_OF_TIME, withCpuLimit } from './cpu-limit';

const COMPILE_CPU_MS = 1500;

/** Compiling is linear in real code. This is for the rest, such as 50,000 names in one scope. */
export const compileInTime: Compile = memo((file, text) => {
  const compiled = withCpuLimit(COMPILE_CPU_MS, () => compile(file, text));
  const message = `${file} takes too long to compile. Is it generated code?`;
  return compiled === OUT_OF_TIME ? { kind: 'unreadable', message } : compiled;
});

export const nodeSubmission = (files: StudentFiles, sandbox: Sandbox): Submission =>
  submissionOf(files, sandbox, compileInTime);
