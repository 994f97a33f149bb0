import { lessonIds, type Config } from '../../assignment/config';
import { showTime } from '../../assignment/times';
import { listed } from '../../common/listed';
import { formatCsv } from '../../table/write';
import { holderOf } from '../lists/student';
import { titleOf } from '../lists/student';
import { filledWorksheet, type Worksheet } from '../lists/worksheet';
import type { Classroom } from '../run/records';
import type { Finding } from '../similarity/findings';
import { feedbackPath } from './outputs';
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
  const header = ['student', 'id', 'score', 'max_score', 'late', 'status', ...lessons];
  const lines = rows.map((row) => [
    row.student.name,
    row.student.id,
    row.score,
    config.total,
    row.status === 'missing' ? '' : row.lateness.late,
    row.status,
    ...lessons.map((_, i) => row.lessons[i]),
    row.penalty,
    row.time && showTime(row.time, config.timeZone),
    [notesOf(row), ...similarity(row)].filter(Boolean).join(' '),
    feedbackPath(row.student.id),
  ]);
  return formatCsv([[...header, 'late_penalty', 'handed_in', 'notes', 'feedback'], ...lines]);
}

/** Those without a score are left out, since an empty cell would clear a grade in Canvas. */
export function canvasCsv({ title, canvasId, total }: Config, rows: readonly Row[]): string {
  const assignment = canvasId ? `${title} (${canvasId})` : title;
  const lines = rows.flatMap(({ student, score, status }) => {
    const grade = status === 'excused' ? 'EX' : score;
    return grade === undefined || student.isUnlinked
      ? []
      : [[student.name, student.id, '', '', '', grade]];
  });
  return formatCsv([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', assignment],
    ['Points Possible', '', '', '', '', total],
    ...lines,
  ]);
}

export function moodleCsv(config: Config, worksheet: Worksheet, rows: readonly Row[]): string {
  const scores = rows.flatMap(({ student, score }) =>
    score === undefined || student.isUnlinked ? [] : [[student.id, score] as const],
  );
  return filledWorksheet(worksheet, new Map(scores), config.total);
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
