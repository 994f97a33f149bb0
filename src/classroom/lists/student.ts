import type { HandIn } from '../../assignment/lateness';

/** A file as Canvas knows it. */
export interface Attachment {
  id: number;
  name: string;
}

/** One row of the gradebook, before any grading. Plain JSON. */
export interface Student extends Omit<HandIn, 'names'> {
  /** Unique in the class. */
  id: string;
  name: string;
  /** Other ids, names and addresses by which the instructor may refer to them. */
  aliases: string[];
  /** How many the download holds: 0 for someone who is only on a list. */
  attempts: number;
  /** The id means nothing to the gradebook, so no upload can carry the grade. */
  isUnlinked?: boolean;
  /** What Moodle expects in front of the name of a feedback file. */
  returnPrefix?: string;
  attachment?: Attachment;
  /** `holder` is the id of the member under which the group's work is graded and stored. */
  group?: { name: string; holder: string };
  problems: string[];
}

export const newStudent = (id: string, name: string, attempts: number): Student => ({
  id,
  name: name || id,
  aliases: [],
  attempts,
  problems: [],
});

/** The id under which the student's result is stored. */
export const holderOf = ({ id, group }: Student): string => group?.holder ?? id;

export const namesOf = ({ id, name, aliases }: Student): string[] => [id, name, ...aliases];

export const titleOf = ({ id, name }: Pick<Student, 'id' | 'name'>): string =>
  name === id ? name : `${name} (${id})`;

const collator = new Intl.Collator('en', { numeric: true });

export const byName = (a: Student, b: Student): number =>
  collator.compare(a.name, b.name) || collator.compare(a.id, b.id) || (a.id < b.id ? -1 : 1);
