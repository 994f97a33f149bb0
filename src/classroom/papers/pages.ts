import { plainText } from '../../common/plain-text';
import type { Question } from '../../questions/question';
import { Html, html, prose, type Content } from '../../report/html';
import { GENERATOR } from '../../report/page';
import { formatCsv } from '../../table/write';
import { titleOf, type Student } from '../lists/student';
import { sha256 } from '../run/records';
import { gridSvg } from './grid-svg';
import stylesheet from './papers.css?raw';

export interface Paper {
  student: Student;
  questions: Question[];
}

const KINDS = { trace: 'Trace', bug: 'Planted bug', plot: 'Plot' };

/** On a paper and on its key, to tell that they belong together. It does not depend on the answers. */
const numberOf = ({ questions }: Paper): string =>
  sha256(JSON.stringify(questions.map(({ code, facts, grid }) => [code, facts, grid]))).slice(0, 6);

// prettier-ignore
const documentOf = (title: string, body: Content): string => `${html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${new Html(GENERATOR)}
<title>${title}</title>
<style>${new Html(stylesheet)}</style>
</head>
<body>${body}</body>
</html>
`}`;

function questionHtml(question: Question, index: number): Html {
  const { kind, lead, code, given = [], grid, facts = [], prompt } = question;
  const blank = (label: string): Html => html`<span>${label}</span><span class="blank"></span>`;
  // prettier-ignore
  return html`<section class="${kind}">
<h2>${index + 1}. ${KINDS[kind]}</h2> <p class="lead">${prose(lead)}</p>
${code && html`<ol>${code.map((line) => html`<li>${plainText(line)}</li>`)}</ol>`}
${given.map((text) => html`<p class="given">${prose(text)}</p>`)}
${grid && gridSvg(grid)}
${facts.length > 0 && html`<dl>${facts.map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`)}</dl>`}
<p class="prompt">${prose(prompt)}</p>
<p class="answer">${kind === 'bug' ? [blank('Line'), blank('should be')] : blank('Answer')}</p>
</section>`;
}

/** Always two pages, so that each student has one sheet when they are printed on both sides. */
function paperHtml(title: string, paper: Paper): Html {
  const sections = paper.questions.map(questionHtml);
  const back = sections.splice(Math.max(1, sections.length - 2));
  const name = plainText(titleOf(paper.student));
  // prettier-ignore
  return html`<article>
<header><h1>${name}</h1><span>${title} · paper ${numberOf(paper)}</span></header>
<p>Ten minutes, by hand. The code is printed without its types and comments.${back.length > 0 && ' There is more on page 2.'}</p>
${sections}
</article>
<article>
<header><b>${name}</b><span>page 2</span></header>
${back.length > 0 ? back : html`<p>This page is for your working.</p>`}
</article>`;
}

export const printHtml = (title: string, papers: readonly Paper[]): string =>
  documentOf(
    `${title}: papers`,
    papers.map((paper) => paperHtml(title, paper)),
  );

export function keyHtml(title: string, seed: number, papers: readonly Paper[]): string {
  // prettier-ignore
  const row = ({ kind, facts, prompt, answer, note }: Question, i: number): Html => html`<tr>
<th>${i + 1}. ${KINDS[kind]}</th>
<td>${facts && html`<code>${facts[0][1]}</code><br>`}${prose(prompt)}${note && html`<br><em>${note}</em>`}</td>
<td><code>${plainText(answer)}</code></td>
</tr>`;
  // prettier-ignore
  return documentOf(`${title}: key`, html`<h1>${title}: key</h1>
<p>The seed is ${seed}. For a planted bug, accept any line that does the same as the one given.</p>
${papers.map((paper) => html`<section>
<h2>${plainText(titleOf(paper.student))}</h2> paper ${numberOf(paper)}
<table>${paper.questions.map(row)}</table>
</section>`)}`);
}

export function keyCsv(papers: readonly Paper[]): string {
  const rows = papers.flatMap(({ student: { name, id }, questions }) =>
    questions.map(({ kind, answer, note }, i) => [
      name,
      id,
      i + 1,
      kind,
      note ? `${answer}  // ${note}` : answer,
    ]),
  );
  return formatCsv([['student', 'id', 'question', 'kind', 'answer'], ...rows]);
}
