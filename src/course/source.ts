// A course as the bundler writes it down (src/bundle/course-module.ts), and how that becomes a value.
import type { DataFiles, Datasets, Figures } from '../figures/figure';
import type { Course, Lesson } from './course';
import type { LessonCode } from './grader-of';

export interface LessonSource extends Omit<Lesson, 'grader' | 'figures'> {
  code(): Promise<LessonCode>;
  figures?(): Promise<Figures>;
}

export interface CourseSource extends Pick<Course, 'title' | 'isBasedOnOurs' | 'given'> {
  lessons: LessonSource[];
  /** One for each folder that the course is made of. */
  datasets: (() => Promise<{ datasets(files?: DataFiles): Datasets }>)[];
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => (loaded ??= load());
}

function lessonFrom({ code, figures, ...lesson }: LessonSource): Lesson {
  return {
    ...lesson,
    grader: once(async () => {
      const [{ graderOf }, loaded] = await Promise.all([import('./grader-of'), code()]);
      return graderOf(lesson, loaded);
    }),
    figures: figures ?? (async () => ({ figures: [] })),
  };
}

export function courseFrom({ lessons, datasets, ...course }: CourseSource): Course {
  async function open(files?: DataFiles): Promise<Datasets> {
    const modules = await Promise.all(datasets.map((load) => load()));
    return Object.assign({}, ...modules.map((module) => module.datasets(files)));
  }
  // Figures are remembered by their data, so the shipped data is always the same object.
  const shipped = once(open);
  return {
    ...course,
    lessons: lessons.map(lessonFrom),
    datasets: (files) => (files ? open(files) : shipped()),
  };
}
