import { courseRows } from '../show/course-rows';
import { standingsIn } from '../folder/current';
import { studentFolder } from '../../terminal/student-folder';
import { print } from '../../terminal/print';
import { currentLesson } from '../folder/standings';

export async function list({ dir }: { dir?: string }): Promise<void> {
  const folder = studentFolder(dir);
  const standings = await standingsIn(folder);
  print(courseRows(standings, currentLesson(folder, standings)));
}
