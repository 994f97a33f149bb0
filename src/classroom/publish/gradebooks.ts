import { fullMarks, GRADE_COLUMNS, lessonIds, type Config } from '../../assignment/config';
import { showTime } from '../../assignment/times';
import { listed } from '../../common/listed';
import { formatCsv } from '../../table/write';
import { holderOf } from '../lists/student';
import { titleOf } from '../lists/student';
import { filledWorksheet, type Worksheet } from '../lists/worksheet';
import type { Classroom } from '../run/records';
import type { Finding } from '../similarity/findings';
import { feedbackPath, markingPath } from './outputs';
import type { Row } from './row';

function notesOf({ override, problems, remarks }: Row): string {
  const decision = override && [
    `Decided by ${override.marker || 'the marker'}: ${override.reason}`,
  ];
  return [...(decision ?? []), ...problems, ...remarks].join(' ');
}

/** `findings` are for the instructor alone, so they stand in no other file. */
export function gradesCsv(
  config: Config,
  rows: readonly Row[],
  findings: readonly Finding[],
): string {
  const byWork = Map.groupBy(findings, ({ student }) => student.id);
  const similarity = ({ student }: Row): string[] =>
    byWork.get(holderOf(student))?.map(({ text }) => text) ?? [];
  const lessons = lessonIds(config);
  const [before, after] = GRADE_COLUMNS;
  const header = [...before, ...lessons, ...(config.questions ?? []).map(({ id }) => id), ...after];
  const lines = rows.map((row) => [
    row.student.name,
    row.student.id,
    row.score,
    fullMarks(config),
    row.status === 'missing' ? '' : row.lateness.late,
    row.status,
    ...lessons.map((_, i) => row.lessons[i]),
    ...row.questions.map(({ points }) => points),
    row.penalty,
    row.time && showTime(row.time, config.timeZone),
    [notesOf(row), ...similarity(row)].filter(Boolean).join(' '),
    feedbackPath(row.student.id),
  ]);
  return formatCsv([header, ...lines]);
}

/** Those without a score are left out, since an empty cell would clear a grade in Canvas. */
export function canvasCsv(config: Config, rows: readonly Row[]): string {
  const { title, canvasId } = config;
  const assignment = canvasId ? `${title} (${canvasId})` : title;
  const lines = rows.flatMap(({ student, score, status }) => {
    const grade = status === 'excused' ? 'EX' : score;
    return grade === undefined || student.isUnlinked
      ? []
      : [[student.name, student.id, '', '', '', grade]];
  });
  return formatCsv([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', assignment],
    ['Points Possible', '', '', '', '', fullMarks(config)],
    ...lines,
  ]);
}

export function moodleCsv(config: Config, worksheet: Worksheet, rows: readonly Row[]): string {
  const scores = rows.flatMap(({ student, score }) =>
    score === undefined || student.isUnlinked ? [] : [[student.id, score] as const],
  );
  return filledWorksheet(worksheet, new Map(scores), fullMarks(config));
}

/** A marks file with a line for each mark that is still to give. A group's written answer has one. */
export function unmarkedCsv({ questions = [] }: Config, rows: readonly Row[]): string {
  const lines = questions.flatMap(({ id, written }, i) =>
    rows
      .filter((row) => row.status === 'unmarked' && row.questions[i].state === 'unmarked')
      .filter(({ student }) => written === false || student.id === holderOf(student))
      .map(({ student, answers }) => [
        student.id,
        id,
        '',
        '',
        answers[id],
        student.name,
        markingPath(student.id),
      ]),
  );
  return formatCsv([
    ['student', 'question', 'points', 'comment', 'seen', 'name', 'page'],
    ...lines,
  ]);
}

/** An override ends a row's need for a look, but its grade may still have no way into the gradebook. */
export function leftOutOfUpload({ layout, worksheet }: Classroom, rows: readonly Row[]): string[] {
  if (layout !== 'Canvas' && !worksheet) return [];
  const names = rows
    .filter(({ student, score, status }) =>
      status === 'excused'
        ? student.isUnlinked || worksheet
        : student.isUnlinked && score !== undefined,
    )
    .map(({ student }) => titleOf(student));
  return names.length > 0
    ? [`The upload cannot carry these grades, so enter them by hand: ${listed(names, 20)}.`]
    : [];
}
