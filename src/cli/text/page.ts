import { join } from 'node:path';
import { Marked } from 'marked';
import { KIT_FOLDER } from '../../common/kit';
import { mathsBlocks, mathsHtml } from '../../common/maths';
import { writeWhole } from '../../common/new-file';
import type { Lesson } from '../../course/course';
import { pictureOf } from '../../course/lesson-files';
import { Html, html } from '../../report/html';
import { pageHtml } from '../../report/page';
import { titleOf } from '../../report/text/report';
import { markdownOf } from './markdown';
import stylesheet from './page.css?raw';

/** Writes a lesson's text as one page that holds its pictures, and gives the page's path. */
export function writeLessonPage(folder: string, lesson: Lesson): string {
  const marked = new Marked({
    extensions: [mathsBlocks(mathsHtml)],
    walkTokens(token) {
      if (token.type !== 'image') return;
      token.href = `data:image/png;base64,${pictureOf(lesson, token.href).toString('base64')}`;
    },
  });
  const text = new Html(marked.parse(markdownOf(lesson), { async: false }));
  const style = new Html(`<style>${stylesheet}</style>`);
  const path = join(folder, KIT_FOLDER, 'lessons', `${lesson.id}.html`);
  writeWhole(path, pageHtml(titleOf(lesson), html`<main>${text}</main>`, style).markup);
  return path;
}
