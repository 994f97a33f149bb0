import { Html, html } from '../../report/html';
import { classPage } from '../pages/parts';
import { OUTPUTS } from '../publish/outputs';
import { fileText, wholePercent, type Likeness } from './likeness';
import stylesheet from './pair.css?raw';
import type { Excerpt } from './side-by-side';

export const MOST_PASSAGES = 60;
const MOST_LINES = 200;
const MOST_CHARACTERS = 500;

export const CAUTION =
  'This is evidence, and changes no score. Short functions often come out alike in honest work, so read the code before you conclude anything.';

function excerptHtml(author: string, { file, firstLine, lines }: Excerpt): Html {
  const items = lines.slice(0, MOST_LINES).map(({ text, isShared }) => {
    const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)} …` : text;
    // prettier-ignore
    return html`<li>${isShared ? html`<mark>${shown}</mark>` : shown}</li>`;
  });
  const rest = lines.length > MOST_LINES && `, the first ${MOST_LINES} lines of ${lines.length}`;
  // prettier-ignore
  return html`<figure><figcaption><strong><bdi>${author}</bdi></strong> <code>${file}</code>${rest}</figcaption><ol start="${firstLine}">${items}</ol></figure>`;
}

export interface Sides {
  names: [left: string, right: string];
  likeness: Likeness;
  /** Then the second is the reference, and the share is of that. */
  isReference: boolean;
  excerpts: [Excerpt, Excerpt][];
}

export function pairPage({ names: [left, right], likeness, isReference, excerpts }: Sides): string {
  const file = fileText(likeness);
  const [found, discounted] = isReference
    ? ['the reference is in this student’s code', 'Starter code does not count.']
    : [
        'the first’s code is in the second’s',
        'Starter code, the reference and what most of the class wrote do not count.',
      ];
  return classPage(`${left} and ${right}`, () => [
    new Html(`<style>${stylesheet}</style>`),
    html`<nav class="line"><a href="../${OUTPUTS.index}#similarity">The class</a></nav>
      <header>
        <h1><bdi>${left}</bdi> and <bdi>${right}</bdi></h1>
        <p>
          ${wholePercent(likeness.whole.share)} of ${found}${file && `, and ${file}`}.
          <mark>Marked lines</mark> are the same but for names, types, comments and layout.
          ${discounted} The longest matches come first.
        </p>
        <p class="muted">${CAUTION}</p>
      </header>`,
    excerpts.map(
      ([a, b]) => html`<div class="pair">${excerptHtml(left, a)}${excerptHtml(right, b)}</div>`,
    ),
  ]);
}
