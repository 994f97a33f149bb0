import { cpSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { earlierRun } from '../../src/classroom/run/earlier-run';
import { withFolder } from '../../src/classroom/run/out-folder';
import { readResult } from '../../src/classroom/run/records';
import { temporaryFolder } from '../support';
import { classroom, kit, rowsOf } from './support';

/** A class that version 0.1.0 graded with a config, a roster and times, less its pages. */
function released() {
  const dir = temporaryFolder({});
  cpSync('test/fixtures/class-0.1.0', dir, { recursive: true });
  return { dir, out: join(dir, 'out'), record: (name) => join(dir, 'out/records', name) };
}

test.each([[[]], [['--config', 'config.json', '--roster', 'roster.csv', '--times', 'times.csv']]])(
  'results of version 0.1.0 keep their seed, terms and overrides, with %j',
  (options) => {
    const { dir, out } = released();
    const before = rowsOf(join(out, 'grades.csv'));
    const { status, text } = kit(dir, 'grade', 'download.zip', '--out', 'out', ...options);
    expect([status, text]).toEqual([0, expect.stringContaining('The seed is 4242.')]);
    // Version 0.1.0 noted no likeness to the reference.
    const noted = before.map((row) => ({
      ...row,
      notes: row.notes || expect.stringMatching(/^Close to the reference/),
    }));
    expect(rowsOf(join(out, 'grades.csv'))).toEqual(noted);
  },
);

test('a rerun reads the same files again, or their stored copies', () => {
  const files = { 'class/a/x.pdf': '', 'class/b/x.pdf': '', 'r.csv': 'id\na\nb\nc\n' };
  const { dir, grade, rows } = classroom(files);
  const again = () => kit(dir, 'grade', 'class', '--out', 'out').text;
  grade('--roster', 'r.csv');
  writeFileSync(join(dir, 'c.json'), '{ "lessons": [1], "total": 7 }');
  rmSync(join(dir, 'r.csv'));
  expect(again()).toMatch(/--config c.json, which has changed[^]*--roster from the stored copy/);
  expect(rows().map((row) => row.max_score)).toEqual(['7', '7', '7']);
});

test.each([
  ['cut short', (text) => text.slice(0, 20)],
  ['empty', () => ''],
  ['null', () => 'null'],
  ['a list', () => '[]'],
  ['of another shape', () => '{"formatVersion":1,"classroom":{"students":7}}'],
  ['with a seed that is none', (text) => text.replace('4242', '"x"')],
])('a run.json that is %s loses neither seed nor config', (_, damage) => {
  const { out, record } = released();
  writeFileSync(record('run.json'), damage(readFileSync(record('run.json'), 'utf8')));
  expect(earlierRun(out)).toMatchObject({
    seed: 4242,
    inputs: { config: { value: { total: 50 } } },
    mended: [expect.stringContaining('run.json was damaged')],
  });
  rmSync(join(out, 'results.json'));
  expect(earlierRun(out).seed).toBe(4242);
});

test('after a crash that damaged every record, the same command works', () => {
  const { dir, out, record } = released();
  const stored = JSON.parse(readFileSync(record('students/11.json'), 'utf8'));
  writeFileSync(record('students/11.json'), JSON.stringify({ ...stored, report: undefined }));
  expect(readResult(out, '11')).toBeUndefined();
  for (const name of ['run.json', 'history.json', 'inputs.json', 'students/12.json', 'lock']) {
    writeFileSync(record(name), '{"formatVersion":1}');
  }
  const { status, text } = kit(
    dir,
    'grade',
    'download.zip',
    '--out',
    'out',
    '--roster',
    'roster.csv',
  );
  expect([status, text]).toEqual([0, expect.stringMatching(/4242[^]*history.json was damaged/)]);
  expect(rowsOf(join(out, 'grades.csv'))[0]).toMatchObject({ score: '50' });
});

test.each([-60, 3600])('a lock from %d seconds ahead is taken over', async (seconds) => {
  const { out, record } = released();
  mkdirSync(record('lock'));
  utimesSync(record('lock'), 0, Date.now() / 1000 + seconds);
  expect(await withFolder(out, async () => 'ran')).toBe('ran');
});
