import { join } from 'node:path';
import { Marked } from 'marked';
import { KIT_FOLDER } from '../../common/kit';
import { mathsBlocks, mathsHtml } from '../../common/maths';
import { writeWhole } from '../../common/new-file';
import type { Course, Lesson } from '../../course/course';
import { pictureOf } from '../../course/lesson-files';
import { Html, html } from '../../report/html';
import { pageHtml } from '../../report/page';
import { titleOf } from '../../report/text/report';
import { markdownOf } from './markdown';
import stylesheet from './page.css?raw';

const dataUrl = (type: string, content: string | Buffer): string =>
  `data:${type};base64,${Buffer.from(content).toString('base64')}`;

/** Writes a lesson's text as one page that holds its pictures, and gives the page's path. */
export async function writeLessonPage(
  course: Course,
  folder: string,
  lesson: Lesson,
): Promise<string> {
  const marked = new Marked({
    extensions: [mathsBlocks(mathsHtml)],
    walkTokens(token) {
      if (token.type !== 'image') return;
      // The name at the end lets a script find the picture.
      token.href = `${dataUrl('image/png', pictureOf(lesson, token.href))}#${token.href}`;
    },
  });
  const text = new Html(marked.parse(markdownOf(lesson), { async: false }));
  const style = new Html(`<style>${stylesheet}</style>`);
  const code = await course.subject?.lessonScript?.();
  const script =
    code && html`<script type="module" src="${dataUrl('text/javascript', code)}"></script>`;
  const body = html`<main data-lesson="${lesson.id}">${text}</main>
    ${script}`;
  const path = join(folder, KIT_FOLDER, 'lessons', `${lesson.id}.html`);
  writeWhole(path, pageHtml(titleOf(lesson), body, style).markup);
  return path;
}
