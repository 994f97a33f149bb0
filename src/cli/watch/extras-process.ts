import { constants, getPriority, setPriority } from 'node:os';
import { lessonOf } from '../../common/lesson-of';
// Built as dist/watch-extras.js: the program of the process that `extras.ts` starts.
import { builtIn } from '../../kmeans/course';
import { isUntried } from '../../report/standing';
import { writeReport } from '../../report/write';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { nodeSubmission } from '../../sandbox/node/submission';
import { typeAdviceRows } from '../show/type-advice';
import type { Extras, ExtrasJob } from './extras';

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
const sandbox = processSandbox();

async function make({ id, folder, files, report }: ExtrasJob): Promise<void> {
  const send = (part: Extras): void => void process.send!({ id, ...part });
  const submission = nodeSubmission(builtIn, files, sandbox);
  const lessons = [{ lesson: lessonOf(report.id), report }];
  await Promise.all([
    // The verdict has already named a syntax error.
    isUntried(report.checks) ||
      typeAdviceRows(folder, submission, [report.id]).then((advice) => send({ advice })),
    writeReport({ lessons, submission, dir: folder, live: true }).then(
      ({ page, pictures }) =>
        send({ drawn: { page, pictures: pictures.filter(({ path }) => path).length } }),
      ({ message }: Error) => send({ failure: message }),
    ),
  ]);
}

let newest: ExtrasJob;
let queue = Promise.resolve();

process.on('message', (job: ExtrasJob) => {
  newest = job;
  queue = queue.then(() => (job === newest ? make(job) : undefined));
});
process.on('exit', () => sandbox.close());
process.on('disconnect', () => process.exit());
