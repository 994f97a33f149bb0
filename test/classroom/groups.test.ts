import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { otherTotalIn } from '../../src/classroom/lists/roster';
import { parseTable } from '../../src/table/parse';
import { solutions } from '../support';
import { classroom, rowsOf } from './support';

const code = solutions['scaling.ts'];
const lessons = ['scaling'];
const namesIn = (dir, zip) => Object.keys(unzipSync(readFileSync(join(dir, 'out', zip))));

test('in Canvas, each member gets the group’s score and feedback', () => {
  const { dir, grade, rows, text } = classroom(
    {
      'class/one_11_901_scaling.ts': code,
      'class/two_12_902_essay.pdf': 'x',
      'class/five_15_903_essay.pdf': 'x',
      'g.csv': 'group,student\nA,11\nA,12\nA,13\nA,14\nB,16\n',
      'out/overrides.csv': 'student,points\n14,3\n',
    },
    { lessons },
  );
  grade('--groups', 'g.csv');
  const grades = Object.fromEntries(rows('canvas-grades.csv').map(({ ID, HW }) => [ID, HW]));
  expect(grades).toEqual({ '': '20', 11: '20', 12: '20', 13: '20', 14: '3' });
  expect(rows().find(({ id }) => id === '16').status).toBe('missing');
  expect(text('marking/13.html')).toContain('12/essay.pdf');
  expect(namesIn(dir, 'canvas-feedback.zip')).toContain('feedback_13_901_scaling.ts');
  expect(rows('similarity/students.csv')).toMatchObject([{ nearest: '' }]);
});

test.each([
  ['A,a\nB,a', /line 3: a is in "A" already/],
  ['A,a\nA,zzzz', /line 3: "zzzz" is not in this class/],
])('the groups %j are refused', (lines, message) => {
  const files = { 'class/a/x.pdf': '', 'class/b/x.pdf': '', 'r.csv': 'id\na\nb\n' };
  const { grade } = classroom({ ...files, 'g.csv': `group,student\n${lines}\n` });
  const { status, text } = grade('--groups', 'g.csv', '--roster', 'r.csv');
  expect([status, text]).toEqual([2, expect.stringMatching(message)]);
});

test('a folder may go by the name of its group', () => {
  const files = { 'class/team-1/x.pdf': 'x', 'class/c/y.pdf': 'y' };
  const { grade, rows } = classroom({ ...files, 'g.csv': 'group;student\nTeam 1;a\nteam  1;b\n' });
  expect(grade('--groups', 'g.csv').text).toContain('check the spelling: a, b.');
  const sent = rows().map(({ id, notes }) => id + /.\.pdf/.exec(notes)[0]);
  expect(sent).toEqual(['ax.pdf', 'bx.pdf', 'cy.pdf']);
});

const sheet = (group, ...lines) =>
  [
    `Identifier,Full name,Status,${group},Grade,Maximum Grade,Due date,Last modified (submission),Last modified (grade),Feedback comments`,
    ...lines,
  ].join('\n');

test.each(['Group', 'Gruppe'])('in Moodle, a %s’s number is no participant’s', (group) => {
  const [due, time] = ['15 January 2027 23:59', '16 January 2027 10:00'];
  const { dir, grade, rows } = classroom(
    {
      'class/Team A_3_assignsubmission_file/scaling.ts': code,
      'class/Renamed_4_assignsubmission_file/scaling.ts': code,
      'w.csv': sheet(
        group,
        `Participant 1,Student One,Submitted,Team A,,10,${due},${time},-,- good`,
        `Participant 2,Student Two,Draft (not submitted),Team A,,10,${due},${time},-,`,
        `Participant 3,Student Three,No submission,Team B,,10,${due},-,-,=1`,
        `Participant 4,Student Four,No submission,Team B,,10,${due},-,-,`,
      ),
    },
    { lessons, due: '2027-01-01', timeZone: 'UTC', latePenalty: { percentPerDay: 10 } },
  );
  expect(grade('--worksheet', 'w.csv').text).toContain("The worksheet's due dates count");
  const filled = rowsOf(join(dir, 'out/moodle-grades.csv'));
  expect(filled.map((row) => [row.Grade, row['Feedback comments']])).toEqual([
    ['9.00', 'See feedback.html. - good'],
    ['9.00', 'See feedback.html.'],
    ['', 'Comment: =1'],
    ['', ''],
  ]);
  expect(namesIn(dir, 'moodle-feedback.zip')).toEqual([
    'Student One_1_assignsubmission_file/feedback.html',
    'Student Two_2_assignsubmission_file/feedback.html',
  ]);
  const notes = Object.fromEntries(rows().map((row) => [row.student, row.notes]));
  expect(notes['Student Two']).toContain('still a draft');
  expect(notes.Renamed).toContain("somebody else's");
});

test('a Canvas gradebook with another total is pointed out', () => {
  const roster = parseTable('Student,ID,HW (9),Quiz (8)\n Points Possible,,50.00,20\nA,1,,', 'r');
  expect(otherTotalIn(roster, { title: 'HW', total: 20 })[0]).toMatch(/has 50 points/);
  expect(otherTotalIn(roster, { title: 'HW', canvasId: 8, total: 20 })).toEqual([]);
  expect(otherTotalIn(roster, { title: 'New', total: 20 })).toEqual([]);
});
