import type { Course } from '../../course/course';
import type { Plot } from '../../figures/plot';
import type { Outcome } from '../../grading/calls/submission';
import { troubleOf, type Trouble } from '../../grading/trouble';
import { compile, type Compile } from '../../sandbox/compile';
import { plainModule } from '../../sandbox/module-code';
import type { Sandbox, StudentFiles } from '../../sandbox/sandbox';
import { submissionOf } from '../../sandbox/submission';
import { valuesOf } from '../../scratch/library';
import libraryCode from './script-library.ts?script';

export interface ScriptOutput {
  logs: string[];
  plots: Plot[];
  trouble?: Trouble;
}

const CPU_MS = 10_000;
const MOST_PLOTS = 12;

/** Runs a script of the student's in the sandbox, with the data sets and `plot` at hand. */
export async function runScript(
  course: Course,
  files: StudentFiles,
  file: string,
  standIns: readonly string[],
  sandbox: Sandbox,
): Promise<ScriptOutput> {
  const data = JSON.stringify(valuesOf(await course.datasets()));
  // The runtime places no error in a file whose name starts with `<`.
  const ours = new Map([
    [
      '<library>.js',
      `${libraryCode}\nObject.assign(exports, exports.open(JSON.parse(${JSON.stringify(data)})));`,
    ],
    [
      '<main>.js',
      `exports.run = () => { require('./${file}'); return ''; };
       exports.plot = (i) => require('./<library>').plots[i] ?? '';`,
    ],
  ]);
  const withLibrary: Compile = (name, text) => {
    if (name === '<library>.js') return { kind: 'compiled', code: plainModule(text), imports: [] };
    const up = '../'.repeat(name.split('/').length - 1);
    return compile(name, text.replace(/(from\s*['"])kmeans-kit(?=['"])/g, `$1./${up}<library>`));
  };

  const compiled = withLibrary(file, files.get(file) ?? '');
  if (compiled.kind === 'unreadable') return { logs: [], plots: [], trouble: troubleOf(compiled) };
  const submission = submissionOf(course, new Map([...files, ...ours]), sandbox, withLibrary);
  const session = await submission.open('<main>', standIns);
  if (session.kind !== 'loaded') return { logs: [], plots: [], trouble: troubleOf(session) };

  const call = (fn: string, calls: string[]): Promise<Outcome[]> =>
    session.run({ fn, returns: 'string', calls, cpuMs: CPU_MS });
  const [ran] = await call('run', ['[]']);
  const drawn = await call(
    'plot',
    Array.from({ length: MOST_PLOTS }, (_, i) => `[${i}]`),
  );
  const tooLarge = drawn.some(({ kind }) => kind === 'huge');
  return {
    logs: [...(ran.logs ?? []), ...(tooLarge ? ['A plot has too many points to be shown.'] : [])],
    plots: drawn.flatMap((each) =>
      each.kind === 'returned' && each.value ? (JSON.parse(each.value as string) as Plot) : [],
    ),
    trouble: ran.kind === 'returned' ? undefined : troubleOf(ran),
  };
}
