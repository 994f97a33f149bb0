import { execFile } from 'node:child_process';
import { packagePath } from '../../common/kit';
import type { Course } from '../../course/course';
import type { Place, Submission } from '../../grading/calls/submission';
import { count } from '../../grading/values/show';
import type { Row } from '../../report/text/row';
import { stemOf } from '../../sandbox/resolve';

const MAX_SHOWN = 4;
const TIMEOUT_MS = 20_000;

function compilerOutput(folder: string): Promise<string> {
  const args = [
    packagePath('typescript', 'bin', 'tsc'),
    '-p',
    '.',
    '--noEmit',
    '--pretty',
    'false',
  ];
  const options = { cwd: folder, timeout: TIMEOUT_MS, windowsHide: true };
  return new Promise((resolve) => {
    execFile(process.execPath, args, options, (_error, output) => resolve(output));
  });
}

export interface TypeProblem extends Place {
  message: string;
}

/** What `tsc` says of these lessons' files and their helpers, by the folder's tsconfig.json. */
export async function typeProblems(
  course: Course,
  folder: string,
  submission: Submission,
  lessons: readonly string[],
): Promise<TypeProblem[]> {
  const isHelper = (stem: string): boolean => course.lessons.every(({ id }) => id !== stem);
  const stems = lessons.flatMap((id) => [id, ...submission.imports(id).filter(isHelper)]);
  const output = await compilerOutput(folder);
  return [...output.matchAll(/^(.+?)\((\d+),\d+\): error TS\d+: (.*)$/gm)]
    .filter(([, file]) => stems.includes(stemOf(file).toLowerCase()))
    // The course promises that plain JavaScript will do inside a function.
    .filter(([, , , message]) => !message.includes('implicitly has'))
    .map(([, file, line, message]) => ({ file, line: Number(line), message }));
}

export function typeAdviceRows(problems: readonly TypeProblem[]): Row[] {
  const errors = problems.map(({ file, line, message }): Row => {
    return { lead: '  • ', text: `${file}:${line}: ${message}`, maxLines: 3 };
  });
  if (errors.length === 0) return [];
  const more = errors.length - MAX_SHOWN;
  return [
    { text: 'Advice from TypeScript (it costs no points):', tone: 'advice' },
    ...errors.slice(0, MAX_SHOWN),
    ...(more > 0 ? [{ lead: '  ', text: `and ${count(more, 'more error')}` }] : []),
  ];
}
