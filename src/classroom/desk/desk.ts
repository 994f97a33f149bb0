// What the desk reads and writes in a class's folder. It reads the files anew for each request,
// since a spreadsheet, another desk or `grade` may have changed them.
import { extname } from 'node:path';
import type { Question } from '../../assignment/answers';
import { rounded } from '../../assignment/points';
import { UsageError } from '../../common/usage-error';
import { parseTable } from '../../table/parse';
import { holderOf, titleOf, type Student } from '../lists/student';
import { answersIn, type Answer } from '../marks/answer';
import { filesOfMarkers, writeMarkersFile } from '../marks/folder';
import { fillInSeen, markOf, readMarks, type ClassMarks, type Versions } from '../marks/marks';
import { marksIn, tableOf, withMarks, type FiledMark } from '../marks/marks-file';
import { pointsOf, updated } from '../marks/rubric';
import { changeRubric } from '../marks/rubric-changes';
import { readHistory } from '../publish/history';
import { runShape } from '../run/record-shapes';
import { readRecord, readResult, runPath, sha256, type Classroom, type Run } from '../run/records';
import type { Draft, Edit, Entry, Reading, RubricEdit, Sheet } from './messages';

export interface Desk {
  out: string;
  marker: string;
}

/** The mark on the disk is not the one that the page set out to change. */
export class Conflict extends UsageError {}

/** A question with all that the folder holds on it. */
interface Pile {
  classroom: Classroom;
  question: Question;
  marks: ClassMarks;
  versions: Record<string, Versions>;
  /** This marker's. */
  file: string;
  /** Who shares each answer, by the id that it is marked under. */
  authors: Map<string, Student[]>;
}

const STATES = ['disputed', 'unmarked', 'changed', 'marked'] as const;

export function runIn(out: string): Run {
  const run = readRecord<Run>(runPath(out), runShape);
  if (!run) throw new UsageError(`${out} holds no grades. Name the --out folder of \`grade\`.`);
  if (run.shard) throw new UsageError(`${out} is one shard. Mark the folder that \`merge\` makes.`);
  return run;
}

export function pileOf({ out, marker }: Desk, id: string): Pile {
  const { classroom } = runIn(out);
  const question = classroom.config.questions?.find((each) => each.id === id);
  if (!question) throw new UsageError(`The config has no question "${id}".`);
  const marks = readMarks(out, classroom);
  const history = readHistory(out);
  fillInSeen(marks, history);
  const file = `${marker}.csv`;
  const { students } = classroom;
  const hasWork = (student: Student): boolean =>
    student.attempts > 0 || readResult(out, holderOf(student)) !== undefined;
  return {
    classroom,
    question,
    marks,
    versions: history?.answers ?? {},
    file: filesOfMarkers(out).find((name) => name.toLowerCase() === file.toLowerCase()) ?? file,
    authors:
      question.written === false
        ? Map.groupBy(students, (student) => student.id)
        : Map.groupBy(students.filter(hasWork), holderOf),
  };
}

function authorsOf({ authors }: Pick<Pile, 'authors'>, student: string): Student[] {
  if (!authors.has(student)) throw new UsageError('That answer is no longer in this class.');
  return authors.get(student)!;
}

/** This marker's lines on an answer. Members of a group who were given other points keep them. */
function ownLines(pile: Pile, student: string): FiledMark[] {
  const lines = pile.marks.on(authorsOf(pile, student)[0], pile.question);
  const own = lines.filter(({ file }) => file === pile.file);
  return own.filter(({ points }) => points === own[0].points);
}

const draftOf = (mark?: FiledMark): Draft => ({
  items: mark?.items ?? [],
  typed: mark?.followsRubric ? undefined : mark?.points,
  comment: mark?.comment ?? '',
  seen: mark?.seen,
});

/** Stays the same when the rubric's points change. */
const revisionOf = ({ items, typed, comment }: Draft): string =>
  sha256(JSON.stringify([items.map((item) => item.comment), typed, comment.trim()])).slice(0, 12);

function entryOf(pile: Pile, student: string): Entry {
  const { question, marks, versions, file } = pile;
  const authors = authorsOf(pile, student);
  const lines = marks.on(authors[0], question);
  const states = authors.map(
    (author) => markOf(author, question, lines, versions[author.id]?.[question.id]).state,
  );
  const draft = draftOf(ownLines(pile, student)[0]);
  return {
    student,
    name: authors.map(titleOf).join(', '),
    state: STATES.find((state) => states.includes(state))!,
    draft,
    revision: revisionOf(draft),
    others: lines
      .filter((mark) => mark.file !== file)
      .map((mark) => ({ file: mark.file, points: mark.points, comment: mark.comment })),
  };
}

export function sheetOf(desk: Desk, id: string): Sheet {
  const pile = pileOf(desk, id);
  const comments = pile.marks.all
    .filter(({ question }) => question === id)
    .toSorted((a, b) => Number(b.file === pile.file) - Number(a.file === pile.file))
    .flatMap(({ comment }) => comment.split('\n').filter(Boolean));
  // In the order of the alphabet, a place in the pile would hint at the name.
  const shuffled = [...pile.authors.keys()].map((student) => [sha256(`${id} ${student}`), student]);
  return {
    question: id,
    rubric: pile.marks.terms.rubrics.get(id)!,
    comments: [...new Set(comments)],
    entries: shuffled.sort().map(([, student]) => entryOf(pile, student)),
  };
}

export function answerOf(
  out: string,
  question: string,
  id: string,
): Partial<Answer> & Pick<Reading, 'drawings'> {
  const { config, students } = runIn(out).classroom;
  const student = students.find((each) => each.id === id);
  const result = student && readResult(out, holderOf(student));
  return { ...answersIn(config, result?.work).get(question), drawings: result?.drawings ?? {} };
}

export function readingOf({ out }: Desk, question: string, student: string): Reading {
  const { documents = [], ...answer } = answerOf(out, question, student);
  return { ...answer, documents: documents.map((copy) => extname(copy)) };
}

function write(
  { out }: Desk,
  { file, marks }: Pile,
  changed: Parameters<typeof withMarks>[1],
): void {
  const table = tableOf(out, file);
  const text = withMarks(table, changed);
  // What `grade` would refuse is never written.
  marksIn(parseTable(text, table.name), file, marks.terms);
  writeMarkersFile(out, file, text);
}

export function saveMark(desk: Desk, { question, student, draft, before }: Edit): void {
  const pile = pileOf(desk, question);
  const most = pile.question.points;
  if (draft.typed !== undefined && !(draft.typed >= 0 && draft.typed <= most)) {
    throw new UsageError(`The points must be from 0 to ${most}.`);
  }
  const lines = ownLines(pile, student);
  const there = draftOf(lines[0]);
  // The same edit may come twice, if the reply to it was lost.
  if (![before, revisionOf(draft)].includes(revisionOf(there))) {
    const given = [`${lines[0]?.points ?? 'no'} points`, there.comment].filter(Boolean).join(', ');
    throw new Conflict(`This mark was changed in another tab or in its file, to: ${given}`);
  }

  const items = updated(draft.items, pile.marks.terms.rubrics.get(question)!);
  const points = draft.typed ?? (items.length > 0 ? pointsOf(items, most) : undefined);
  const mark = {
    student,
    question,
    points,
    items,
    comment: draft.comment.trim(),
    seen: draft.seen,
  };
  const rewritten = lines.map((each) => ({ ...mark, student: each.student, line: each.line }));
  write(desk, pile, lines.length > 0 ? rewritten : [mark]);
}

export function saveRubricItem(desk: Desk, edit: RubricEdit): void {
  const { question } = edit;
  const { classroom, question: asked } = pileOf(desk, question);
  const [comment, points] = [edit.comment.trim().replace(/\s+/g, ' '), rounded(edit.points)];
  if (!comment || Math.abs(points) > asked.points) {
    throw new UsageError(
      `An item needs a comment, and points from −${asked.points} to ${asked.points}.`,
    );
  }
  changeRubric(desk.out, classroom.config, desk.marker, { question, comment, points });
  // Every mark follows the rubric as it is read. This marker's file should show that too.
  const pile = pileOf(desk, question);
  const own = pile.marks.all.filter(
    (mark) => mark.file === pile.file && mark.question === question && mark.followsRubric,
  );
  if (own.length > 0) write(desk, pile, own);
}
