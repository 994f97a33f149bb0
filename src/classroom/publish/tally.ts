import type { Config } from '../../assignment/config';
import type { CheckHeading } from '../../grading/checks/grader';
import type { Diagnosis } from '../../grading/checks/mistake';
import { hasPassed, type Report } from '../../grading/report';
import type { Student } from '../lists/student';

export interface CheckTally extends CheckHeading {
  lesson: string;
  /** As the config's `voidedChecks` would name it. */
  name: string;
  isVoid: boolean;
  passed: number;
}

export interface MistakeTally extends Diagnosis {
  lesson: string;
  function: string;
  students: Set<Student>;
}

/** What a class got right and wrong, counted a student at a time. */
export interface Tally {
  graded: number;
  checks: Map<string, CheckTally>;
  mistakes: Map<string, MistakeTally>;
}

export const newTally = (): Tally => ({ graded: 0, checks: new Map(), mistakes: new Map() });

export function addTo(tally: Tally, config: Config, student: Student, report: Report): void {
  tally.graded++;
  for (const { id: lesson, checks } of report.lessons) {
    const { voided } = config.lessons.find(({ id }) => id === lesson)!;
    for (const check of checks) {
      const { id, function: fn, title, maxScore, mistake } = check;
      const [name, isVoid] = [`${lesson}/${id}`, voided.includes(id)];
      const heading = { id, function: fn, title, maxScore, lesson, name, isVoid };
      tally.checks.getOrInsert(name, { ...heading, passed: 0 }).passed += Number(hasPassed(check));
      if (!mistake || isVoid) continue;
      const first = { ...mistake, lesson, function: fn, students: new Set<Student>() };
      tally.mistakes.getOrInsert(`${lesson}/${fn}/${mistake.id}`, first).students.add(student);
    }
  }
}

export const commonestMistakes = ({ mistakes }: Tally): MistakeTally[] =>
  [...mistakes.values()].sort((a, b) => b.students.size - a.students.size);
