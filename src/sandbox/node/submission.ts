import type { Submission } from '../../grading/submission';
import { compile, type Compile } from '../compile';
import { memo } from '../memo';
import type { Sandbox, Script, StudentFiles } from '../sandbox';
import { submissionOf } from '../submission';
import { OUT_OF_TIME, withCpuLimit } from './cpu-limit';

const COMPILE_CPU_MS = 3000;

/** The compiler backtracks, and some nesting makes that take for ever. */
const compileInTime: Compile = memo((file, text) => {
  const compiled = withCpuLimit(COMPILE_CPU_MS, () => compile(file, text));
  const message = `${file} is nested too deeply to be compiled.`;
  return compiled === OUT_OF_TIME ? { kind: 'unreadable', message } : compiled;
});

export function nodeSubmission(
  files: StudentFiles,
  sandbox: Sandbox,
  answersByLesson?: ReadonlyMap<string, Script>,
): Submission {
  return submissionOf(files, sandbox, compileInTime, answersByLesson);
}
