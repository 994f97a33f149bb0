// What there is to ask about. It is the same for a whole class, so it is worked out once.
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { kitPath } from '../common/kit';
import type { Course, Lesson } from '../course/course';
import type { Task } from '../grading/checks/grader';
import type { Sample } from '../grading/samples';
import { memo } from '../sandbox/memo';
import { readFolder } from '../sandbox/node/read-folder';
import type { StudentFiles } from '../sandbox/sandbox';
import { smallSamples } from './by-hand';
import type { PlotMaker } from './question';

export interface Topic {
  lesson: Lesson;
  task: Task;
  samples: readonly Sample[];
}

export interface Syllabus {
  course: Course;
  topics: Topic[];
  plots: PlotMaker[];
}

/** Hidden checks give no inputs, as a paper would show them. */
export async function syllabusOf(
  course: Course,
  lessons: readonly Lesson[],
  seed: number,
): Promise<Syllabus> {
  const topics: Topic[] = [];
  for (const lesson of lessons) {
    for (const task of (await lesson.grader()).filter(({ isHidden }) => !isHidden)) {
      const samples = smallSamples(task, seed);
      if (samples.length > 0) topics.push({ lesson, task, samples });
    }
  }
  const all = (await course.subject?.plotQuestions()) ?? [];
  const plots = all.filter((plot) => lessons.some(({ id }) => id === plot.lesson));
  return { course, topics, plots };
}

const filesIn = memo(readFolder);
const textOf = memo((path: string) => readFileSync(resolve(kitPath(), path), 'utf8'));

/** Undefined in a kit that was handed out. */
export function solutionOf({ paths }: Lesson): { files: StudentFiles; file: string } | undefined {
  const path = paths.solution && resolve(kitPath(), paths.solution);
  return path ? { files: filesIn(dirname(path)), file: basename(path) } : undefined;
}

/** A function's signature, and the first sentence of the comment on its stub. */
export function describe(lesson: Lesson, name: string): string {
  const [before] = textOf(lesson.paths.stub).split(new RegExp(`export \\w+ ${name}\\b`));
  const comment = /\/\*\*((?:(?!\*\/).)*)\*\/\s*$/s.exec(before)?.[1] ?? '';
  const words = comment
    .replace(/^\s*\*/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  const [sentence] = words.split(/(?<=\.) | ?@/);
  return `Assume that \`${name}(${lesson.functions[name].join(', ')})\` is right. What it gives: ${sentence}`;
}
