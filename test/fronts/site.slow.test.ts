import { join } from 'node:path';
import { expect, test } from 'vitest';
import { press, sees, useSite, write } from '../web/site';
import { NEARLY, withCourse } from './other-course';

const site = useSite();

test('the site of another course grades its visible checks, and has nothing of k-means', async () => {
  site.publish('sums/', { course: join(withCourse(), 'course') });
  const page = await site.visitor();
  await page.goto(site.url('', 'sums/'));
  await sees(page, '.lead', 'Hidden checks decide 4 points');
  expect(await page.innerText('body')).not.toMatch(/means|playground/i);

  await page.goto(site.url('lesson/adding', 'sums/'));
  await sees(page, '.reading', 'has no text');
  await write(page, NEARLY);
  await sees(page, '.total', '3 / 7');
  await sees(page, '.done', 'Lesson finished');
  await press(page, 'scratch.ts');
  await press(page, 'Run');
  await sees(page, '.status', 'It ran to the end');
});
