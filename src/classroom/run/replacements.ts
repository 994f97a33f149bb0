import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listed } from '../../common/listed';
import { UsageError } from '../../common/usage-error';
import { stemOf } from '../../sandbox/resolve';
import { workAt } from '../intake/disk';
import { isClutter } from '../intake/entry';
import type { Work } from '../intake/find-work';
import { directoryOf } from '../lists/directory';
import { titleOf, type Student } from '../student';

/** What the instructor put in DIR/replacements, by student id: a folder or a zip each. */
export async function readReplacements(
  out: string,
  students: readonly Student[],
): Promise<Map<string, Work>> {
  const folder = join(out, 'replacements');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !isClutter(name)) : [];
  const directory = directoryOf(students);
  const replacements = new Map<string, Work>();
  for (const name of names) {
    const path = join(folder, name);
    const student = directory.require(name.replace(/\.zip$/i, ''), path);
    if (replacements.has(student.id)) {
      throw new UsageError(`${folder} has two replacements for ${titleOf(student)}. Keep one.`);
    }
    const work = await workAt(path).catch(() => {
      throw new UsageError(`${path} cannot be read as a folder or a zip.`);
    });
    if (Object.keys(work.files).length === 0) {
      throw new UsageError(`${path}: ${work.problems.join(' ')}`);
    }
    replacements.set(student.id, work);
  }
  return replacements;
}

/** The other files stay, and so does the time. What was wrong before has had its look. */
export function replaced(work: Work, replacement: Work): Work {
  const names = Object.keys(replacement.files);
  const kept = Object.entries(work.files).filter(
    ([name]) => !names.map(stemOf).includes(stemOf(name)),
  );
  return {
    files: { ...Object.fromEntries(kept), ...replacement.files },
    answers: replacement.answers ?? work.answers,
    time: work.time,
    problems: replacement.problems,
    remarks: [`The marker replaced ${listed(names, 20)}.`, ...work.problems, ...work.remarks],
  };
}
