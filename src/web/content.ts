// What `export site` writes for the page to read.
import type { AssignedLesson } from '../assignment/config';

/** A script to try things in. It is not graded. */
export const SCRATCH = 'scratch.ts';
/** The student's reading of their figures, which travels with the code. */
export const ANSWERS = 'answers.md';

/** Stands in index.html. */
export interface SiteContent {
  title: string;
  lessons: AssignedLesson[];
  total: number;
  /** When the work is due and what lateness costs, in words. Empty without a due date. */
  due: string;
  hasSolutions: boolean;
  /** As HTML. */
  handout?: string;
  /** The student's folder as it is handed out. */
  starter: Record<string, string>;
}

/** `lessons/ID.json`: the lesson's text as HTML, in three parts. */
export interface LessonText {
  /** Up to the tasks. */
  theory: string;
  /** From the tasks on. */
  practice: string;
  challenge: string;
  /** The challenge's script, as source text. */
  script?: string;
}
