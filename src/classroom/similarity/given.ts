import type { Course } from '../../course/course';
import { solutionsOf } from '../../course/lesson-files';
import { studentFiles } from '../../handout/student-files';
import { isSourceFile } from '../../sandbox/resolve';
// The code that every student was given, or can look up.
import { assignedPart, isOtherLesson, usedPart, type Scope } from './assigned';
import { everyHash, parseCode, type Code, type ParsedFile } from './passages';

export type { Code };

/** The kit's own code must be read whole, however busy the machine is. */
const parsed = (code: Code): ParsedFile[] => parseCode(code, 600_000).files;

export interface KitCode {
  /** The fingerprints of the stubs and of the other files of a new student folder. */
  given: Set<number>;
  /** Of the assigned lessons. Empty in a kit that was handed out. */
  reference: ParsedFile[];
  /** The fingerprints of every lesson's reference. */
  published: Set<number>;
  /** The files of lessons that are not assigned, but that the assigned ones build on. */
  groundwork: string[];
}

export function kitCode(course: Course, scope: Scope): KitCode {
  const files = [
    ...studentFiles(
      course,
      course.lessons.map(({ id }) => id),
    ),
  ].filter(([name]) => isSourceFile(name));
  const starter = Object.fromEntries(files.map(([name, text]) => [name, String(text)]));
  const solutions = solutionsOf(course);
  const stubs = Object.fromEntries(
    Object.entries(starter).filter(([name]) =>
      course.lessons.some(({ id }) => name === `${id}.ts`),
    ),
  );
  const used = [stubs, solutions].flatMap((code) => Object.keys(usedPart(code, scope)));
  return {
    given: everyHash(parsed(starter)),
    reference: parsed(assignedPart(solutions, scope)),
    published: everyHash(parsed(solutions)),
    groundwork: used.filter((name) => isOtherLesson(name, scope)),
  };
}
