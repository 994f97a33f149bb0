// What the desk's page and its server tell each other.
import * as v from 'valibot';
import type { Question } from '../../assignment/answers';
import type { Drawing } from '../../figures/drawing';
import type { RubricItem } from '../marks/rubric';

/** What does not change while the page is open. */
export interface Setup {
  title: string;
  marker: string;
  /** Tells this class and marker from others in the browser's storage. */
  id: string;
  questions: (Question & { figure?: string })[];
  lessons: string[];
}

const itemShape = v.object({ points: v.pipe(v.number(), v.finite()), comment: v.string() });

const draftShape = v.object({
  items: v.array(itemShape),
  /** Points that stand in place of the items' sum. */
  typed: v.optional(v.number()),
  comment: v.string(),
  seen: v.optional(v.string()),
});

/** A mark as its marker edits it. */
export type Draft = v.InferOutput<typeof draftShape>;

export const editShape = v.object({
  question: v.string(),
  student: v.string(),
  draft: draftShape,
  /** The `revision` that this replaces. */
  before: v.string(),
});

export type Edit = v.InferOutput<typeof editShape>;

export const rubricEditShape = v.object({ question: v.string(), ...itemShape.entries });

export type RubricEdit = v.InferOutput<typeof rubricEditShape>;

/** One student, or one group, on one question. */
export interface Entry {
  student: string;
  name: string;
  state: 'marked' | 'unmarked' | 'disputed' | 'changed';
  /** This marker's mark, as it is on the disk. */
  draft: Draft;
  revision: string;
  others: { file: string; points?: number; comment: string }[];
}

/** One question across the class. */
export interface Sheet {
  question: string;
  rubric: RubricItem[];
  /** The comments that were given, in the order of the files, with this marker's first. */
  comments: string[];
  entries: Entry[];
}

/** What there is to read for one entry. */
export interface Reading {
  text?: string;
  whole?: string;
  version?: string;
  /** The type of each attached file. Its name could give the student away. */
  documents: string[];
  drawings: Record<string, Drawing[]>;
}
