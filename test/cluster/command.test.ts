import { linkSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runKit } from '../run-kit';
import { stubs, temporaryFolder } from '../support';

const SHOPS = [
  'Umsatz nach Laden',
  'Laden;Größe (m²);Umsatz',
  '=HYPERLINK("x");10,5;-1.200',
  'B;11;-1.100',
  'C;;900',
  'D;viele;800',
  'E;90;52.000',
  'F;91,5;51.000',
  'G;92;53.000',
  'Summe;295;155.400',
].join('\r\n');

test('writes the table again with its clusters, and three pictures', () => {
  const folder = temporaryFolder({ 'shops.csv': SHOPS });
  const { stdout, stderr, status } = runKit(['cluster', 'shops.csv'], folder);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('Left out Laden: text.');
  expect(stdout).toContain('Left out 1 row with an empty or NA cell: line 5.');
  expect(stdout).toContain('Left out line 6: "viele" in Größe (m²)');
  expect(stdout).toMatch(/0 +3 +60% +91.17 +52,000\n/);

  const out = join(folder, 'shops-clusters');
  expect(readFileSync(join(out, 'shops-clustered.csv'), 'utf8').split('\n')).toEqual([
    '\uFEFFUmsatz nach Laden',
    'Laden;Größe (m²);Umsatz;cluster',
    `"'=HYPERLINK(""x"")";10,5;-1.200;1`,
    'B;11;-1.100;1',
    'C;;900;',
    'D;viele;800;',
    'E;90;52.000;0',
    'F;91,5;51.000;0',
    'G;92;53.000;0',
    'Summe;295;155.400',
    '',
  ]);
  const pictures = readdirSync(out).filter((name) => readFileSync(join(out, name)).includes('PNG'));
  expect(pictures).toEqual(['elbow.png', 'scatter.png', 'silhouette.png']);
});

test('--json prints only the result', () => {
  const folder = temporaryFolder({ 't.csv': 'a;kind\n1.000;x\n3.000;x\n900;y\n?;y\n902;y' });
  const args = ['cluster', 't.csv', '--k', '2', '--scale', 'none', '--truth', 'kind', '--json'];
  const unsure = runKit(args, folder);
  expect([unsure.status, unsure.stderr]).toEqual([
    2,
    expect.stringMatching(/line 2: .* --decimal/),
  ]);
  expect(JSON.parse(runKit([...args, '--decimal', 'point'], folder).stdout)).toMatchObject({
    rows: 4,
    columns: ['a'],
    k: 2,
    inertia: 4,
    silhouette: expect.closeTo(0.998),
    labels: [0, 0, 1, 1],
    lines: [2, 3, 4, 6],
    centroids: [[2], [901]],
    accuracy: 1,
    ari: 1,
  });
});

test('never writes over its input, under any name', () => {
  const folder = temporaryFolder({ 't.csv': SHOPS });
  linkSync(join(folder, 't.csv'), join(folder, 't-clustered.csv'));
  const { status, stderr } = runKit(['cluster', 't.csv', '--out', '.'], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining('is the input file')]);
  expect(readFileSync(join(folder, 't.csv'), 'utf8')).toBe(SHOPS);
});

test("a table's text cannot steer the terminal", () => {
  const folder = temporaryFolder({ 't.csv': 'a\x1b[2J,b\n1,\x1b[2Jx\n2,y\n\x1b[2J,y\n9,y' });
  const { stdout, status } = runKit(['cluster', 't.csv', '--truth', 'b'], folder);
  expect(status).toBe(0);
  expect(stdout).not.toContain('\x1b');
});

test('unfinished student code ends in status 1, and writes nothing', () => {
  const folder = temporaryFolder({ ...stubs, 't.csv': SHOPS });
  const { status, stderr } = runKit(['cluster', 't.csv', '--dir', '.'], folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Not written yet')]);
  expect(readdirSync(folder)).not.toContain('t-clusters');
});
