import type { Submission } from '../../grading/submission';
import { compile, type Compile } from '../compile';
import { memo } from '../memo';
import type { Sandbox, StudentFiles } from '../sandbox';
import { submissionOf } from '../submission';
import { OUT_OF_TIME, withCpuLimit } from './cpu-limit';

const COMPILE_CPU_MS = 3000;

/** Compiling counts its own work. This limit is for whatever that count misses. */
export const compileInTime: Compile = memo((file, text) => {
  const compiled = withCpuLimit(COMPILE_CPU_MS, () => compile(file, text));
  const message = `${file} takes too long to compile. Is it generated code?`;
  return compiled === OUT_OF_TIME ? { kind: 'unreadable', message } : compiled;
});

export const nodeSubmission = (files: StudentFiles, sandbox: Sandbox): Submission =>
  submissionOf(files, sandbox, compileInTime);
