import { lessonOf, type Course, type Lesson } from '../../course/course';
import {
  hasPassed,
  total,
  type CheckReport,
  type LessonReport,
  type Report,
} from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import {
  byFunction,
  focusOf,
  isUntried,
  isUnwritten,
  standingOf,
  type Standing,
} from '../standing';
import { checkRow, failureRows, logRows, scoreText } from './failure';
import { spaced, type Row } from './row';
import { unwrittenRows } from './unwritten';

function functionRows(checks: CheckReport[], focus?: CheckReport, files?: StudentFiles): Row[] {
  const whole = { text: checks[0].function, score: scoreText(total(checks)) };
  if (checks.every(hasPassed)) {
    return [
      { ...whole, lead: '✓ ', tone: 'good' },
      ...logRows('One call printed:', checks[0].logs),
    ];
  }

  const failed = (remark: string): Row => {
    return { ...whole, lead: '✗ ', text: `${whole.text}: ${remark}`, tone: 'bad' };
  };
  if (focus && checks.includes(focus)) {
    const details = failureRows(focus, files);
    if (isUntried(checks)) return [failed('could not be tried'), ...details];
    const others = checks.filter((check) => check !== focus).map(checkRow);
    return spaced([checkRow(focus), ...details], others);
  }
  const root = checks.find((check) => check.followsFrom)?.followsFrom;
  if (root) return [{ ...failed(`waits for ${root} to be right`), tone: 'quiet' }];
  return isUntried(checks) ? [failed('could not be tried')] : checks.map(checkRow);
}

/** A lesson's verdicts: one failure in full, and the rest a line each. */
export function verdictRows(report: LessonReport, files?: StudentFiles): Row[] {
  const printed = logRows(`${report.id}.ts printed while it loaded:`, report.logs);
  if (isUntried(report.checks)) {
    const heading: Row = { lead: '✗ ', text: `${report.id}.ts cannot be run`, tone: 'bad' };
    return spaced([heading, ...failureRows(report.checks[0], files)], printed);
  }
  const focus = focusOf(report);
  const functions = byFunction(report);
  const written = functions.filter((checks) => !isUnwritten(checks));
  const rows = [
    ...written.flatMap((checks) => functionRows(checks, focus, files)),
    ...unwrittenRows(
      functions.filter(isUnwritten).map(([first]) => first),
      files,
    ),
  ];
  return spaced(rows, report.note ? [{ text: report.note, tone: 'advice' }] : [], printed);
}

export const titleOf = ({ number, title }: Lesson): string => `Lesson ${number}: ${title}`;

/** A lesson in one line. */
export function lessonRow({ number, id, title }: Lesson, standing: Standing): Row {
  const text = `${String(number).padStart(2)}  ${id.padEnd(11)} ${title}`;
  const row = { text, score: scoreText(standing), maxLines: 1 };
  if (standing.finished) return { ...row, lead: '✓ ', tone: 'good' };
  return standing.started ? { ...row, lead: '◐ ', tone: 'advice' } : { ...row, lead: '○ ' };
}

/** A whole report. `opened` lessons are shown in full, and a table stands for all the others. */
export function reportRows(
  course: Course,
  report: Report,
  opened: readonly LessonReport[] = report.lessons,
  files?: StudentFiles,
): Row[] {
  const details = opened.map((each): Row[] => [
    {
      text: `${titleOf(lessonOf(course, each.id))} (${each.id}.ts)`,
      tone: 'heading',
      score: scoreText(each),
    },
    ...verdictRows(each, files),
  ]);
  if (report.lessons.length === 1) return spaced(...details);
  const table = report.lessons.map((each) =>
    lessonRow(lessonOf(course, each.id), standingOf(each)),
  );
  const sum: Row = { text: 'Total', tone: 'heading', score: scoreText(report) };
  return spaced([...table, sum], ...details);
}
