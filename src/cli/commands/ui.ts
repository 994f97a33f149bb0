import { runInVitest, type VitestOptions } from '../../vitest/start';
import { lessonsNamed } from '../arguments';
import { studentFolder } from '../student-folder';

export async function ui(
  names: string[],
  options: VitestOptions & { dir?: string },
): Promise<void> {
  await runInVitest(lessonsNamed(names), studentFolder(options.dir), options);
}
