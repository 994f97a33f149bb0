// The evidence in words, for the instructor alone: the terminal, `notes` and the class page.
import { titleOf, type Student } from '../lists/student';
import type { Evidence } from './comparison';
import { fileText, wholePercent, type Likeness } from './likeness';
import type { Unread } from './passages';

const MOST_NAMED = 3;

export interface Finding {
  student: Student;
  kind: 'reference' | 'pair' | 'unread';
  /** A sentence about the student. */
  text: string;
}

function sharesText(likeness: Likeness, whole: string): string {
  const isOneFile = (likeness.file?.share ?? 0) > likeness.whole.share + 0.1;
  return isOneFile ? fileText(likeness) : `${wholePercent(likeness.whole.share)} of ${whole}`;
}

export function unreadText(unread: readonly Unread[]): string {
  const named = unread.slice(0, MOST_NAMED).map(({ name, why }) => `${name} (${why})`);
  const more = unread.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Closest first within each kind. Both students of a pair get one. */
export function findingsOf({ authors, followers, pairs }: Evidence<Student>): Finding[] {
  return [
    ...followers.map(({ who, reference }): Finding => {
      const text = `Close to the reference: has ${sharesText(reference, 'it')}.`;
      return { student: who, kind: 'reference', text };
    }),
    ...pairs.flatMap(({ a, b }) =>
      [
        [a.who, b.who],
        [b.who, a.who],
      ].map(([student, other]): Finding => {
        return { student, kind: 'pair', text: `Close to the code of ${titleOf(other)}.` };
      }),
    ),
    ...authors
      .filter(({ unread }) => unread.length > 0)
      .map(({ who, unread }): Finding => {
        const text = `Not compared for similarity: ${unreadText(unread)}.`;
        return { student: who, kind: 'unread', text };
      }),
  ];
}
