import { courseRows } from '../course-rows';
import { standingsIn } from '../current';
import { studentFolder } from '../student-folder';
import { print } from '../terminal';
import { currentLesson } from '../verdicts';

export async function list({ dir }: { dir?: string }): Promise<void> {
  const folder = studentFolder(dir);
  const standings = await standingsIn(folder);
  print(courseRows(standings, currentLesson(folder, standings)));
}
