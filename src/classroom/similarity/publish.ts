// What `grade` writes about similarity: a section of the class page, a page a pair, and a table.
import { html, type Content, type Html } from '../../report/html';
import { formatCsv } from '../../table/write';
import { titleOf, type Student } from '../lists/student';
import { tableHtml } from '../pages/parts';
import { studentLink } from '../pages/teaching';
import type { Outbox } from '../publish/outbox';
import { OUTPUTS } from '../publish/outputs';
import { fileStem } from '../run/records';
import type { Comparison, Evidence } from './comparison';
import { unreadText } from './findings';
import { fileText, isNotable, wholePercent, type Likeness } from './likeness';
import { CAUTION, MOST_PASSAGES, pairPage } from './pair-page';
import type { Code } from './passages';
import { passagesIn, sideBySide, type Located } from './side-by-side';

/** Of pairs, and again of students near the reference. The table has everyone. */
const MOST_PAGES = 50;
const TABLE = `${OUTPUTS.similarity}/students.csv`;

/** Without `b`, the other side is the reference. */
type Case = Likeness & { a: Student; b?: Student };

const pathOf = ({ a, b }: Case): string =>
  `${OUTPUTS.similarity}/${fileStem(a.id)}${b ? `+${fileStem(b.id)}` : ''}.html`;

function tableCsv({ authors, nearest }: Evidence<Student>, hasReference: boolean): string {
  const cells = (likeness?: Likeness): string[] =>
    likeness
      ? [wholePercent(likeness.whole.share), fileText(likeness), isNotable(likeness) ? 'yes' : 'no']
      : ['', '', ''];
  const head = (of: string): string[] => [`${of}_share`, `${of}_file`, `${of}_listed`];
  const rows = authors.map((author) => {
    const { who, reference, unread } = author;
    const pair = nearest.get(author);
    const near = [pair?.b.who.name, pair?.b.who.id, ...cells(pair)];
    const known = hasReference ? reference : undefined;
    return [who.name, who.id, ...near, ...cells(known), unreadText(unread)];
  });
  const names = ['student', 'id', 'nearest', 'nearest_id', ...head('nearest')];
  return formatCsv([[...names, ...head('reference'), 'not_compared'], ...rows]);
}

function casesHtml(label: string, cases: readonly Case[], none: string): Content {
  if (cases.length === 0) return html`<p>${none}</p>`;
  const hasFiles = cases.some(fileText);
  const head = html`<th>Student</th>
    <th class="number">Share</th>
    <th>Close to</th>
    ${hasFiles && html`<th>Closest file</th>`}
    <th>Open</th>`;
  const lines = cases.slice(0, MOST_PAGES).map(
    (each) =>
      html`<th scope="row">${studentLink(each.a, '#code')}</th>
        <td class="number">${wholePercent(each.whole.share)}</td>
        <td>${each.b ? studentLink(each.b, '#code') : 'the reference'}</td>
        ${hasFiles && html`<td>${fileText(each)}</td>`}
        <td><a href="${pathOf(each)}">side by side</a></td>`,
  );
  const more = cases.length - lines.length;
  return [tableHtml(label, head, lines), more > 0 && html`<p>students.csv has ${more} more.</p>`];
}

function referenceHtml({ authors }: Evidence<Student>, cases: readonly Case[]): Content {
  const shares = authors.map(({ reference }) => reference.whole.share).sort((a, b) => a - b);
  const median = wholePercent(shares[shares.length >> 1]);
  return [
    html`<h3>Close to the published reference <small>the class’s median is ${median}</small></h3>`,
    casesHtml('Close to the reference', cases, 'Nobody stands out.'),
  ];
}

function unreadHtml({ authors }: Evidence<Student>): Content {
  const lines = authors
    .filter(({ unread }) => unread.length > 0)
    .map(
      ({ who, unread }) =>
        html`<th scope="row">${studentLink(who, '#code')}</th>
          <td>${unreadText(unread)}</td>`,
    );
  const head = html`<th>Student</th>
    <th>Files</th>`;
  return lines.length > 0 && [html`<h3>Not compared</h3>`, tableHtml('Not compared', head, lines)];
}

/** Writes the pages, reading the code of two students at a time, and gives the class page's part. */
export async function publishSimilarity(
  comparison: Comparison<Student>,
  codeOf: (student: Student) => Code,
  outbox: Outbox,
): Promise<Html | undefined> {
  const evidence = comparison.evidence();
  const { authors, counts } = evidence;
  if (authors.length === 0) return undefined;
  const { reference, given } = comparison.kit;
  const hasReference = reference.length > 0;
  const pairs = evidence.pairs.map((pair): Case => ({ ...pair, a: pair.a.who, b: pair.b.who }));
  const followers = evidence.followers.map((each): Case => ({ ...each.reference, a: each.who }));

  const read = (student?: Student): Located[] =>
    (student ? comparison.parse(codeOf(student)).files : reference).flatMap(passagesIn);
  const isOwn = (hash: number): boolean => !given.has(hash);
  const shown = [pairs, followers].flatMap((cases) => cases.slice(0, MOST_PAGES));
  // One student may be the other side of every page, and is then read only once.
  for (const [b, cases] of Map.groupBy(shown, (each) => each.b)) {
    const theirs = read(b);
    for (const each of cases) {
      const page = pairPage({
        names: [titleOf(each.a), b ? titleOf(b) : 'the reference'],
        likeness: each,
        isReference: !b,
        excerpts: sideBySide(read(each.a), theirs, b ? counts : isOwn, MOST_PASSAGES),
      });
      await outbox.write(pathOf(each), page);
    }
  }
  await outbox.write(TABLE, tableCsv(evidence, hasReference));

  return html`<section id="similarity">
    <h2>Similarity</h2>
    <p class="muted">
      ${CAUTION} <a href="${TABLE}">students.csv</a> has every student’s nearest match.
    </p>
    <h3>Close to another student</h3>
    ${casesHtml('Close to another student', pairs, 'No pair stands out.')}
    ${hasReference && referenceHtml(evidence, followers)} ${unreadHtml(evidence)}
  </section>`;
}
