import pLimit from 'p-limit';
import type { Course, Lesson } from '../../course/course';
import type { OnHang } from '../../course/grade-lesson';
import type { Sandbox, StudentFiles } from '../../sandbox/sandbox';
import { gradeIn, type Graded } from '../folder/grade-folder';

class Overtaken extends Error {}

/** Gives undefined if the verdict stopped being wanted, which also cuts the grading short. */
export type WarmGrader = (
  files: StudentFiles,
  lessons: readonly Lesson[],
  isWanted: () => boolean,
  onHang?: OnHang,
) => Promise<Graded | undefined>;

/** Grades again and again in one sandbox, one job at a time. */
export function warmGrader(course: Course, sandbox: Sandbox): WarmGrader {
  const inTurn = pLimit(1);
  return (files, lessons, isWanted, onHang) => {
    const guarded: Sandbox = {
      ...sandbox,
      send: (request) => (isWanted() ? sandbox.send(request) : Promise.reject(new Overtaken())),
    };
    return inTurn(() =>
      gradeIn(course, guarded, files, { lessons: lessons.map(({ id }) => id), onHang }),
    )
      .then((graded) => (isWanted() ? graded : undefined))
      .catch((error: unknown) => {
        if (!(error instanceof Overtaken)) throw error;
        return undefined;
      });
  };
}
