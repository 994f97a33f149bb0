import { hasPassed, total, type CheckReport, type LessonReport } from '../grading/report';
import type { AssignedLesson, Config } from './config';
import { rounded } from './points';

export interface MarkedLesson {
  id: string;
  /** On the instructor's scale. */
  score: number;
  /** Less than the lesson's worth where its hidden checks did not run. */
  maxScore: number;
  /** What the student may see, in the checks' own points. Voided checks are left out. */
  report: LessonReport;
}

function bareVerdict(check: CheckReport): CheckReport {
  const { id, function: name, title, score, maxScore, status } = check;
  return { id, function: name, title, score, maxScore, status, message: '' };
}

/** The hidden checks as one, of which only the points are told. */
function concealed(checks: CheckReport[]): CheckReport[] {
  const { visible = [], hidden } = Object.groupBy(checks, (check) =>
    check.hidden ? 'hidden' : 'visible',
  );
  if (!hidden) return visible;
  const sum: CheckReport = {
    id: 'hidden checks',
    function: 'hidden checks',
    title: 'only their points are shown',
    ...total(hidden),
    status: hidden.every(hasPassed) ? 'passed' : 'failed',
    message: 'Read the task again, and look for a case that the other checks do not try.',
    hidden: true,
  };
  return [...visible, sum];
}

function shown(report: LessonReport, level: Config['feedback']): LessonReport {
  if (level === 'full') return report;
  const { id, score, maxScore, checks } = report;
  const verdicts = level === 'checks' ? checks.map(bareVerdict) : [];
  return { id, score, maxScore, standIns: [], checks: verdicts };
}

export function markLesson(
  config: Pick<Config, 'feedback' | 'showHidden'> & Partial<Pick<Config, 'lessons'>>,
  assigned: AssignedLesson,
  graded: LessonReport,
): MarkedLesson {
  const { id, voided, hiddenWorth = 0 } = assigned;
  const counted = graded.checks.filter((check) => !voided.includes(check.id));
  const checks = config.showHidden ? counted : concealed(counted);
  const worth = rounded(assigned.worth - (checks.some(({ hidden }) => hidden) ? 0 : hiddenWorth));
  const points = total(checks);
  const score = worth === 0 ? 0 : rounded((worth * points.score) / points.maxScore);
  // Nobody is sent to mend a lesson that was not assigned.
  const isDue = config.lessons?.some((lesson) => graded.note?.includes(` ${lesson.id}.ts`)) ?? true;
  const note = isDue ? graded.note : undefined;
  const report = shown({ ...graded, ...points, checks, note }, config.feedback);
  return { id, score, maxScore: worth, report };
}
