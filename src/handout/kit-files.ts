import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { buildKit } from '../bundle/build';
import type { CourseBuild } from '../bundle/course-module';
import { kitPath } from '../common/kit';
import { lessonsAfter } from './student-files';
import { readCourse } from '../course/folder';
import { lessonIds, type Config } from '../assignment/config';
import type { Files } from './files';

/** Files of the running kit, be it a checkout or an installed copy: those in `folder` that match. */
export function kitFiles(folder: string, wanted: RegExp): Files {
  const paths = readdirSync(kitPath(folder), { recursive: true, encoding: 'utf8' })
    .map((path) => path.split(sep).join('/'))
    .filter((path) => wanted.test(path));
  return Object.fromEntries(
    paths.sort().map((path) => [`${folder}/${path}`, readFileSync(kitPath(folder, path))]),
  );
}

/** The ids of the lessons that an export of this assignment holds nothing of. */
export const leftOutOf = (config: Config): string[] => lessonsAfter(lessonIds(config));

export function handOutOf(config: Config): CourseBuild {
  const files = readCourse(kitPath());
  const lessons = files.lessons.map(({ id }) => id).filter((id) => !leftOutOf(config).includes(id));
  return { files, handOut: { lessons, withheldPoints: {} } };
}

/** The kit, built for one assignment. It grades with no package installed. */
export async function builtKit(config: Config): Promise<Files> {
  const built = Object.entries(await buildKit(handOutOf(config)));
  return {
    ...Object.fromEntries(built.map(([name, text]) => [`dist/${name}`, text])),
    LICENSE: readFileSync(kitPath('LICENSE')),
  };
}

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
