import { notesOn } from '../../assignment/review';
import type { Course } from '../../course/course';
import type { Marked } from '../publish/row';
import type { Classroom } from '../run/records';
import { classPage, listHtml } from './parts';
import { questionsHtml } from './questions';
import { headerHtml, lessonsHtml, ownMistakesHtml, recordHtml, scoresHtml } from './student-parts';

/** All that one student gets back, in one file. It names nobody else. */
export function feedbackPage(
  course: Course,
  classroom: Classroom,
  { row, result, marks }: Marked,
): string {
  const { config } = classroom;
  const { work, report, drawings } = result ?? {};
  const notes = work
    ? notesOn(work, report, config)
    : [row.student.attempts > 0 ? 'This has not been graded yet.' : 'Nothing was handed in.'];
  return classPage(`${config.title}: ${row.student.name}`, (canvas) => [
    headerHtml(config, row),
    listHtml(notes, 'advice'),
    marks && [scoresHtml(course, config, marks, row), ownMistakesHtml(marks)],
    questionsHtml(config, row, 'student'),
    marks &&
      config.feedback !== 'score' &&
      lessonsHtml(course, marks, config.feedback === 'full' ? drawings : {}, canvas),
    marks && recordHtml(classroom, result!),
  ]);
}
