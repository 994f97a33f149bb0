// What `check` and watch mode add after a verdict. It loads on demand, as it brings the search.
import { lessonOf, type Course } from '../../course/course';
import { withPlaces, type PlaceOptions, type Work } from '../../explain/place';
import { traceOf, type Trace } from '../../explain/trace';
import type { LessonReport } from '../../grading/report';
import { focusOf } from '../../report/standing';

type CourseWork = Work & { course: Course };

export async function placed(
  work: CourseWork,
  report: LessonReport,
  options: PlaceOptions,
): Promise<LessonReport> {
  return withPlaces(work, await lessonOf(work.course, report.id).grader(), report, options);
}

/** Only one failure is shown in full, so only its function is searched. */
export async function withFocusPlaced(
  work: CourseWork,
  report: LessonReport,
  options: PlaceOptions,
): Promise<LessonReport> {
  const only = focusOf(report)?.function;
  return only ? placed(work, report, { ...options, only }) : report;
}

export async function traceOfFocus(
  work: CourseWork,
  report: LessonReport,
): Promise<Trace | undefined> {
  const [{ id }, focus] = [report, focusOf(report)];
  return focus && traceOf(work, { id, grader: await lessonOf(work.course, id).grader() }, focus);
}
