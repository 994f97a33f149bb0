import { applyConfig, type Marks } from '../../assignment/apply-config';
import type { Config } from '../../assignment/config';
import { latenessOf, type HandIn, type Lateness } from '../../assignment/lateness';
import { lossesIn } from '../../assignment/review';
import { showTime } from '../../assignment/times';
import { listed } from '../../common/listed';
import type { Work } from '../../intake/find-work';
import type { Override } from '../lists/overrides';
import type { Student } from '../lists/student';
import { sha256, type Classroom, type Result } from '../run/records';

type Status = 'graded' | 'needs a look' | 'missing' | 'not graded' | 'overridden' | 'excused';

/** One student's line of the gradebook. It is small, so a whole class of them can be held. */
export interface Row {
  student: Student;
  status: Status;
  /** Missing when there was nothing to grade: that is no zero until a person says so. */
  score?: number;
  lessons: number[];
  penalty: number;
  time?: string;
  lateness: Lateness;
  override?: Override;
  problems: string[];
  remarks: string[];
  /** A hash of the files that were graded. */
  files?: string;
}

/** A row with all that its pages show. */
export interface Marked {
  row: Row;
  result?: Result;
  marks?: Marks;
}

export const needsALook = ({ status }: Row): boolean =>
  status === 'needs a look' || status === 'missing' || status === 'not graded';

function doubtsOf({ config, layout }: Classroom, row: Row): string[] {
  const { student, lateness, score } = row;
  const isTimeWanted =
    lateness.late === 'unknown' || (lateness.late === 'yes' && config.latePenalty);
  return [
    isTimeWanted && lateness.days === undefined && 'The hand-in time is unknown.',
    student.attempts > 1 && row.penalty > 0 && 'The last attempt counts, and is late.',
    student.isUnlinked &&
      ['Canvas', 'Moodle'].includes(layout) &&
      `There is no ${layout} id to upload the grade to.`,
    score === 0 && row.problems.length === 0 && 'The score is 0.',
  ].filter((doubt) => typeof doubt === 'string');
}

/** What is there to read, and came later past the due date than the code did. */
function lateAnswers(config: Config, work: Work, code: HandIn): string[] {
  const daysLate = (handIn: HandIn): number => {
    const { late, days } = latenessOf(config, handIn);
    return days ?? Number(late !== 'no' && handIn.markedLate === true);
  };
  const names = work.received
    .filter(({ fate, time, markedLate }) => fate === 'kept' && (time ?? markedLate))
    .filter(({ time, markedLate }) => daysLate({ ...code, time, markedLate }) > daysLate(code))
    .map(({ path, time }) => `${path} (${time ? showTime(time, config.timeZone) : 'marked LATE'})`);
  return names.length > 0 ? [`Late, and after the code: ${listed(names)}.`] : [];
}

export function markStudent(
  classroom: Classroom,
  student: Student,
  { result, failure, override }: { result?: Result; failure?: string; override?: Override },
): Marked {
  const { config } = classroom;
  const { work, report } = result ?? {};
  // A group's times are on its files, since its members may have sent them at different times.
  const time = student.group ? work?.time : (student.time ?? work?.time);
  const markedLate = work?.markedLate ?? student.markedLate;
  const handIn = { time, markedLate, due: student.due, names: [student.id] };
  const marks = report && applyConfig(config, report, handIn);
  const row: Row = {
    student,
    status: 'graded',
    score: marks?.score,
    lessons: marks?.lessons.map(({ score }) => score) ?? [],
    penalty: marks?.penalty ?? 0,
    time,
    lateness: latenessOf(config, handIn),
    override,
    problems: [...student.problems, ...(work?.problems ?? [])],
    remarks: [
      ...(student.group ? [`Group: ${student.group.name}.`] : []),
      ...(student.attempts > 1 ? [`There are ${student.attempts} attempts.`] : []),
      ...(work?.remarks ?? []),
    ],
    files: work && sha256(JSON.stringify(work.files)).slice(0, 16),
  };

  if (work && report) {
    row.problems.push(...lossesIn(work, report, config), ...lateAnswers(config, work, handIn));
    row.problems.push(...doubtsOf(classroom, row));
  } else if (failure !== undefined) {
    row.problems.push(
      `Grading failed, through no fault of the student's. Run it again. ${failure}`,
    );
  } else if (!work) row.problems.push('Nothing was handed in.');

  if (override) {
    row.status = override.points === 'excused' ? 'excused' : 'overridden';
    row.score = override.points === 'excused' ? undefined : override.points;
  } else if (!result) row.status = failure === undefined ? 'missing' : 'not graded';
  else if (row.problems.length > 0) row.status = 'needs a look';
  return { row, result, marks };
}
