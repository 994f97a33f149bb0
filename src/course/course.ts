import type { DataFiles, Datasets, Figures } from '../figures/figure';
import type { Plot } from '../figures/plot';
import type { Grader } from '../grading/checks/grader';
import type { PlotMaker } from '../questions/question';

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

export interface DrillQuestion extends Question {
  /** What the question is about. */
  plots: readonly Plot[];
}

/** Makes up a question to practise on. All its chance comes from `random`. */
export type Drill = (random: () => number) => DrillQuestion;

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
  drills?(): Promise<{ drills: readonly Drill[] }>;
}

/** Where a course was loaded from, and a hash of its code. */
export interface Origin {
  dir: string;
  version: string;
}

/** What the kit adds to its own course, and to those that extend it. */
export interface Subject {
  tagline: string;
  /** Texts that take the place of those in templates/student/, by file name. */
  templates: Readonly<Record<string, string>>;
  /** The command that works on any table. */
  tableCommand: string;
  /** A script for the pages of `read --browser`. It finds the lesson in `<main data-lesson>`. */
  lessonScript?(): Promise<string>;
  /** What it adds to a paper. */
  plotQuestions(): Promise<PlotMaker[]>;
}

export interface Course {
  title: string;
  /** It is the kit's own course, or extends that. */
  isBasedOnOurs: boolean;
  subject?: Subject;
  /** Missing for the course that the kit was built with. */
  origin?: Origin;
  /** In order. A lesson may import those before it. */
  lessons: readonly Lesson[];
  /** The paths of the files that students get beside the stubs, such as types.ts. */
  given: readonly string[];
  /** What figures and scripts work on. `files` are those in a student's `data/` folder. */
  datasets(files?: DataFiles): Promise<Datasets>;
}

/** Gives the course in `dir`, or else the kit's own. */
export type OpenCourse = (dir?: string) => Promise<Course>;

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
