import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { directoryOf } from '../../src/classroom/lists/directory';
import { newStudent } from '../../src/classroom/lists/student';
import { markOf } from '../../src/classroom/marks/marks';
import { COLUMNS, marksIn, withMarks } from '../../src/classroom/marks/marks-file';
import { toggled } from '../../src/classroom/marks/rubric';
import { parseTable } from '../../src/table/parse';

const rubric = [
  { points: 2, comment: '=Half, "so far"' },
  { points: 4, comment: 'Whole [1]' },
];
const questions = [
  { id: 'why', title: 'Why?', points: 4, rubric },
  { id: 'paper', title: 'The paper', points: 6, written: false },
];
const HEAD = 'student,question,points,comment\n';
const [a, b] = [newStudent('007', 'Ann Lee', 1), newStudent('b', 'b', 1)];
const terms = {
  directory: directoryOf([a, b]),
  questions,
  rubrics: new Map([
    ['why', rubric],
    ['paper', []],
  ]),
};
const read = (text, file = 'ta.csv', given = terms) => marksIn(parseTable(text, file), file, given);

test.each([
  `${HEAD}007,why,1.5,Fine`,
  'Student;Question;Points;Comment\r\n7;WHY;1,5;Fine\r\n;;;\r\nnobody;why;;\r\n',
  'Marks\n\ncomment,points,question,student\nFine,"1,50",1,"Lee, Ann"\n',
])('a marks file is read as it was saved: %j', (text) => {
  expect(read(text)).toMatchObject([
    { student: '007', question: 'why', points: 1.5, comment: 'Fine' },
  ]);
});

test.each([
  ['b,why,4.5,', 'line 2: the points are "4.5", but why takes a number from 0 to 4'],
  ['b,why,-1,', 'line 2: the points are "-1"'],
  ['b,why,02-Jan,', 'line 2: the points are "02-Jan"'],
  ['b,why,1,5', 'line 2: the comment is "5". If those are decimals, write 1.5.'],
  ['z,why,1,', 'line 2: "z" is not in this class'],
  ['b,how,1,', 'line 2: "how" is no question'],
  ['b,why,1,\nb,why,2,', 'line 3 is a second mark on why for b, after line 2'],
])('a bad line is refused: %j', (line, message) => {
  expect(() => read(HEAD + line)).toThrow(`ta.csv, ${message}`);
});

test('a mark is read back as it was written, and the marker’s own columns stay', async () => {
  const piece = fc.constantFrom(...'a5,;"\n =-+@é日\t', 'sep=;');
  const comment = fc.array(piece).map((pieces) => pieces.join('').trim());
  const start = fc.constantFrom(
    `${HEAD.trim()},note\nb,why,1,,mine`,
    'student;note;question;points\nb;mine;why;1',
  );
  const property = fc.property(start, comment, fc.subarray(rubric), (text, words, items) => {
    const mark = {
      student: '007',
      question: 'why',
      points: 1.25,
      comment: words,
      items,
      seen: 'v00000000',
    };
    const written = withMarks(parseTable(text, 'ta.csv'), [mark]);
    expect(read(written)).toMatchObject([{ student: 'b', points: 1 }, mark]);
    expect(written).toContain('mine');
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('marks follow their rubric items, unless other points were typed', () => {
  const text = `${COLUMNS}\nb,why,4,,Whole [1] [4],\n007,why,1,,Whole [1] [4],`;
  const rubrics = new Map([['why', [{ ...rubric[1], points: 3 }]]]);
  expect(read(text, 'ta.csv', { ...terms, rubrics }).map(({ points }) => points)).toEqual([3, 1]);
});

test('an item that does not fit takes the place of the others', () => {
  const [half, whole] = rubric;
  const other = { points: 2, comment: 'The rest' };
  expect(toggled([half], other, 4)).toEqual([half, other]);
  expect(toggled([half], whole, 4)).toEqual([whole]);
  expect(toggled([half, other], half, 4)).toEqual([other]);
});

test('a fresh mark takes the place of one on an earlier answer', () => {
  const lines = [
    ...read(`${COLUMNS}\nb,why,1,,,v1`),
    ...read(`${COLUMNS}\nb,why,3,,,v2`, 'tb.csv'),
  ];
  expect(markOf(b, questions[0], lines, 'v2')).toMatchObject({ state: 'marked', points: 3 });
});
