import { describe, expect, test } from 'vitest';
import { readOverrides } from '../../src/classroom/lists/overrides';
import { applyWorksheet } from '../../src/classroom/lists/participants';
import { applyRoster } from '../../src/classroom/lists/roster';
import { newStudent } from '../../src/classroom/lists/student';
import { readTimes } from '../../src/classroom/lists/times-list';
import { filledWorksheet, readWorksheet } from '../../src/classroom/lists/worksheet';
import { parseTable } from '../../src/table/parse';

const table = (...lines) => parseTable(lines.join('\n'), 'list.csv');
const classOf = (names) => Object.entries(names).map(([id, name]) => newStudent(id, name, 1));
const brief = (students) => students.map((s) => [s.id, s.name, s.attempts, s.problems.length]);

describe('a roster', () => {
  test('may be a Canvas gradebook', () => {
    const roster = table(
      'Student,ID,SIS User ID,SIS Login ID,Section,HW (9)',
      '    Points Possible,,,,,100.00',
      '"One, Student",11,u1,s1,A,',
      '"One, Student",12,u2,s2,A,',
      '"Three, Student",13,u3,s3,A,',
    );
    expect(brief(applyRoster(classOf({ 12: 'onestudent', 13: 'x', 99: 'y' }), roster))).toEqual([
      ['12', 'One, Student', 1, 0],
      ['13', 'Three, Student', 1, 0],
      ['99', 'y', 1, 1],
      ['11', 'One, Student', 0, 0],
    ]);
  });

  test('matches by name where its ids are others, but never guesses between namesakes', () => {
    const roster = table(
      'id;Last name;First name',
      'u1;Één;Student',
      'u2;Two;Student',
      'u3;Two;Student',
    );
    expect(brief(applyRoster(classOf({ 1: 'Student Een', 2: 'Student Two' }), roster))).toEqual([
      ['1', 'Student Één', 1, 0],
      ['2', 'Student Two', 1, 1],
      ['u2', 'Student Two', 0, 0],
      ['u3', 'Student Two', 0, 0],
    ]);
  });

  test('finds the names that Canvas ran together', () => {
    const roster = table('First name,Last name', 'Alpha,Zulu', 'Alpha Bravo,van Yankee');
    const students = classOf({ 1: 'zulualpha', 2: 'vanyankeealphabravo' });
    expect(brief(applyRoster(students, roster))).toEqual([
      ['1', 'Alpha Zulu', 1, 0],
      ['2', 'Alpha Bravo van Yankee', 1, 0],
    ]);
  });

  test.each([
    [['id,name', '1,Student Z', '9,Student A'], /line 2 has the id of Student A \(1\), but line 3/],
    [['id,name', '1,Student B'], /line 2: the id is that of Student A \(1\), but the name/],
    [['id,name', '1,Student A', '1,Student A'], /line 3 lists Student A \(1\) again/],
    [['id,name', '7,Student Z'], /Nobody in list.csv is in the download/],
    [['who,what', 'a,b'], /names a column "id" or "name"/],
  ])('is refused: %j', (lines, message) => {
    const students = classOf({ 1: 'Student A', 2: 'Student B' });
    expect(() => applyRoster(students, table(...lines))).toThrow(message);
  });
});

test('a worksheet in German keeps its cells, and gets grades on its own scale', () => {
  const lines = [
    'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar',
    'Teilnehmer/in1,Student A,Abgegeben,,"15,00",Ja,"Montag, 15. März 2027, 23:59",-,Gut',
    'Teilnehmer/in2,Student B,Keine Abgabe,"3,00","15,00",Ja,-,-,',
  ];
  const sheet = readWorksheet(table(...lines));
  const { students } = applyWorksheet(classOf({ 1: 'Student A' }), sheet);
  expect(students).toMatchObject([{ time: '2027-03-15T23:59:00' }, { id: '2', attempts: 0 }]);
  expect(filledWorksheet(sheet, new Map([['1', 66.67]]), 100)).toBe(
    `\uFEFF${lines.join('\n').replace('Abgegeben,,', 'Abgegeben,"10,00",').replace('Gut', 'See feedback.html. Gut')}\n`,
  );
  expect(() => readWorksheet(table('id,name', 'a,b'))).toThrow(/not as in a Moodle/);
});

test('a column that was added to a worksheet is not taken for the grade', () => {
  const lines = ['Identifier,Full name,Grade,Notes,Maximum Grade', 'Participant 1,A,,mine,10'];
  const filled = filledWorksheet(readWorksheet(table(...lines)), new Map([['1', 5]]), 10);
  expect(filled).toContain('Participant 1,A,5.00,mine,10');
});

test('an id that ends in .0 is not taken for one ten times as large', () => {
  const students = classOf({ 41: 'Student A', 410: 'Student B' });
  const overrides = readOverrides(table('student,points', '41.0,１'), students, 5);
  expect([...overrides]).toMatchObject([['41', { points: 1 }]]);
  const roster = table('id,name', '41.0,Student A', '410.0,Student B', '7.0,Student C');
  expect(applyRoster(students, roster)[2]).toMatchObject({ id: '7', isUnlinked: false });
});

test('a decimal comma does not cut an override short', () => {
  const lines = table('student,points,reason,marker', 'a,42,5,Appeal');
  expect(() => readOverrides(lines, classOf({ a: 'a' }), 50)).toThrow(/write 42\.5/);
});

test('times are read, or refused by line', () => {
  const students = classOf({ a: 'a', b: 'b' });
  const read = (...lines) => readTimes(students, table('Student,Submitted at', ...lines));
  const { times, unmatched } = read('A,2027-01-15 10:00', 'b,', 'z,2027-01-15 10:00');
  expect([[...times], unmatched]).toEqual([[[students[0], '2027-01-15T10:00']], [4]]);
  expect(() => read('a,1/2/2027 10:00')).toThrow(/line 2: "1\/2\/2027 10:00" is not a clear date/);
  for (const other of ['b,15.01.2027 9:00', 'b,1/15/2027 9:00 PM']) {
    const [first] = read('a,1/2/2027 10:00', other).times.values();
    expect(first).toBe(other.includes('PM') ? '2027-01-02T10:00' : '2027-02-01T10:00');
  }
  expect(() => read('a,2027-01-15')).toThrow(/not a clear date/);
});

describe('overrides', () => {
  const students = classOf({ '007': 'Student A', 2: 'Student B', 3: 'Student B' });
  const read = (...lines) =>
    readOverrides(table('student;points;reason;marker', ...lines), students, 50);

  test('go by id or by name, as a spreadsheet saves them', () => {
    expect(Object.fromEntries(read('7;12,5;appeal;TA 1', '3;Excused;;'))).toEqual({
      '007': { points: 12.5, reason: 'appeal', marker: 'TA 1' },
      3: { points: 'excused', reason: '', marker: '' },
    });
    expect([...read('"a, student";1;;').keys()]).toEqual(['007']);
    expect(read().size).toBe(0);
  });

  test.each([
    [['Student B;1;;'], /could be any of Student B \(2\), Student B \(3\)/],
    [['Studnet A;1;;'], /not in this class. Did you mean "Student A"/],
    [['2;1;;', '2;2;;'], /line 3 is a second line/],
    ...['+5', '-5', '51', '80%', ''].map((points) => [[`2;${points};x;`], /from 0 to 50/]),
  ])('refuse %j', (lines, message) => expect(() => read(...lines)).toThrow(message));
});
