import type { Course } from '../../course/course';
import type { Plot } from '../../figures/plot';
import { troubleOf, type Trouble } from '../../grading/trouble';
import { compile, type Compile } from '../../sandbox/compile';
import { plainModule } from '../../sandbox/module-code';
import type { StudentFiles } from '../../sandbox/sandbox';
import { submissionOf } from '../../sandbox/submission';
import { valuesOf } from '../../scratch/library';
import { HOST, HOSTED } from '../sandbox/protocol';
import type { WorkerSandbox } from '../sandbox/worker-sandbox';
import type { Output } from './script-library';
import libraryCode from './script-library.ts?script';

export interface ScriptOutput {
  logs: string[];
  plots: Plot[];
  trouble?: Trouble;
}

const CPU_MS = 10_000;
const [MAIN, LIBRARY] = [`${HOSTED}main`, `${HOSTED}library`];

/** Runs a script of the student's in the sandbox, with the data sets and `plot` at hand. */
export async function runScript(
  course: Course,
  files: StudentFiles,
  file: string,
  standIns: readonly string[],
  sandbox: WorkerSandbox,
): Promise<ScriptOutput> {
  const data = JSON.stringify(valuesOf(await course.datasets()));
  const ours = new Map([
    [
      `${LIBRARY}.js`,
      `${libraryCode}\nObject.assign(exports, exports.open(JSON.parse(${JSON.stringify(data)}), ${HOST}));`,
    ],
    [
      `${MAIN}.js`,
      `require('./${LIBRARY}');
       exports.run = () => { require('./${file}'); return ''; };
       exports.finish = () => { for (const error of ${HOST}.rejections) throw error; return ''; };`,
    ],
  ]);
  const withLibrary: Compile = (name, text) => {
    if (name === `${LIBRARY}.js`) return { kind: 'compiled', code: plainModule(text), imports: [] };
    const up = '../'.repeat(name.split('/').length - 1);
    return compile(name, text.replace(/(from\s*['"])kmeans-kit(?=['"])/g, `$1./${up}${LIBRARY}`));
  };

  async function troubleInRunning(): Promise<Trouble | undefined> {
    const compiled = withLibrary(file, files.get(file) ?? '');
    if (compiled.kind === 'unreadable') return troubleOf(compiled);
    const submission = submissionOf(course, new Map([...files, ...ours]), sandbox, withLibrary);
    const session = await submission.open(MAIN, standIns);
    if (session.kind !== 'loaded') return troubleOf(session);
    for (const fn of ['run', 'finish']) {
      const [outcome] = await session.run({ fn, returns: 'string', calls: ['[]'], cpuMs: CPU_MS });
      if (outcome.kind !== 'returned') return troubleOf(outcome);
    }
    return undefined;
  }

  const trouble = await troubleInRunning();
  const output = sandbox.sent.map((text) => JSON.parse(text) as Output);
  return {
    logs: output.flatMap((each) => ('line' in each ? each.line : [])),
    plots: output.flatMap((each) => ('plot' in each ? each.plot : [])),
    trouble,
  };
}
