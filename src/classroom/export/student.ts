import { readFileSync } from 'node:fs';
import manifest from '../../../package.json' with { type: 'json' };
import { publicQuestions } from '../../assignment/answers';
import { ASSIGNMENT_FILE } from '../../assignment/assignment';
import { lessonIds, type Config } from '../../assignment/config';
import { RUN_TIME_PACKAGES } from '../../bundle/build';
import { jsonText } from '../../common/json-text';
import { kitPath } from '../../common/kit';
import { folderOf, type Course } from '../../course/course';
import type { Files } from '../../handout/files';
import { builtKit, kitFiles, publicLessons } from '../../handout/kit-files';
import { HANDOUT_FILE, readme } from '../../handout/readme';
import { lessonsUpTo, starterFiles } from '../../handout/student-files';

/** Named one by one, so that a setting that is added later stays private. */
async function publicPart(course: Course, config: Config): Promise<Config> {
  const { title, total, feedback } = config;
  const [lessons, questions] = [
    await publicLessons(course, config),
    publicQuestions(config.questions),
  ];
  return { title, lessons, total, questions, feedback, extensions: {} };
}

/** The kit's own, less all that builds or tests it. */
function packageJson(): string {
  const { name, version, description, license, type, bin, engines } = manifest;
  const dependencies = Object.fromEntries(
    RUN_TIME_PACKAGES.map((each) => [each, manifest.dependencies[each]]),
  );
  const scripts = { start: `node ${bin['kmeans-kit']} start` };
  const files = ['dist', 'starter', 'templates', 'lessons', 'datasets', 'docs'];
  const about = { name, version, description, license, private: true };
  return jsonText({ ...about, type, bin, files, scripts, dependencies, engines });
}

/** The stubs and the texts, less those of the lessons that are left out. */
function courseFiles(course: Course, config: Config): Files {
  const ids = lessonIds(config);
  const stubs = [...starterFiles(course, ids)].map(([name, text]) => [`starter/${name}`, text]);
  const texts = lessonsUpTo(course, ids).map(
    ({ paths, ...lesson }) =>
      paths.text && kitFiles(paths.text, /^README\.md$|\.png$/i, `lessons/${folderOf(lesson)}`),
  );
  return Object.assign(Object.fromEntries(stubs), ...texts);
}

/** The pages that the kit's own lessons link to, and the data that they describe. */
function companions(held: Files): Files {
  const lines = readFileSync(kitPath('lessons', 'README.md'), 'utf8').split('\n');
  const isHeld = (line: string): boolean => {
    const link = /\((\d+-[\w-]+\/README\.md)/.exec(line)?.[1];
    return !link || `lessons/${link}` in held;
  };
  return {
    'lessons/README.md': lines.filter(isHeld).join('\n'),
    ...kitFiles('datasets', /^(README\.md|iris\.csv|breast_cancer\.csv)$/),
    ...kitFiles('docs', /^(own-data|scikit-learn)\.md$/),
  };
}

/** A package like the kit itself, without the solutions, and set to one assignment. */
export async function studentKit(course: Course, config: Config, handout?: string): Promise<Files> {
  const held = courseFiles(course, config);
  return {
    ...(await builtKit(course, config, 'students')),
    ...held,
    ...(course.isBasedOnOurs && companions(held)),
    ...kitFiles('templates', /^student\/[^/]+$/),
    [ASSIGNMENT_FILE]: jsonText(await publicPart(course, config)),
    'package.json': packageJson(),
    'README.md': readme(course, config, HAND_IN, handout),
    ...(handout && { [HANDOUT_FILE]: handout }),
  };
}

const HAND_IN = `Run \`node dist/kmeans-kit.js pack\`. It makes one zip, grades that zip and says what is missing.
If you were asked for written answers, put them in \`work/answers.md\` first.`;
