import { ANSWERS_FILE, answersTemplate } from '../../../assignment/answers';
import { lessonIds, type Config } from '../../../assignment/config';
import type { Course } from '../../../course/course';
import type { Files } from '../../../handout/files';
import { readme } from '../../../handout/readme';
import { studentFiles } from '../../../handout/student-files';
import { studentKit } from '../student';
import workflow from './grade.yml?raw';

const HAND_IN = `Commit \`work/\` and push. The **Actions** tab shows each push’s score, and has a green tick once
every point is earned. If you were asked for written answers, put them in \`work/answers.md\`.`;

/** The student's kit, with the stubs in place and a workflow that grades them. */
export async function templateRepository(
  course: Course,
  config: Config,
  handout?: string,
): Promise<Files> {
  const work = [...studentFiles(course, lessonIds(config))].map(([name, text]) => [
    `work/${name}`,
    text,
  ]);
  const answers = answersTemplate(config.questions);
  return {
    ...(await studentKit(course, config, handout)),
    ...Object.fromEntries(work),
    ...(answers && { [`work/${ANSWERS_FILE}`]: answers }),
    'README.md': readme(course, config, HAND_IN, handout),
    '.github/workflows/grade.yml': workflow,
    // Many people tell Git to ignore every dist/.
    '.gitignore': 'node_modules/\n!/dist/\n/dist/cache/\n',
    '.gitattributes': '* text=auto eol=lf\n/dist/** linguist-generated -diff\n',
  };
}
