// What `export site` writes for the page to read.
import type { AssignedLesson } from '../assignment/config';
import type { Lesson } from '../course/course';
import type { KnownLesson } from '../intake/file-names';

/** A script to try things in. It is not graded. */
export const SCRATCH = 'scratch.ts';
/** The student's reading of their figures, which travels with the code. */
export const ANSWERS = 'answers.md';

export interface SiteLesson extends Pick<Lesson, 'id' | 'number' | 'title' | 'functions'> {
  assigned: AssignedLesson;
  /** It earns no points, and is offered once the others are finished. */
  isExtra: boolean;
}

/** Stands in index.html. It is all that the page knows of the course. */
export interface SiteContent {
  title: string;
  isBasedOnOurs: boolean;
  lessons: SiteLesson[];
  /** These, and those before them. The site holds no code of any other. */
  held: KnownLesson[];
  total: number;
  /** When the work is due and what lateness costs, in words. Empty without a due date. */
  due: string;
  hasSolutions: boolean;
  /** As HTML. */
  handout?: string;
  /** The student's folder as it is handed out. */
  starter: Record<string, string>;
}

/** A lesson's text as HTML, in three parts. */
export interface LessonText {
  /** Up to the tasks. */
  theory: string;
  /** From the tasks on. */
  practice: string;
  challenge: string;
  /** The challenge's script, as source text. */
  script?: string;
}

/** `lessons/ID.json`. */
export type Teaching = LessonText & Pick<Lesson, 'hints' | 'quiz'> & { hasDrills: boolean };
