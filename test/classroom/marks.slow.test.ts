import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { courseFolder, graderWith, INPUTS } from '../authoring/support';
import { classroom, kit, right, wrong } from './support';

const questions = [
  { id: 'why', title: 'Why?', points: 4 },
  { id: 'paper', title: 'The paper', points: 6, written: false },
];
const HEAD = 'student,question,points,comment\n';

function marked(files, config) {
  const room = classroom(files, { questions, ...config });
  const put = (path, text) => {
    mkdirSync(join(room.dir, path, '..'), { recursive: true });
    writeFileSync(join(room.dir, path), text);
  };
  const grades = () => room.rows().map(({ status, score }) => `${status} ${score}`.trim());
  return { ...room, put, grades };
}

test('marks go from the files into one total, and outlast a changed answer', () => {
  const { grade, put, rows, text, grades } = marked(
    {
      'class/ann_11_1_lloyd.ts': right,
      'class/ann_11_2_answers.md': '1. Because.',
      'class/bo_LATE_12_3_lloyd.ts': right,
      'times.csv': 'id,time\n12,2027-01-16 10:00\n',
    },
    { due: '2027-01-15', timeZone: 'UTC', latePenalty: { percentPerDay: 10 } },
  );
  const uploaded = () => rows('canvas-grades.csv').map(({ HW }) => HW);
  expect(grade('--times', 'times.csv').text).toContain('without a score: 2 students');
  expect(grades()).toEqual(['unmarked', 'unmarked']);
  expect(uploaded()).toEqual(['30']);
  expect(rows('unmarked.csv')).toHaveLength(4);

  put('out/marks/ta.csv', `${HEAD}11,why,3,<b>Nearly</b>\n11,paper,6,\n12,why,4,\n12,paper,5,`);
  put('out/marks/tb.csv', `${HEAD}12,why,1,`);
  expect(grade().text).toContain('disagree: 4 in marks/ta.csv, line 4; 1 in marks/tb.csv, line 2');
  expect(grades()).toEqual(['graded 29', 'needs a look']);
  expect(uploaded()).toEqual(['30', '29']);

  put('out/marks/tb.csv', `${HEAD}12,why,4,`);
  put('class/ann_11_2_answers.md', '1. Because of something else.');
  grade();
  const again = grade().text;
  // 10% comes off the code and the written answer, but not off the paper.
  expect(grades()).toEqual(['needs a look 29', 'graded 26.6']);
  expect(rows()[1]).toMatchObject({ why: '4', paper: '5', late_penalty: '2.4', max_score: '30' });
  expect(uploaded()).toEqual(['30', '29', '26.6']);
  expect(text('index.html')).toContain('<strong>26.60</strong>');
  expect(text('feedback/12.html').match(/26\.6 \/ 30/g)).toHaveLength(2);
  expect(text('feedback/11.html')).toContain('&lt;b&gt;Nearly&lt;/b&gt;');
  expect(text('feedback/11.html')).not.toContain('ta.csv');

  const [, version] = /answer to why has changed.* put (\w+) in/.exec(again);
  put('out/marks/tb.csv', `student,question,points,seen\n11,why,2,${version}`);
  put('out/overrides.csv', 'student,points\n12,30');
  grade();
  expect(grades()).toEqual(['graded 28', 'overridden 30']);

  put('out/marks/tb.csv', `${HEAD}\n11,why,9,`);
  expect(grade()).toMatchObject({
    status: 2,
    text: expect.stringContaining('marks/tb.csv, line 3'),
  });
});

test('a group shares a written mark but not a paper’s, also through merge', () => {
  const { dir, put, grades, rows } = marked({
    'class/a/lloyd.ts': right,
    'class/d/lloyd.ts': right,
    'roster.csv': 'id\na\nb\nc\nd\ne\n',
    'groups.csv': 'group,student\ng,a\ng,b\ng,c\n',
  });
  const options = '--config c.json --roster roster.csv --groups groups.csv --seed 1'.split(' ');
  for (const i of [1, 2])
    kit(dir, 'grade', 'class', ...options, '--shard', `${i}/2`, '--out', `shards/${i}`);
  put('shards/1/marks/ta.csv', `${HEAD}b,why,3,\na,paper,6,\nb,paper,1,\ne,why,0,\ne,paper,2,`);
  const merge = () => kit(dir, 'merge', 'shards', '--out', 'out');
  expect(merge().text).toContain('has marks that would be lost');
  cpSync(join(dir, 'shards/1/marks'), join(dir, 'out/marks'), { recursive: true });
  merge();
  expect(grades()).toEqual(['graded 29', 'graded 24', 'unmarked', 'unmarked', 'missing']);
  expect(rows().map(({ why }) => why)).toEqual(['3', '3', '3', '', '0']);
});

test('--where adds places, changes no score, and is remembered', () => {
  const { grade, rows, text } = classroom({ 'class/b/lloyd.ts': wrong });
  grade();
  const before = rows();
  expect(text('results.json')).not.toContain('"where"');
  grade('--where');
  expect(rows()).toEqual(before);
  const { checks } = JSON.parse(text('results.json')).students[0].report.lessons[0];
  const { line, endLine } = checks.find(({ where }) => where).where;
  expect(
    wrong
      .split('\n')
      .slice(line - 1, endLine)
      .join(),
  ).toContain('false');
  expect(grade().text).toContain('kept 1 from before');
});

test('a judge that throws ends the run, and names its file', () => {
  const grader = graderWith(`${INPUTS}, judge: (result) => result.a.b`);
  const course = courseFolder({ 'graders/spread.ts': grader });
  const files = { 'class/a/spread.ts': 'export const median = () => 1;' };
  const { status, text } = classroom(files, { course, lessons: undefined }).grade();
  expect(text).toMatch(/graders.spread.ts: the judge of "median" threw/);
  expect(status).toBe(2);
});
