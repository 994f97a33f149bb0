import type { Submission } from '../../grading/submission';
import { compile, type Compile, type Compiled } from '../compile';
import type { Sandbox, StudentFiles } from '../sandbox';
import { submissionOf } from '../submission';
import { OUT_OF_TIME, withCpuLimit } from './cpu-limit';

const COMPILE_CPU_MS = 3000;
const MAX_KEPT = 64;

/** Between two saves, and across a class, most files are the same. */
const kept = new Map<string, Compiled>();

/** The compiler backtracks, and some nesting makes that take for ever. */
const compileInTime: Compile = (file, text) => {
  const key = `${file}\0${text}`;
  if (!kept.has(key)) {
    const compiled = withCpuLimit(COMPILE_CPU_MS, () => compile(file, text));
    const message = `${file} is nested too deeply to be compiled.`;
    if (kept.size >= MAX_KEPT) kept.delete(kept.keys().next().value!);
    kept.set(key, compiled === OUT_OF_TIME ? { kind: 'unreadable', message } : compiled);
  }
  return kept.get(key)!;
};

export function nodeSubmission(files: StudentFiles, sandbox: Sandbox): Submission {
  return submissionOf(files, sandbox, compileInTime);
}
