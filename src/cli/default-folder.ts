import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { course } from '../../lessons';

export const WORK = 'work';

const holdsLessons = (folder: string): boolean =>
  course.some(
    ({ id }) => existsSync(join(folder, `${id}.ts`)) || existsSync(join(folder, `${id}.js`)),
  );

/** The student folder that a command typed in `from` means: that folder itself, or its `work/`. */
export const defaultFolder = (from: string): string | undefined =>
  [resolve(from), resolve(from, WORK)].find(holdsLessons);
