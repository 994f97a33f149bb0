import type { Figure } from '../src/figures/figure';
import type { Grader } from '../src/grading/grader';

/** A nudge, then more, then an outline. None of them is the answer. */
export type Hints = readonly [string, string, string];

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
  review: readonly [Question, Question, Question];
}

/** Graders and figures load on demand, so that listing lessons or showing a hint needs neither. */
export interface Lesson {
  /** The stem of the student's file. */
  id: string;
  number: number;
  title: string;
  /** By function, in the order in which the student writes them. */
  hints: Readonly<Record<string, Hints>>;
  quiz: Quiz;
  grader: () => Promise<Grader>;
  figures: () => Promise<readonly Figure[]>;
}

/** The lesson's folder under `lessons/`, such as `02-lloyd`. */
export function folderOf({ number, id }: Lesson): string {
  return `${String(number).padStart(2, '0')}-${id}`;
}
