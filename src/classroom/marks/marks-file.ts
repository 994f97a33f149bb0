// One marker's marks: marks/<marker>.csv, which the desk and a spreadsheet both edit.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Question } from '../../assignment/answers';
import { writtenQuestions } from '../../assignment/answers';
import { listed } from '../../common/listed';
import { sourceText } from '../../sandbox/source-text';
import { findColumn, looseName, requireColumn } from '../../table/columns';
import { decodeTable } from '../../table/file';
import { parseTable } from '../../table/parse';
import { quoted, TableError, type Table } from '../../table/table';
import { formatCsv, isFormula } from '../../table/write';
import type { Directory } from '../lists/directory';
import { plainPoints } from '../lists/overrides';
import { titleOf } from '../lists/student';
import { VERSION } from './answer';
import { MARKS } from './folder';
import { pointsOf, updated, type RubricItem } from './rubric';

/** The header is the format's version: a column never changes its meaning. The last three are optional. */
export const COLUMNS = ['student', 'question', 'points', 'comment', 'rubric', 'seen'] as const;

type Column = (typeof COLUMNS)[number];

/** What a marker says of one answer. */
export interface Mark {
  /** Ids. */
  student: string;
  question: string;
  /** Missing while there is only a comment. */
  points?: number;
  comment: string;
  items: RubricItem[];
  /** The version of the answer that was read. */
  seen?: string;
}

export interface FiledMark extends Mark {
  file: string;
  line: number;
  /** Whether the points are those of the items, and so change with the rubric. */
  followsRubric: boolean;
}

/** What the lines of a file can refer to. */
export interface Terms {
  directory: Directory;
  questions: readonly Question[];
  rubrics: ReadonlyMap<string, RubricItem[]>;
}

export function tableOf(out: string, file: string): Table {
  const path = join(out, MARKS, file);
  const bytes = existsSync(path) ? readFileSync(path) : new Uint8Array();
  const name = `${MARKS}/${file}`;
  return sourceText(bytes).trim() ? decodeTable(bytes, name) : parseTable(COLUMNS.join(), name);
}

const columnsOf = (table: Table): Record<Column, number | undefined> => ({
  student: findColumn(table, 'id', 'student id') ?? requireColumn(table, 'student', 'name'),
  question: requireColumn(table, 'question', 'question id'),
  points: requireColumn(table, 'points', 'score', 'mark'),
  comment: findColumn(table, 'comment', 'comments', 'feedback'),
  rubric: findColumn(table, 'rubric'),
  seen: findColumn(table, 'seen'),
});

/** Less the apostrophe that keeps it from being a formula. */
function textOf(cell = ''): string {
  const text = cell.replaceAll('\r\n', '\n').trim();
  return text.startsWith("'") && isFormula(text.slice(1)) ? text.slice(1) : text;
}

/** By id or title, or by its number in answers.md. */
function questionIn(typed: string, { questions }: Terms, where: string): Question {
  const loose = looseName(typed);
  const alike = questions.filter(({ id, title }) => [id, title].map(looseName).includes(loose));
  const question =
    questions.find(({ id }) => id.toLowerCase() === typed.toLowerCase()) ??
    (alike.length === 1 && loose ? alike[0] : undefined) ??
    writtenQuestions(questions)[Number(typed) - 1];
  if (question) return question;
  const ids = listed(
    questions.map(({ id }) => id),
    20,
  );
  throw new TableError(
    `${where}: ${quoted(typed)} is no question. The config has ${ids || 'no "questions"'}.`,
  );
}

function itemsIn(cell: string, where: string): RubricItem[] {
  return cell
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const [, comment, points] = /^(.*) \[(-?\d+(?:\.\d+)?)\]$/.exec(line.trim()) ?? [];
      if (comment) return { points: Number(points), comment };
      throw new TableError(
        `${where}: the rubric cell has ${quoted(line)}, but each item ends in its points, as in "Names the column [1]".`,
      );
    });
}

/** A line that cannot be applied is an error, never skipped. One with nothing filled in is no mark. */
export function marksIn(table: Table, file: string, terms: Terms): FiledMark[] {
  const columns = columnsOf(table);
  const named = findColumn(table, 'student') ?? columns.student!;
  const lines = new Map<string, FiledMark>();
  return table.rows.flatMap(({ line, cells }) => {
    const where = `${table.name}, line ${line}`;
    const cell = (name: Column): string => textOf(cells[columns[name] ?? -1]);
    const [typed, comment, seen] = [cell('points'), cell('comment'), cell('seen')];
    if (!typed && !comment && !cell('rubric')) return [];

    const student = terms.directory.require(cell('student') || textOf(cells[named]), where);
    const question = questionIn(cell('question'), terms, where);
    if (typed && !(plainPoints(typed) <= question.points)) {
      throw new TableError(
        `${where}: the points are ${quoted(typed)}, but ${question.id} takes a number from 0 to ${question.points}.`,
      );
    }
    const isSplit = /^\d+,\d\d?$/.test(`${typed},${comment}`) && table.delimiter === ',';
    if (isSplit && !VERSION.test(seen)) {
      throw new TableError(
        `${where}: the comment is ${quoted(comment)}. If those are decimals, write ${typed}.${comment}.`,
      );
    }

    const given = itemsIn(cell('rubric'), where);
    const items = updated(given, terms.rubrics.get(question.id)!);
    const written = typed ? plainPoints(typed) : undefined;
    const followsRubric = given.length > 0 && written === pointsOf(given, question.points);
    const mark: FiledMark = {
      student: student.id,
      question: question.id,
      points: followsRubric ? pointsOf(items, question.points) : written,
      comment,
      items,
      seen: seen || undefined,
      file,
      line,
      followsRubric,
    };
    const first = lines.getOrInsert(JSON.stringify([student.id, question.id]), mark);
    if (first === mark) return mark;
    throw new TableError(
      `${where} is a second mark on ${question.id} for ${titleOf(student)}, after line ${first.line}. Keep one.`,
    );
  });
}

/**
 * The file's text with each mark on its `line`, or else on a line that waits for it, or at the end.
 * The marker's other lines and columns stay.
 */
export function withMarks(table: Table, marks: readonly (Mark & { line?: number })[]): string {
  const header = [...table.header!.cells];
  const found = columnsOf(table);
  const at = COLUMNS.map((name) => found[name] ?? header.push(name) - 1);
  const rows = new Map<unknown, string[]>(table.rows.map(({ line, cells }) => [line, [...cells]]));
  for (const mark of marks) {
    const { student, question, points = '', comment, items, seen = '' } = mark;
    const waiting = table.rows.find(
      ({ cells }) => cells[at[0]] === student && cells[at[1]] === question,
    );
    const cells = rows.getOrInsert(mark.line ?? waiting?.line ?? mark, []);
    const number = String(points).replace('.', table.delimiter === ';' ? ',' : '.');
    const rubric = items.map((item) => `${item.comment} [${item.points}]`).join('\n');
    const values = [student, question, number, comment, rubric, seen];
    values.forEach((value, j) => (cells[at[j]] = value));
  }
  const filled = rows.values().map((cells) => header.map((_, j) => cells[j] ?? ''));
  const [above, below] = [table.above, table.below].map((part) => part.map(({ cells }) => cells));
  return formatCsv([...above, header, ...filled, ...below], table.delimiter);
}
