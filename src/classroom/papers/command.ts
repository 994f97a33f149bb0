import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { SingleBar } from 'cli-progress';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { lessonIds } from '../../assignment/config';
import { writeWhole } from '../../common/new-file';
import { UsageError } from '../../common/usage-error';
import type { Course, OpenCourse } from '../../course/course';
import { seededRandom } from '../../grading/calls/random';
import { count } from '../../grading/values/show';
import { questionsFor } from '../../questions/paper';
import { syllabusOf, type Syllabus } from '../../questions/syllabus';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { FOR_A_CLASS } from '../../sandbox/node/v8-flags';
import { byName, holderOf, type Student } from '../lists/student';
import { storedInputs } from '../run/inputs';
import { withFolder } from '../run/out-folder';
import { runShape } from '../run/record-shapes';
import {
  readIfWhole,
  readRecord,
  readResult,
  runPath,
  sha256,
  studentsOf,
  writeRecord,
  type Classroom,
  type Run,
} from '../run/records';
import { keyCsv, keyHtml, printHtml, type Paper } from './pages';

/** This process makes the edits for every sandbox, and cannot keep more of them busy. */
const MOST_SANDBOXES = 4;

interface Options {
  seed?: number;
  course?: string;
}

async function courseOf(
  open: OpenCourse,
  out: string,
  classroom: Classroom,
  dir?: string,
): Promise<Course> {
  const stored = storedInputs(out, classroom)?.course?.path;
  const course = await open(dir ?? (stored && resolve(out, stored)));
  const lost = lessonIds(classroom.config).find((id) =>
    course.lessons.every((each) => each.id !== id),
  );
  if (!lost) return course;
  throw new UsageError(
    `${out} was graded on ${lost}, which is no lesson of this course. Give --course.`,
  );
}

async function paperFor(
  syllabus: Syllabus,
  out: string,
  seed: number,
  student: Student,
): Promise<Paper> {
  const { work, report } = readResult(out, holderOf(student)) ?? {};
  const files = new Map(Object.entries(work?.files ?? {}));
  const random = seededRandom(Number.parseInt(sha256(`${seed}/${student.id}`).slice(0, 8), 16));
  const sandbox = processSandbox({ v8Flags: FOR_A_CLASS });
  try {
    const sitter = { files, report, mayShowReference: true };
    return { student, questions: await questionsFor(syllabus, sitter, sandbox, random) };
  } finally {
    sandbox.close();
  }
}

async function papersFor(
  syllabus: Syllabus,
  out: string,
  seed: number,
  students: Student[],
): Promise<Paper[]> {
  const format = 'Writing {bar} {value}/{total}, {eta_formatted} to go';
  const bar = new SingleBar({
    format,
    barsize: 30,
    etaBuffer: 50,
    linewrap: true,
    clearOnComplete: true,
  });
  const limit = pLimit(Math.min(availableParallelism() + 1, MOST_SANDBOXES));
  bar.start(students.length, 0);
  try {
    return await limit.map(students, (student) =>
      paperFor(syllabus, out, seed, student).finally(() => bar.increment()),
    );
  } finally {
    limit.clearQueue();
    bar.stop();
  }
}

export async function papers(open: OpenCourse, out: string, options: Options): Promise<void> {
  const run = readRecord<Run>(runPath(out), runShape);
  if (!run) throw new UsageError(`${out} holds no grades. Name the --out folder of \`grade\`.`);
  if (!run.outcomes)
    throw new UsageError(`The grading in ${out} has not ended. Run \`grade\` again.`);
  const { config } = run.classroom;
  const course = await courseOf(open, out, run.classroom, options.course);
  const lessons = course.lessons.filter(({ id }) => lessonIds(config).includes(id));

  await withFolder(out, async () => {
    // Students may know the seed of the grading, and could make their own key from it.
    const seedPath = join(out, 'records', 'papers.json');
    const last = readIfWhole<{ seed: number }>(seedPath, v.object({ seed: v.number() }))?.seed;
    const seed = options.seed ?? last ?? randomInt(1e9);
    const syllabus = await syllabusOf(course, lessons, seed);
    const all = await papersFor(syllabus, out, seed, studentsOf(run).sort(byName));
    const sizes = all.map(({ questions }) => questions.length);
    if (sizes.every((size) => size === 0)) {
      throw new UsageError(
        'No function of this assignment can be worked by hand: none has checks with small whole numbers or short texts.',
      );
    }

    const path = (name: string): string => join(out, 'papers', name);
    writeRecord(seedPath, { seed });
    writeWhole(path('key.csv'), keyCsv(all));
    writeWhole(path('key.html'), keyHtml(config.title, seed, all));
    writeWhole(path('print.html'), printHtml(config.title, all));

    const borrowed = all.filter(({ questions }) => questions.some(({ note }) => note)).length;
    const most = Math.max(...sizes);
    const short = sizes.filter((size) => size < most).length;
    const lines = [
      `Made ${count(all.length, 'paper')} of ${count(most, 'question')}. The seed is ${seed}.`,
      last !== undefined && last !== seed && `They replace those of seed ${last}.`,
      short > 0 && `Fewer questions could be made for ${count(short, 'student')}.`,
      borrowed > 0 &&
        `The reference stands in on ${count(borrowed, 'paper')}. The key says where and why.`,
      `To print: ${path('print.html')}`,
      `The key:  ${path('key.html')} and key.csv`,
    ];
    console.log(lines.filter(Boolean).join('\n'));
  });
}
