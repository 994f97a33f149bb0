// New courses and lessons, copied from templates/course/. No file is ever overwritten.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { kitPath } from '../common/kit';
import { writeNew } from '../common/new-file';
import { folderOf } from './course';
import { CourseError } from './course-error';
import { contentsOf, nextNumber, refuseBadName } from './folder';
import { SETTINGS_FILE } from './settings';

/** The name of the lesson in the templates, and of a new course's first. */
const EXAMPLE = 'example';

const template = (...path: string[]): string =>
  readFileSync(kitPath('templates', 'course', ...path), 'utf8');

/** Gives the paths, from `dir`, of the files that it wrote. */
export function addLesson(dir: string, id: string): string[] {
  refuseBadName(id, `"${id}"`);
  const { all } = contentsOf(dir);
  const taken = all.find((lesson) => lesson.id === id);
  if (taken) throw new CourseError(`${taken.graders[0]} has the name "${id}". Choose another.`);

  const folder = `lessons/${folderOf({ id, number: nextNumber(all) })}`;
  const files = [
    ...['starter', 'solutions', 'graders'].map((part) => [
      `${part}/${id}.ts`,
      `${part}/${EXAMPLE}.ts`,
    ]),
    ...['README.md', 'hints.ts'].map((name) => [`${folder}/${name}`, `lessons/${name}`]),
  ];
  const [inTheWay] = files.find(([path]) => existsSync(join(dir, path))) ?? [];
  if (inTheWay)
    throw new CourseError(`${join(dir, inTheWay)} is there already. Choose another name.`);

  const title = id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');
  for (const [path, source] of files) {
    const text = template(source).replaceAll(`${EXAMPLE}.ts`, `${id}.ts`);
    writeNew(join(dir, path), text.replace(/^# Example/, `# ${title}`));
  }
  return files.map(([path]) => path);
}

/** Lets editors, Node and `tsc` find this very kit as 'kmeans-kit', with no install. */
export function linkKit(dir: string): void {
  const link = join(dir, 'node_modules', 'kmeans-kit');
  mkdirSync(join(dir, 'node_modules'), { recursive: true });
  if (!lstatSync(link, { throwIfNoEntry: false })) symlinkSync(kitPath('.'), link, 'junction');
}

/** Gives the paths of the files that it wrote. A course that is there gets only what it lacks. */
export function addCourse(dir: string): string[] {
  if (statSync(dir, { throwIfNoEntry: false })?.isFile()) {
    throw new CourseError(`${dir} is a file. Name a folder for your course.`);
  }
  if (resolve(dir) === kitPath('.')) {
    throw new CourseError('This is the kit’s own folder. Name another one for your course.');
  }
  const isNew = [SETTINGS_FILE, 'graders'].every((name) => !existsSync(join(dir, name)));
  mkdirSync(dir, { recursive: true });
  const lesson = isNew ? addLesson(dir, EXAMPLE) : [];

  const settings = { formatVersion: 1, title: basename(resolve(dir)) };
  const files = [
    [SETTINGS_FILE, `${JSON.stringify(settings, null, 2)}\n`],
    // npm leaves `.gitignore` out of a package, so its template spells the dot out.
    ...readdirSync(kitPath('templates', 'course', 'root')).map((name) => [
      name.replace(/^dot-/, '.'),
      template('root', name),
    ]),
  ].filter(([name]) => isNew || name !== SETTINGS_FILE);
  const written = files.filter(([name, text]) => writeNew(join(dir, name), text));
  return [...written.map(([name]) => name), ...lesson];
}
