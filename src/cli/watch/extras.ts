import { fork, type ChildProcess } from 'node:child_process';
import { kitPath } from '../../common/kit';
import type { Origin } from '../../course/course';
import type { Trace } from '../../explain/trace/table';
import type { LessonReport } from '../../grading/report';
import type { Row } from '../../report/text/row';
import type { StudentFiles } from '../../sandbox/sandbox';

export interface ExtrasJob {
  id: number;
  origin?: Origin;
  folder: string;
  files: StudentFiles;
  report: LessonReport;
  seed: number;
}

/** What follows a verdict, a part at a time. */
export interface Extras {
  advice?: Row[];
  /** The report again, once the search for the bug's place is over. */
  placed?: LessonReport;
  /** Null when there is no call to trace. */
  trace?: Trace | null;
  /** The page of pictures, and how many it has. */
  drawn?: { page: string; pictures: number };
  /** Why there is no page. */
  failure?: string;
}

export interface ExtrasMaker {
  /** Only the latest job is heard from. */
  make(job: Omit<ExtrasJob, 'id'>, onPart: (part: Extras) => void): void;
  /** Ends the search for the latest job's bug. */
  cancel(): void;
  close(): void;
}

/** Pictures, type advice, the bug's place and the trace come from another process, so that they never hold up a verdict. */
export function extrasMaker(): ExtrasMaker {
  let child: ChildProcess | undefined;
  let latest = { id: 0, onPart: (_part: Extras): void => {} };

  function start(): ChildProcess {
    return fork(kitPath('dist', 'watch-extras.js'), {
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    })
      .on('message', ({ id, ...part }: Extras & { id: number }) => {
        if (id === latest.id) latest.onPart(part);
      })
      .on('error', ({ message }) => latest.onPart({ failure: message }))
      .on('exit', () => latest.onPart({ failure: 'The drawing stopped early.' }));
  }

  return {
    make(job, onPart) {
      latest = { id: latest.id + 1, onPart };
      if (!child?.connected) child = start();
      child.send({ ...job, id: latest.id } satisfies ExtrasJob);
    },
    cancel() {
      if (child?.connected) child.send('cancel');
    },
    close: () => void child?.kill(),
  };
}
