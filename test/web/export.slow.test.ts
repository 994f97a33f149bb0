import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/kmeans/course';
import { runKit } from '../run-kit';
import { solutions, stubs, temporaryFolder } from '../support';

const exportTo = (out: string, ...options: string[]) =>
  runKit(['export', 'site', '--out', '.', ...options], out);

const allText = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(js|json|html|txt)$/.test(path))
    .map((path) => readFileSync(join(folder, path), 'utf8'))
    .join();

test('an export without solutions removes those of the last, and nothing of the user’s', () => {
  const out = temporaryFolder({ CNAME: 'mine', 'assets-mine/a.css': 'mine' });
  const comments = builtIn.lessons.flatMap(
    ({ id }) => solutions[`${id}.ts`].match(/(?<=\/\*\* ).{40,}(?= \*\/)/g) ?? [],
  );
  const secrets = comments.filter((text) => !Object.values(stubs).join().includes(text));
  const leaked = (text = allText(out)) => secrets.filter((secret) => text.includes(secret));
  expect(secrets.length).toBeGreaterThan(10);

  exportTo(out);
  expect(leaked()).toEqual(secrets);
  exportTo(out, '--no-solutions');
  expect(leaked()).toEqual([]);
  exportTo(out, '--config', 'two-week', '--solutions');
  expect(leaked()).not.toEqual([]);
  exportTo(out, '--config', 'two-week');
  expect(leaked()).toEqual([]);
  expect(readdirSync(out)).toEqual(expect.arrayContaining(['CNAME', 'assets-mine']));
});

test('the students that a config names stay out of the site', () => {
  const out = temporaryFolder();
  const extensions = { 'Student 017': '2027-02-01 12:00' };
  const config = { title: '</script><b>', due: '2027-01-15 23:59', timeZone: 'UTC', extensions };
  const file = join(temporaryFolder({ 'config.json': JSON.stringify(config) }), 'config.json');
  expect(exportTo(out, '--config', file).status).toBe(0);
  expect(allText(out)).not.toMatch(/Student 017|<\/script><b>/);
});
