// All the markers' files together, and the mark that they give a student on a question.
import type { Question } from '../../assignment/answers';
import { listed } from '../../common/listed';
import { counted } from '../../figures/format';
import { directoryOf } from '../lists/directory';
import { holderOf, type Student } from '../lists/student';
import { sha256, type Classroom } from '../run/records';
import { filesOfMarkers, MARKS } from './folder';
import { marksIn, tableOf, type FiledMark, type Mark, type Terms } from './marks-file';
import { RUBRIC_ENDING, rubricsIn } from './rubric-changes';

export interface ClassMarks {
  terms: Terms;
  all: FiledMark[];
  /** The lines on a student and, if the question is a written one, on the rest of their group. */
  on(student: Student, question: Question): FiledMark[];
  notices: string[];
}

/** The version of each written answer, by question. */
export type Versions = Record<string, string>;

/** One question in a student's row. */
export interface QuestionMark {
  id: string;
  state: 'marked' | 'unmarked' | 'disputed' | 'changed';
  /** Missing if it is unmarked or disputed. */
  points?: number;
  /** For the student: the rubric's, and then the markers' own. */
  comments: string[];
  /** The lines that count. */
  marks: FiledMark[];
}

export const isMarksFile = (name: string): boolean => /\.csv$/i.test(name);

function noticesOn(out: string, { config }: Classroom, all: Mark[], { rubrics }: Terms): string[] {
  const unread = filesOfMarkers(out).filter(
    (name) => !isMarksFile(name) && !name.endsWith(RUBRIC_ENDING),
  );
  const dropped = all.filter(({ question, items }) =>
    items.some((item) => !rubrics.get(question)!.includes(item)),
  );
  const changed = (config.questions ?? []).flatMap(({ id, rubric = [] }) =>
    rubric.flatMap(({ comment, points }, i) => {
      const now = rubrics.get(id)![i].points;
      return now === points
        ? []
        : `The desk changed "${comment}" in the rubric of ${id} from ${points} to ${now}.`;
    }),
  );
  return [
    unread.length > 0 && `Only CSV files in ${MARKS}/ are read, and so not ${listed(unread)}.`,
    dropped.length > 0 &&
      `An item that is no longer in its rubric keeps its points, in ${counted(dropped.length, 'mark')} on ${listed([...new Set(dropped.map(({ question }) => question))])}.`,
    ...changed,
  ].filter((notice) => typeof notice === 'string');
}

/** Those in the folder of a class's grades. */
export function readMarks(out: string, classroom: Classroom): ClassMarks {
  const { students, config } = classroom;
  const terms = {
    directory: directoryOf(students),
    questions: config.questions ?? [],
    rubrics: rubricsIn(out, config),
  };
  const all = filesOfMarkers(out)
    .filter(isMarksFile)
    .flatMap((file) => marksIn(tableOf(out, file), file, terms));
  const holders = new Map(students.map((student) => [student.id, holderOf(student)]));
  const byWork = Map.groupBy(all, ({ student }) => holders.get(student));
  const on: ClassMarks['on'] = (student, { id, written }) =>
    (byWork.get(holderOf(student)) ?? []).filter(
      (mark) => mark.question === id && (written !== false || mark.student === student.id),
    );
  return { terms, all, on, notices: noticesOn(out, classroom, all, terms) };
}

/** The same for the same line, whichever file it is in. */
export const keyOf = ({ student, question, points, comment }: Mark): string =>
  sha256(JSON.stringify([student, question, points, comment])).slice(0, 12);

/**
 * A line from a spreadsheet may not say which answer it is on. That is the one that the pages showed
 * when it was written, so the last run's, and `seen` remembers it from then on.
 */
export function fillInSeen(
  { all }: ClassMarks,
  last: { seen?: Record<string, string>; answers?: Record<string, Versions> } = {},
): FiledMark[] {
  const silent = all.filter(({ seen }) => !seen);
  for (const mark of silent) {
    mark.seen = last.seen?.[keyOf(mark)] ?? last.answers?.[mark.student]?.[mark.question];
  }
  return silent;
}

const agree = (marks: readonly Mark[]): boolean =>
  new Set(marks.map(({ points }) => points)).size < 2;

/** What the lines of `ClassMarks.on` come to, now that the answer has `version`. */
export function markOf(
  student: Student,
  { id }: Question,
  lines: readonly FiledMark[],
  version: string | undefined,
): QuestionMark {
  const given = lines.filter(({ points }) => points !== undefined);
  // Within one marker's file, a line on this very student goes before those on their group.
  const meant = [...Map.groupBy(given, ({ file }) => file).values()].flatMap((ones) => {
    const own = ones.filter((mark) => mark.student === student.id);
    return own.length > 0 ? own : ones;
  });
  const fresh = meant.filter(({ seen }) => !seen || !version || seen === version);
  const marks = fresh.length > 0 ? fresh : meant;
  if (marks.length === 0) return { id, state: 'unmarked', comments: [], marks };
  if (!agree(marks)) return { id, state: 'disputed', comments: [], marks };
  const comments = [
    ...marks.flatMap(({ items }) => items.map(({ comment }) => comment)),
    ...marks.map(({ comment }) => comment),
  ];
  return {
    id,
    state: fresh.length > 0 ? 'marked' : 'changed',
    points: marks[0].points,
    comments: [...new Set(comments)].filter(Boolean),
    marks,
  };
}

/** Why a person should look at a question again, if they should. */
export function doubtAbout({ id, state, marks }: QuestionMark, version?: string): string[] {
  const lines = marks.map(
    ({ points, file, line }) => `${points} in ${MARKS}/${file}, line ${line}`,
  );
  if (state === 'disputed') return [`The marks on ${id} disagree: ${lines.join('; ')}.`];
  if (state !== 'changed') return [];
  return [
    `The answer to ${id} has changed since it was marked (${lines.join('; ')}). Mark it again at the desk, or put ${version} in that line's "seen" column.`,
  ];
}
