import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { leaveOut } from '../../src/bundle/leave-out';
import { ownCourse } from '../../src/bundle/plugins';
import { folderOf } from '../../src/course/course';
import { handoutFor } from '../../src/handout/handout';
import { fenced } from '../../src/handout/markdown';
import { builtIn } from '../../src/kmeans/course';
import { contentsOf, kit } from '../classroom/support';
import { temporaryFolder } from '../support';

// If this fails, the function that the lesson borrows belongs in lessons/substitutes/.
test.each(builtIn.lessons)('$id is graded and drawn without any later lesson', async (lesson) => {
  const lessons = builtIn.lessons.slice(0, lesson.number + 1).map(({ id }) => id);
  const { output } = await build({
    input: [`graders/${folderOf(lesson)}/index.ts`, `lessons/${folderOf(lesson)}/figures.ts`],
    external: [/^[a-z@](?!raders|essons|:)/, /\?raw$/],
    plugins: [leaveOut({ ...ownCourse(), handOut: { lessons } })],
    write: false,
  });
  expect(output.flatMap(({ code }) => code.match(/This needs the lesson \w+/g) ?? [])).toEqual([]);
});

test('a preset has its handout', () => {
  expect(handoutFor('two-week')).toMatch(/^# Assignment/);
  expect(handoutFor(undefined)).toBeUndefined();
});

test('a student’s text cannot end its block in the summary', () => {
  expect(fenced('a\n````\n# b')).toBe('`````text\na\n````\n# b\n`````');
});

test.each(['student', 'github', 'gradescope'])('export %s replaces nothing', (target) => {
  const dir = temporaryFolder({ 'a.zip': 'mine', 'b/c.txt': 'mine', d: 'mine' });
  const before = contentsOf(dir);
  for (const out of ['a.zip', 'b', 'd']) {
    const refusal = { status: 2, text: expect.stringContaining('left alone') };
    expect(kit(dir, 'export', target, '--out', out)).toEqual(refusal);
  }
  expect(kit(dir, 'export', target, '--out', 'e', '--config', 'd').status).toBe(2);
  expect(contentsOf(dir)).toEqual(before);
});
