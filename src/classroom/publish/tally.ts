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
export class Tally {
  graded = 0;
  readonly checks = new Map<string, CheckTally>();
  private readonly mistakes = new Map<string, MistakeTally>();

  constructor(private readonly config: Config) {}

  add(student: Student, report: Report): void {
    this.graded++;
    for (const { id: lesson, checks } of report.lessons) {
      const { voided } = this.config.lessons.find(({ id }) => id === lesson)!;
      for (const check of checks) {
        const { id, function: fn, title, maxScore, mistake } = check;
        const [name, isVoid] = [`${lesson}/${id}`, voided.includes(id)];
        const heading = { id, function: fn, title, maxScore, lesson, name, isVoid };
        const passed = (this.checks.get(name)?.passed ?? 0) + Number(hasPassed(check));
        this.checks.set(name, { ...heading, passed });
        if (!mistake || isVoid) continue;
        const key = `${lesson}/${fn}/${mistake.id}`;
        const students = (this.mistakes.get(key)?.students ?? new Set<Student>()).add(student);
        this.mistakes.set(key, { ...mistake, lesson, function: fn, students });
      }
    }
  }

  commonestMistakes(): MistakeTally[] {
    return [...this.mistakes.values()].sort((a, b) => b.students.size - a.students.size);
  }
}
