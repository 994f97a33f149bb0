// What `export site` writes for the page to read.
import type { AssignedLesson } from '../classroom/config';

/** Stands in index.html. */
export interface SiteContent {
  title: string;
  lessons: AssignedLesson[];
  total: number;
  hasSolutions: boolean;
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
