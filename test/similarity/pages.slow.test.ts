import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reordered } from '../../bench/disguises';
import { contentsOf, kit, rowsOf } from '../classroom/support';
import { solutions, temporaryFolder } from '../support';
import { generated, ODD } from './support';

test('grade shows the pair as text, changes no score, and gives the same after merge', () => {
  const own = `${solutions['lloyd.ts']}\n${ODD.replace('  outer', '  // <script>x</script>\n  outer')}`;
  const dir = temporaryFolder({
    'c.json': '{ "lessons": ["lloyd"] }',
    'class/=a/lloyd.ts': own,
    'class/b/lloyd.ts': reordered(own),
    'class/c/lloyd.ts': generated(1)['lloyd.ts'],
    'class/d/lloyd.ts': solutions['lloyd.ts'],
  });
  const grade = (...more) =>
    kit(dir, 'grade', 'class', '--config', 'c.json', '--seed', '1', ...more);
  grade('--out', 'whole');
  for (const i of [1, 2]) grade('--out', `shards/${i}`, '--shard', `${i}/2`);
  kit(dir, 'merge', 'shards', '--out', 'merged');
  const text = (...path) => readFileSync(join(dir, ...path), 'utf8');

  expect(rowsOf(join(dir, 'whole/similarity/students.csv'))).toMatchObject([
    { student: "'=a", nearest: 'b', nearest_share: '100%', nearest_listed: 'yes' },
    { student: 'b', nearest_listed: 'yes' },
    { student: 'c', reference_listed: 'no' },
    { student: 'd', reference_share: '100%', reference_listed: 'yes' },
  ]);
  const page = readdirSync(join(dir, 'whole/similarity')).find((name) => name.includes('+'));
  expect(text('whole/index.html')).toContain(`href="similarity/${page}"`);
  expect(text('whole/similarity', page)).toContain('&lt;script&gt;x');
  expect(text('whole/feedback/b.html')).not.toMatch(/similarity\//);
  const grades = rowsOf(join(dir, 'whole/grades.csv'));
  expect(
    grades.filter((row) => row.score === row.max_score && row.status === 'graded'),
  ).toHaveLength(4);
  expect(contentsOf(join(dir, 'merged/similarity'))).toEqual(
    contentsOf(join(dir, 'whole/similarity')),
  );
  expect(text('merged/index.html')).toBe(text('whole/index.html'));
});
