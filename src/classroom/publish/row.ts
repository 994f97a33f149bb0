import { applyConfig, penaltyOn, type Marks } from '../../assignment/apply-config';
import type { Config } from '../../assignment/config';
import { latenessOf, type HandIn, type Lateness } from '../../assignment/lateness';
import { sumOf } from '../../assignment/points';
import { lossesIn } from '../../assignment/review';
import { showTime } from '../../assignment/times';
import { listed } from '../../common/listed';
import type { Work } from '../../intake/find-work';
import type { Override } from '../lists/overrides';
import type { Student } from '../lists/student';
import { answersIn } from '../marks/answer';
import {
  doubtAbout,
  markOf,
  type ClassMarks,
  type QuestionMark,
  type Versions,
} from '../marks/marks';
import { sha256, type Classroom, type Result } from '../run/records';

type Status =
  | 'graded'
  | 'unmarked'
  | 'needs a look'
  | 'missing'
  | 'not graded'
  | 'overridden'
  | 'excused';

/** One student's line of the gradebook. It is small, so a whole class of them can be held. */
export interface Row {
  student: Student;
  status: Status;
  /** The one total. Missing while there is no code, or a question lacks its mark: neither is a zero. */
  score?: number;
  lessons: number[];
  questions: QuestionMark[];
  /** The versions of the written answers. */
  answers: Versions;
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

export const needsALook = ({ override, problems }: Row): boolean =>
  !override && problems.length > 0;

/** Whether the score waits for a mark, or for markers to agree. */
export const awaitsMarks = (questions: readonly QuestionMark[]): boolean =>
  questions.some(({ points }) => points === undefined);

/** The late penalty comes off all that was handed in: the code, and the written answers. */
function totalOf(
  { questions: asked = [] }: Config,
  { lessons, lateness }: Marks,
  questions: readonly QuestionMark[],
): Pick<Row, 'score' | 'penalty'> {
  const points = questions.map((mark) => mark.points ?? 0);
  const code = lessons.map(({ score }) => score);
  const handedIn = sumOf([...code, ...points.filter((_, i) => asked[i].written !== false)]);
  const penalty = penaltyOn(handedIn, lateness);
  return {
    score: awaitsMarks(questions) ? undefined : sumOf([...code, ...points, -penalty]),
    penalty,
  };
}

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
  given: ClassMarks,
  { result, failure, override }: { result?: Result; failure?: string; override?: Override },
): Marked {
  const { config } = classroom;
  const { work, report } = result ?? {};
  // A group's times are on its files, since its members may have sent them at different times.
  const time = student.group ? work?.time : (student.time ?? work?.time);
  const markedLate = work?.markedLate ?? student.markedLate;
  const handIn = { time, markedLate, due: student.due, names: [student.id] };
  const marks = report && applyConfig(config, report, handIn);
  const answers: Versions = Object.fromEntries(
    answersIn(config, work)
      .entries()
      .map(([id, { version }]) => [id, version]),
  );
  const questions = (config.questions ?? []).map((question) =>
    markOf(student, question, given.on(student, question), answers[question.id]),
  );
  const row: Row = {
    student,
    status: 'graded',
    ...(marks ? totalOf(config, marks, questions) : { penalty: 0 }),
    lessons: marks?.lessons.map(({ score }) => score) ?? [],
    questions,
    answers,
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
  row.problems.push(...questions.flatMap((mark) => doubtAbout(mark, answers[mark.id])));
  const has = (state: QuestionMark['state']): boolean =>
    questions.some((mark) => mark.state === state);

  if (override) {
    row.status = override.points === 'excused' ? 'excused' : 'overridden';
    row.score = override.points === 'excused' ? undefined : override.points;
  } else if (!result) row.status = failure === undefined ? 'missing' : 'not graded';
  else if (report && has('unmarked') && !has('disputed')) row.status = 'unmarked';
  else if (row.problems.length > 0) row.status = 'needs a look';
  return { row, result, marks };
}
