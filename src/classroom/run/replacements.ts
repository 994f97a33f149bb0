import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listed } from '../../common/listed';
import { UsageError } from '../../common/usage-error';
import type { Course } from '../../course/course';
import { diskEntries } from '../../intake/disk';
import { isClutter } from '../../intake/entry';
import { readName } from '../../intake/file-names';
import { sortOut, type Sorted, type Work } from '../../intake/find-work';
import type { Received } from '../../intake/ledger';
import { stemOf } from '../../sandbox/resolve';
import { directoryOf } from '../lists/directory';
import { holderOf, titleOf, type Student } from '../lists/student';

/** What the instructor put in DIR/replacements, a folder or a zip each. A member's is the group's. */
export async function readReplacements(
  course: Course,
  out: string,
  students: readonly Student[],
): Promise<Map<string, Sorted>> {
  const folder = join(out, 'replacements');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !isClutter(name)) : [];
  const directory = directoryOf(students);
  const replacements = new Map<string, Sorted>();
  for (const name of names) {
    const path = join(folder, name);
    const student = directory.require(name.replace(/\.zip$/i, ''), path);
    if (replacements.has(holderOf(student))) {
      throw new UsageError(`${folder} has two replacements for ${titleOf(student)}. Keep one.`);
    }
    const entries = await Array.fromAsync(diskEntries(path)).catch(() => {
      throw new UsageError(`${path} cannot be read as a folder or a zip.`);
    });
    const { work, kept } = await sortOut(course.lessons, entries);
    if (Object.keys(work.files).length === 0) {
      throw new UsageError(`${path}: ${work.problems.join(' ')}`);
    }
    replacements.set(holderOf(student), { work, kept });
  }
  return replacements;
}

/** The other files stay, and so does the time. What was wrong before has had its look. */
export function replaced(work: Work, replacement: Work): Work {
  const names = Object.keys(replacement.files);
  const stems = names.map(stemOf);
  const kept = Object.entries(work.files).filter(([name]) => !stems.includes(stemOf(name)));
  return {
    files: { ...Object.fromEntries(kept), ...replacement.files },
    answers: replacement.answers ?? work.answers,
    time: work.time,
    markedLate: work.markedLate,
    received: [
      ...work.received.map((file): Received => {
        const isReplaced = file.fate === 'graded' && stems.includes(readName(file.path).stem);
        return isReplaced ? { ...file, fate: 'set aside', reason: 'the marker replaced it' } : file;
      }),
      ...replacement.received.map((file) => ({ ...file, path: `replacements/${file.path}` })),
    ],
    problems: replacement.problems,
    remarks: [`The marker replaced ${listed(names, 20)}.`, ...work.problems, ...work.remarks],
  };
}
