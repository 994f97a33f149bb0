import { lessonOf, type Course, type OpenCourse } from '../../course/course';
// The program of a grading process. It keeps the graders and their samples warm, and gives each
// student a sandbox of their own. It is no thread, because time limits count a process's CPU.
import { CourseError } from '../../course/course-error';
import { grade } from '../../course/grade';
import { reopen } from '../../course/reopen';
import type { Work } from '../../explain/place';
import { drawLesson } from '../../figures/draw';
import type { Drawing } from '../../figures/drawing';
import type { Report } from '../../grading/report';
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

/** Comes last, and a search that fails only leaves its lesson without places: no score depends on it. */
async function addPlaces(work: Work, course: Course, { lessons, seed }: Report): Promise<void> {
  const { withPlaces } = await import('../../explain/place');
  for (const [i, graded] of lessons.entries()) {
    const grader = await lessonOf(course, graded.id).grader();
    lessons[i] = await withPlaces(work, grader, graded, { seed }).catch(() => graded);
  }
}

async function gradeOne(course: Course, job: Job): Promise<void> {
  const { path, key, work, lessons, seed, where } = job;
  const { send, close } = (sandbox = processSandbox({ v8Flags: FOR_A_CLASS }));
  // Drawing makes a caption of any error, so the sandbox's own failures are noted here.
  const failures: unknown[] = [];
  const watched: Sandbox['send'] = (request) =>
    send(request).catch((error) => Promise.reject((failures[0] = error)));
  try {
    const files = new Map(Object.entries(work.files));
    const submission = nodeSubmission(course, files, { send: watched, close });
    const report = await grade(submission, course, { lessons, seed });
    const drawings: Result['drawings'] = {};
    for (const graded of report.lessons) {
      drawings[graded.id] = shortened(
        await drawLesson(lessonOf(course, graded.id), graded, submission, await course.datasets()),
      );
    }
    if (failures.length > 0) throw failures[0];
    if (where) await addPlaces({ course, files, sandbox }, course, report);
    writeRecord(path, { key, work, report, drawings } satisfies Result);
  } finally {
    close();
  }
}

export function serveJobs(open: OpenCourse): void {
  let opened: Promise<Course> | undefined;
  process.on('message', async (job: Job) => {
    opened ??= reopen(open, job.origin);
    const reply: Reply = await opened
      .then((course) => gradeOne(course, job))
      .then(
        () => ({}),
        (error: Error) =>
          error instanceof CourseError
            ? { courseError: error.message }
            : { failure: error.message },
      );
    process.send!(reply, () => {});
  });
  process.on('disconnect', () => process.exit());
  process.on('exit', () => sandbox?.close());
}
