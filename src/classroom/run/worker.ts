import { lessonOf } from '../../common/lesson-of';
import { grade } from '../../course/grade';
import { drawLesson } from '../../figures/draw';
import type { Drawing } from '../../figures/drawing';
// The program of a grading process. It keeps the graders and their samples warm, and gives each
// student a sandbox of their own. It is no thread, because time limits count a process's CPU.
import { builtIn } from '../../kmeans/course';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { nodeSubmission } from '../../sandbox/node/submission';
import { FOR_A_CLASS } from '../../sandbox/node/v8-flags';
import type { Sandbox } from '../../sandbox/sandbox';
import type { Job, Reply } from './pool';
import { writeRecord, type Result } from './records';

let sandbox: Sandbox | undefined;

/** Six figures are more than a picture shows, and halve the size of a page. */
function shortened(drawings: Drawing[]): Drawing[] {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? +value.toPrecision(6) : value;
  return JSON.parse(JSON.stringify(drawings, shorten));
}

async function gradeOne({ path, key, work, lessons, seed }: Job): Promise<void> {
  const { send, close } = (sandbox = processSandbox({ v8Flags: FOR_A_CLASS }));
  // Drawing makes a caption of any error, so the sandbox's own failures are noted here.
  const failures: unknown[] = [];
  const watched: Sandbox['send'] = (request) =>
    send(request).catch((error) => Promise.reject((failures[0] = error)));
  try {
    const files = new Map(Object.entries(work.files));
    const submission = nodeSubmission(builtIn, files, { send: watched, close });
    const report = await grade(submission, builtIn, { lessons, seed });
    const drawings: Result['drawings'] = {};
    for (const graded of report.lessons) {
      drawings[graded.id] = shortened(
        await drawLesson(lessonOf(graded.id), graded, submission, await builtIn.datasets()),
      );
    }
    if (failures.length > 0) throw failures[0];
    writeRecord(path, { key, work, report, drawings } satisfies Result);
  } finally {
    close();
  }
}

process.on('message', async (job: Job) => {
  const reply: Reply = await gradeOne(job).then(
    () => ({}),
    (error: Error) => ({ failure: error.message }),
  );
  process.send!(reply, () => {});
});
process.on('disconnect', () => process.exit());
process.on('exit', () => sandbox?.close());
