import { questionsText } from '../../assignment/answers';
import { applyConfig, type Marks } from '../../assignment/apply-config';
import type { Config } from '../../assignment/config';
import { gradeWork } from '../../assignment/grade-work';
import type { HandIn } from '../../assignment/lateness';
import { notesOn } from '../../assignment/review';
import { lessonOf, type Course } from '../../course/course';
import { workAt } from '../../intake/disk';
// What Gradescope and a job summary both do: grade one folder, and put the verdicts in plain text.
import { checkRow } from '../../report/text/failure';
import { titleOf, verdictRows } from '../../report/text/report';
import { rowsText, type Row } from '../../report/text/row';

const MAX_ROW_CHARACTERS = 1000;

export interface LessonFeedback {
  title: string;
  score: number;
  maxScore: number;
  /** As much as the config lets the student see, which may be nothing. */
  text: string;
}

export interface Feedback extends Omit<Marks, 'lessons'> {
  lessons: LessonFeedback[];
  /** What was missing, refused or guessed. */
  notes: string[];
}

const shortened = (row: Row): Row =>
  row.text.length > MAX_ROW_CHARACTERS
    ? { ...row, text: `${row.text.slice(0, MAX_ROW_CHARACTERS)} …` }
    : row;

/** The work is found just as `grade` finds it, so both give the same score. */
export async function feedbackOn(
  course: Course,
  folder: string,
  config: Config,
  { seed, ...handIn }: HandIn & { seed?: number } = {},
): Promise<Feedback> {
  const work = await workAt(course.lessons, folder);
  const files = new Map(Object.entries(work.files));
  const report = await gradeWork(course, work, config, seed);

  const marks = applyConfig(config, report, handIn);
  const lessons = marks.lessons.map(({ id, score, maxScore, report: shown }) => {
    const isFull = config.feedback === 'full' && shown.checks.length > 0;
    const rows = isFull ? verdictRows(shown, files) : shown.checks.map(checkRow);
    const title = titleOf(lessonOf(course, id));
    return { title, score, maxScore, text: rowsText(rows.map(shortened)) };
  });
  const codeOnly = questionsText(config.questions);
  return {
    ...marks,
    lessons,
    notes: [
      ...notesOn(work, report, config),
      ...(codeOnly ? [`This score is for the code. ${codeOnly}`] : []),
    ],
  };
}
