import { total, type CheckReport, type LessonReport } from '../grading/report';
import type { AssignedLesson, Config } from './config';
import { rounded } from './points';

export interface MarkedLesson {
  id: string;
  /** On the instructor's scale. */
  score: number;
  maxScore: number;
  /** What the student may see, in the checks' own points. Voided checks are left out. */
  report: LessonReport;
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
  config: Pick<Config, 'feedback'> & Partial<Pick<Config, 'lessons'>>,
  assigned: AssignedLesson,
  graded: LessonReport,
): MarkedLesson {
  const { id, worth, voided } = assigned;
  const checks = graded.checks.filter((check) => !voided.includes(check.id));
  const points = total(checks);
  const score = worth === 0 ? 0 : rounded((worth * points.score) / points.maxScore);
  // Nobody is sent to mend a lesson that was not assigned.
  const isDue = config.lessons?.some((lesson) => graded.note?.includes(` ${lesson.id}.ts`)) ?? true;
  const note = isDue ? graded.note : undefined;
  const report = shown({ ...graded, ...points, checks, note }, config.feedback);
  return { id, score, maxScore: worth, report };
}
