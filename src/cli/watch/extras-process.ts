import { constants, getPriority, setPriority } from 'node:os';
// The program of the process that `extras.ts` starts.
import pLimit from 'p-limit';
import { lessonOf, type Course, type OpenCourse } from '../../course/course';
import { reopen } from '../../course/reopen';
import { isUntried } from '../../report/standing';
import { writeReport } from '../../report/write';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { nodeSubmission } from '../../sandbox/node/submission';
import type { Sandbox } from '../../sandbox/sandbox';
import { typeAdviceRows } from '../show/type-advice';
import type { Extras, ExtrasJob } from './extras';

async function make(
  course: Course,
  sandbox: Sandbox,
  { id, folder, files, report }: ExtrasJob,
): Promise<void> {
  const send = (part: Extras): void => void process.send!({ id, ...part });
  const submission = nodeSubmission(course, files, sandbox);
  const lessons = [{ lesson: lessonOf(course, report.id), report }];
  await Promise.all([
    // The verdict has already named a syntax error.
    isUntried(report.checks) ||
      typeAdviceRows(course, folder, submission, [report.id]).then((advice) => send({ advice })),
    writeReport({ course, lessons, submission, dir: folder, live: true }).then(
      ({ page, pictures }) =>
        send({ drawn: { page, pictures: pictures.filter(({ path }) => path).length } }),
      ({ message }: Error) => send({ failure: message }),
    ),
  ]);
}

export function serveExtras(open: OpenCourse): void {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const sandbox = processSandbox();
  const inTurn = pLimit(1);
  let opened: Promise<Course> | undefined;

  process.on('message', (job: ExtrasJob) => {
    // Only the newest job is worth doing.
    inTurn.clearQueue();
    inTurn(async () => make(await (opened ??= reopen(open, job.origin)), sandbox, job)).catch(
      ({ message }: Error) => process.send!({ id: job.id, failure: message }),
    );
  });
  process.on('exit', () => sandbox.close());
  process.on('disconnect', () => process.exit());
}
