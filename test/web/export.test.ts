import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../../src/course/course';
import { builtIn } from '../../src/kmeans/course';
import { lessonForBrowser, stubForBrowser } from '../../src/web/export/wording';
import { runKit } from '../run-kit';
import { stubs, temporaryFolder } from '../support';

test('another index.html is left alone', () => {
  const out = temporaryFolder({ 'index.html': 'mine' });
  expect(runKit(['export', 'site', '--out', '.'], out)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('left alone'),
  });
  expect(readdirSync(out)).toEqual(['index.html']);
});

test.each(builtIn.lessons)('$id sends nobody to a terminal', (lesson) => {
  const text = lessonForBrowser(
    readFileSync(join('lessons', folderOf(lesson), 'README.md'), 'utf8'),
  );
  // A new sentence about a command needs a line in src/web/export/wording.ts.
  expect(text.match(/.*(npx kmeans-kit(?! cluster)|terminal).*/g)).toBeNull();
  expect(stubForBrowser(stubs[`${lesson.id}.ts`])).not.toContain('npx');
});
