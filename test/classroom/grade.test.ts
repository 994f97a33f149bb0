import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { classroom, settings, contentsOf, three, kit, right, wrong, zipOf } from './support';

test('from a Canvas download to the file that Canvas imports', () => {
  const download = zipOf({
    'one_11_901_lloyd-2.ts': right,
    'one_11_902_answers.md': 'Bands of <i>income</i>.',
    'two_LATE_12_903_work.zip': zipOf({ 'hw/Lloyd.ts': wrong }),
    'three_13_904_essay.pdf': 'x',
    'four_14_905_lloyd.ts': `${right}}`,
  });
  const roster = 'id,name\n11,Student 1\n12,Student 2\n13,Student 3\n14,Student 4\n15,Student 5\n';
  const { dir, grade, text, rows } = classroom(
    { class: download, 'r.csv': roster },
    { canvasId: 77 },
  );
  expect(grade('--roster', 'r.csv')).toEqual({
    status: 0,
    text: expect.stringContaining('Needs a look (3)'),
  });

  const { score } = rows()[1];
  expect(Number(score)).toBeGreaterThan(10);
  expect(Number(score)).toBeLessThan(20);
  expect(text('grades.csv')).toMatch(/^student,id,score,max_score,late,status,lloyd,/);
  expect(rows()).toMatchObject([
    { student: 'Student 1', score: '20', late: 'no', status: 'graded' },
    { late: 'yes', status: 'graded', late_penalty: '0' },
    { score: '', status: 'needs a look', notes: expect.stringContaining('essay.pdf') },
    { score: '0', status: 'needs a look', notes: expect.stringContaining('Syntax error') },
    { score: '', status: 'missing' },
  ]);
  expect(text('canvas-grades.csv')).toBe(
    'Student,ID,SIS User ID,SIS Login ID,Section,HW (77)\nPoints Possible,,,,,20\n' +
      `Student 1,11,,,,20\nStudent 2,12,,,,${score}\nStudent 4,14,,,,0\n`,
  );
  const returned = unzipSync(readFileSync(join(dir, 'out/canvas-feedback.zip')));
  expect(Object.keys(returned)).toContain('feedback_11_902_answers.md');
  const inner = unzipSync(returned['feedback_12_903_work.zip']);
  expect(Buffer.from(inner['feedback.html']).toString()).toBe(text('feedback/12.html'));
  const [, copy] = /href="\.\.\/(documents[^"]+\.pdf)"/.exec(text('marking/13.html'));
  expect(text(copy)).toBe('x');
  expect(text('marking/11.html')).toContain('Bands of &lt;i&gt;income');
  expect(text('feedback/12.html')).not.toMatch(/Student 1|<script src|<link/);

  const { report } = JSON.parse(text('results.json')).students[1];
  const { mistake } = report.lessons[0].checks.find((check) => check.mistake);
  expect(text('index.html').split('id="mistakes"')[1]).toContain(mistake.name);
  expect(text('feedback/12.html').split('Likely mistakes')[1].split('</section>')[0]).toContain(
    mistake.name,
  );
  writeFileSync(join(dir, 'lloyd.ts'), wrong);
  const command = /npx kmeans-kit (check [^<]+)/.exec(text('feedback/12.html'))[1].split(' ');
  expect(JSON.parse(kit(dir, ...command, '--json').text)).toEqual(report);
});

test('from a Moodle download to its worksheet and feedback zip', () => {
  const due = {
    due: '2027-01-15 22:00',
    timeZone: 'Asia/Tokyo',
    latePenalty: { percentPerDay: 10 },
  };
  const { dir, grade, text, rows } = classroom({}, { ...due, feedback: 'score' });
  kit(dir, 'sample', '--layout', 'moodle', '--students', '2', '--config', 'c.json');
  cpSync(join(dir, 'sample-class.zip'), join(dir, 'class'));
  expect(grade('--worksheet', 'sample-class.csv').status).toBe(0);

  expect(rows().map(({ late }) => late)).toEqual(['yes', 'no', '']);
  expect(Number(rows()[0].score)).toBeCloseTo(0.9 * rows()[0].lloyd, 1);
  const grades = rows().map(({ score }) => score && Number(score).toFixed(2));
  expect(rows('moodle-grades.csv').map(({ Grade }) => Grade)).toEqual(grades);
  expect(Object.keys(unzipSync(readFileSync(join(dir, 'out/moodle-feedback.zip'))))).toEqual([
    'Student 001_4001_assignsubmission_file/feedback.html',
    'Student 002_4002_assignsubmission_file/feedback.html',
  ]);
  expect(text('feedback/4001.html')).not.toContain('squaredDistance');
  expect(text('marking/4001.html')).toContain('adds the squared differences');

  writeFileSync(join(dir, 'out/overrides.csv'), 'student,points\n4001,1\n');
  expect(grade().text).toMatch(/As before: --worksheet[^]*tick "Allow updating records/);
  expect(grade('--forget', 'worksheet').text).toContain('The last run had --worksheet');
  expect(existsSync(join(dir, 'out/moodle-grades.csv'))).toBe(false);
});

test('a rerun regrades what changed, lists it, and loses nothing of the instructor’s', () => {
  const { dir, grade, text, rows } = classroom(three);
  grade();
  const first = contentsOf(join(dir, 'out'));
  expect(grade().text).toContain('Graded 0, and kept 3');
  expect(contentsOf(join(dir, 'out'))).toEqual(first);

  const overrides = 'student,points,reason,marker\r\na,excused,Ill,TA 1\r\nc,7.5,By mail,TA 2\r\n';
  writeFileSync(join(dir, 'out/overrides.csv'), overrides);
  cpSync(join(dir, 'class/a'), join(dir, 'out/replacements/b'), { recursive: true });
  appendFileSync(join(dir, 'out/grades.csv'), 'my own note\n');
  expect(grade().text).toMatch(
    /Graded 1, and kept 2[^]*b: [\d.]+ of 20 → 20 of 20 \(files changed/,
  );
  expect(rows().map(({ score, status }) => `${score} ${status}`)).toEqual([
    ' excused',
    '20 graded',
    '7.5 overridden',
  ]);
  expect(text('feedback/c.html')).toMatch(/Score set to 7.5\s+by\s+TA 2[^]*By mail/);
  expect(Object.values(contentsOf(join(dir, 'out/set-aside')))[0]).toContain('my own note');

  writeFileSync(join(dir, 'c.json'), JSON.stringify({ ...settings, total: 40 }));
  expect(grade().text).toContain('Graded 0');
  expect(rows('changes.csv').at(3)).toMatchObject({ round: '2', after: '40 of 40' });
  expect(grade('--seed', '5').text).toContain('Graded 3');
  expect(text('overrides.csv')).toBe(overrides);
});

test('an override neither hides later work, nor passes for uploaded when it cannot be', () => {
  const { dir, grade } = classroom({
    'class/one_11_901_essay.pdf': 'x',
    'class/anon_aB3x9_902_essay.pdf': 'x',
    'out/overrides.csv': 'student,points\n11,0\naB3x9,5\n',
  });
  const { text } = grade();
  expect(text).toContain('enter them by hand: anon_aB3x9 (aB3x9).');
  expect(text).not.toContain('New files');
  writeFileSync(join(dir, 'class/one_11_903_lloyd.ts'), right);
  for (const run of [grade(), grade()]) expect(run.text).toMatch(/New files.* for one \(11\)\./);
  writeFileSync(join(dir, 'out/overrides.csv'), 'student,points,reason\n11,0,Too late\n');
  expect(grade().text).not.toContain('New files');
});

test('the parts of a download do not pass for students', () => {
  const { grade, rows } = classroom({
    'class/part1.zip': zipOf({ 'one_11_901_lloyd.ts': right, 'two_12_902_lloyd.ts': right }),
    'class/part2/C_13_assignsubmission_file/lloyd.ts': right,
    'class/part2/D_14_assignsubmission_file/lloyd.ts': right,
  });
  grade();
  const refused = { score: '', notes: expect.stringContaining('download with the work of 2') };
  expect(rows()).toMatchObject([refused, refused]);
});

test('what students wrote stays text', () => {
  const markup = '</script></pre><img src=x>\x1b[2J';
  const code = right.replace(
    'let total = 0;',
    `console.log('${markup}'); throw Error('${markup}');`,
  );
  const name = '=1+é<img src=x>\x1b[2J';
  const files = { [`${name}/lloyd.ts`]: code, [`${name}/answers.md`]: markup, [`@b/${name}`]: '' };
  const { dir, grade, rows } = classroom({ class: zipOf(files) });
  expect(grade().text).toContain('\\u001b');
  expect(grade().text).not.toContain('\x1b');
  expect(readFileSync(join(dir, 'out/grades.csv'), 'utf8')).not.toContain('\x1b');
  expect(rows().map(({ student }) => student[0])).toEqual(["'", "'"]);
  const pages = Object.entries(contentsOf(join(dir, 'out'))).filter(([p]) => p.endsWith('.html'));
  const kinds = new Set(pages.map(([path]) => path.split(/[\\/]/)[0]));
  expect([...kinds]).toEqual(['feedback', 'index.html', 'marking', 'similarity']);
  for (const [, page] of pages) expect(page).not.toContain('<img src=x');
});

test.each([
  ['someone’s own folder', { 'out/index.html': 'mine' }, /already holds index.html/],
  ['a file', { out: 'mine' }, /is a file/],
  ['newer results', { 'out/records/run.json': '{"formatVersion":2}' }, /newer kmeans-kit/],
  ['a bad override', { 'out/overrides.csv': 'student,points\nzzzzz,1' }, /line 2/],
  ['a bad replacement', { 'out/replacements/zzzzz/lloyd.ts': right }, /not in this class/],
  [
    'another class',
    { 'out/records/run.json': readFileSync('test/fixtures/class-0.1.0/out/records/run.json') },
    /another class/,
  ],
])('--out with %s is refused, and left as it was', (_, files, message) => {
  const { dir, grade } = classroom({ ...three, ...files });
  const before = contentsOf(dir);
  expect(grade()).toEqual({ status: 2, text: expect.stringMatching(message) });
  expect(contentsOf(dir)).toEqual(before);
});

test('`pack` tells the score and what is missing, and `grade` agrees', () => {
  const { dir, grade, rows } = classroom({ 'me/lloyd.ts': wrong }, { lessons: ['lloyd', 'elbow'] });
  const { status, text } = kit(dir, 'pack', '--dir', 'me', '--config', 'c.json');
  expect(status).toBe(0);
  expect(text).toMatch(/Missing: elbow.ts[^]*no answers.md[^]*kmeans-work.zip/);
  cpSync(join(dir, 'me/kmeans-work.zip'), join(dir, 'class/me.zip'));
  grade();
  expect(rows()).toMatchObject([{ id: 'me', score: /Total\s+([\d.]+)\/20/.exec(text)[1] }]);

  writeFileSync(join(dir, 'me/essay.pdf'), '%PDF');
  expect(kit(dir, 'pack', '--dir', 'me', '--config', 'c.json').text).toContain('too: essay.pdf');
  expect(unzipSync(readFileSync(join(dir, 'me/kmeans-work.zip')))).toHaveProperty(['essay.pdf']);
});
