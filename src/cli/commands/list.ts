import type { Course } from '../../course/course';
import { print } from '../../terminal/print';
import { studentFolder } from '../../terminal/student-folder';
import { standingsIn } from '../folder/current';
import { currentLesson } from '../folder/standings';
import { courseRows } from '../show/course-rows';

export async function list(course: Course, { dir }: { dir?: string }): Promise<void> {
  const folder = studentFolder(course, dir);
  const standings = await standingsIn(course, folder);
  print(courseRows(course, standings, currentLesson(course, folder, standings)));
}
