import type { DataFiles, Datasets, Figures } from '../figures/figure';
import type { Grader } from '../grading/checks/grader';

/** By function: a nudge, then more, then an outline. None of them is the answer. */
export type Hints = Readonly<Record<string, readonly string[]>>;

export interface Option {
  text: string;
  /** Why this option is right, or which misconception makes it tempting. */
  explanation: string;
  correct?: true;
}

export interface Question {
  prompt: string;
  options: readonly Option[];
}

export interface Quiz {
  /** Asked before the lesson. */
  prediction: Question;
  /** Asked after it. */
  review: readonly Question[];
}

/** Paths are absolute, or else from the kit's own folder. */
export interface LessonPaths {
  stub: string;
  /** Missing in a kit that was handed out. */
  solution?: string;
  /** The folder of its README.md and of the pictures in it. */
  text?: string;
}

/** Graders and figures load on demand, so that listing lessons or showing a hint needs neither. */
export interface Lesson {
  /** The stem of the student's file. */
  id: string;
  number: number;
  title: string;
  /** It is graded only when it is named, or assigned by a config. */
  isOptional: boolean;
  /** The functions of the stub, in order, each with the names of its parameters. */
  functions: Readonly<Record<string, readonly string[]>>;
  hints: Hints;
  quiz?: Quiz;
  /** The solution as a minified module, to stand in for a student's beneath later lessons. */
  standIn: string;
  /** The points of the hidden checks that were kept out of this build. */
  withheldPoints: number;
  paths: LessonPaths;
  grader(): Promise<Grader>;
  figures(): Promise<Figures>;
}

export interface Course {
  title: string;
  /** Only for a course that was loaded from a folder: where it is, and a hash of its code. */
  origin?: { dir: string; version: string };
  /** In order. A lesson may import those before it. */
  lessons: readonly Lesson[];
  /** The paths of the files that students get beside the stubs, such as types.ts. */
  given: readonly string[];
  /** What figures and scripts work on. `files` are those in a student's `data/` folder. */
  datasets(files?: DataFiles): Promise<Datasets>;
}

/** For an id that a checked config or a report holds. */
export const lessonOf = ({ lessons }: Course, id: string): Lesson =>
  lessons.find((lesson) => lesson.id === id)!;

/** The lessons that are meant when none is named. */
export const coreLessons = ({ lessons }: Course): Lesson[] =>
  lessons.filter(({ isOptional }) => !isOptional);

/** The usual name of a lesson's folder, such as `02-lloyd`. */
export function folderOf({ number, id }: Pick<Lesson, 'number' | 'id'>): string {
  return `${String(number).padStart(2, '0')}-${id}`;
}
