import { Marked, type RendererObject, type Tokens } from 'marked';
import { mathsBlocks, mathsHtml } from '../../common/maths';
import { html } from '../../report/html';
import type { LessonText } from '../content';
import { lessonForBrowser } from './wording';

/** Takes a picture of the lesson into the site. Gives its address there, and its bytes. */
export type AddPicture = (file: string) => { address: string; png: Buffer };

/** What may be wider than a phone scrolls, and so must be within reach of the keyboard. */
const scrolling = (kind: string, markup: string): string =>
  `<div class="scrolls ${kind}" tabindex="0">${markup}</div>`;

const pictures = (addPicture: AddPicture): RendererObject => ({
  image({ href, text }) {
    const { address, png } = addPicture(href);
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    // A row of charts is too small on a phone, so it opens by itself.
    // prettier-ignore
    return html`<a href="${address}" target="_blank"><img class="${width < 1000 && 'single'}" src="${address}" alt="${text}" width="${width}" height="${height}" loading="lazy"></a>`.markup;
  },
});

function renderer(parts: RendererObject): Marked {
  return new Marked({
    extensions: [mathsBlocks((tex) => scrolling('formula', mathsHtml(tex)))],
    renderer: {
      ...parts,
      // The site holds no other page of the kit's to link to.
      link({ href, tokens }) {
        return /^https?:/.test(href) ? false : this.parser.parseInline(tokens);
      },
    },
    hooks: {
      postprocess: (markup) =>
        markup
          .replace(/<(table|pre)>[^]*?<\/\1>/g, (block, tag) => scrolling(tag, block))
          .replaceAll('<th></th>', '<td></td>'),
    },
  });
}

/** A lesson's README as HTML, so that the browser needs no Markdown or TeX library. */
export function lessonText(readme: string, addPicture: AddPicture): LessonText {
  const marked = renderer(pictures(addPicture));
  const text = lessonForBrowser(readme.replaceAll('\r\n', '\n')).replace(/^# .*/, '');
  const [lesson, challenge = ''] = text.split(/^(?=## Challenge)/m);
  const [theory, practice = ''] = lesson.split(/^(?=## Your task)/m);
  const script = marked
    .lexer(challenge)
    .find((token): token is Tokens.Code => token.type === 'code' && token.lang === 'ts');
  const render = (markdown: string): string => marked.parse(markdown, { async: false });
  return {
    theory: render(theory),
    practice: render(practice),
    challenge: render(challenge),
    script: script && `${script.text}\n`,
  };
}

/** A handout as HTML. Its pictures and markup stay text. */
export function handoutHtml(markdown: string): string {
  const asText = ({ text }: { text: string }): string => html`${text}`.markup;
  const marked = renderer({ image: asText, html: asText });
  return marked.parse(markdown.replace(/^# /, '## '), { async: false });
}
