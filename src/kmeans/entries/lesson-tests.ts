import type { Course, Origin } from '../../course/course';
import { reopen } from '../../course/reopen';
// Built as dist/lesson-tests.js, which the test files of `ui` import.
import { declareTests } from '../../vitest/lesson-tests';
import { openCourse } from '../open-course';

let course: Promise<Course> | undefined;

export async function testLesson(id: string, dir: string, origin?: Origin | null): Promise<void> {
  await declareTests(await (course ??= reopen(openCourse, origin ?? undefined)), id, dir);
}
