import { total, type CheckReport, type LessonReport, type Report } from '../grading/report';
import type { AssignedLesson, Config } from './config';
import { latenessOf, type HandIn, type Lateness } from './lateness';
import { rounded, sumOf } from './points';

export interface MarkedLesson {
  id: string;
  /** On the instructor's scale. */
  score: number;
  maxScore: number;
  /** What the student may see, in the checks' own points. Voided checks are left out. */
  report: LessonReport;
}

/** A report on the instructor's terms. The lessons' scores, less `penalty`, add up to `score`. */
export interface Marks {
  score: number;
  maxScore: number;
  penalty: number;
  lateness: Lateness;
  lessons: MarkedLesson[];
}

function bareVerdict(check: CheckReport): CheckReport {
  const { id, function: name, title, score, maxScore, status } = check;
  return { id, function: name, title, score, maxScore, status, message: '' };
}

function shown(report: LessonReport, level: Config['feedback']): LessonReport {
  if (level === 'full') return report;
  const { id, score, maxScore, checks } = report;
  const verdicts = level === 'checks' ? checks.map(bareVerdict) : [];
  return { id, score, maxScore, standIns: [], checks: verdicts };
}

export function markLesson(
  config: Pick<Config, 'feedback'>,
  assigned: AssignedLesson,
  graded: LessonReport,
): MarkedLesson {
  const { id, worth, voided } = assigned;
  const checks = graded.checks.filter((check) => !voided.includes(check.id));
  const points = total(checks);
  const score = worth === 0 ? 0 : rounded((worth * points.score) / points.maxScore);
  const report = shown({ ...graded, ...points, checks }, config.feedback);
  return { id, score, maxScore: worth, report };
}

/** Marks the assigned lessons that `report` holds, so a report on one lesson will do. */
export function applyConfig(config: Config, report: Report, handIn: HandIn = {}): Marks {
  const lessons = config.lessons.flatMap((assigned) => {
    const graded = report.lessons.find(({ id }) => id === assigned.id);
    return graded ? markLesson(config, assigned, graded) : [];
  });
  const earned = sumOf(lessons.map(({ score }) => score));
  const lateness = latenessOf(config, handIn);
  const score = rounded((earned * (100 - lateness.percent)) / 100);
  const maxScore = sumOf(lessons.map((lesson) => lesson.maxScore));
  return { score, maxScore, penalty: rounded(earned - score), lateness, lessons };
}
