import { runInVitest, type VitestOptions } from '../../vitest/start';
import { lessonsNamed } from '../arguments';
import { openPage } from '../browser';
import { studentFolder } from '../student-folder';

export async function ui(
  names: string[],
  options: VitestOptions & { dir?: string; open: boolean },
): Promise<void> {
  const page = await runInVitest(lessonsNamed(names), studentFolder(options.dir), options);
  // After its first run, Vitest would open it without the token, which needs an earlier visit.
  if (page && options.open) await openPage(page);
}
