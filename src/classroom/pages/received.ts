import { showTime } from '../../assignment/times';
// The marking page's account of every file that a student sent.
import { counted } from '../../figures/format';
import type { Received } from '../../intake/ledger';
import { html, type Content, type Html } from '../../report/html';
import { listHtml, tableHtml } from './parts';

const nameHtml = ({ path, copy }: Received): Html =>
  copy ? html`<a href="../${copy}"><bdi>${path}</bdi></a>` : html`<bdi>${path}</bdi>`;

/** Links to what may hold answers. */
export const documentsHtml = (received: readonly Received[]): Content =>
  listHtml(received.filter(({ copy, reason }) => copy && !reason).map(nameHtml));

export function receivedHtml(received: readonly Received[], zone?: string): Content {
  const isDated = received.some(({ time, markedLate }) => time ?? markedLate);
  function table(label: string, files: readonly Received[]): Content {
    const head = ['File', 'What became of it', ...(isDated ? ['Sent'] : [])];
    const lines = files.map((file) => {
      const { fate, reason, time, markedLate } = file;
      const sent = time ? showTime(time, zone) : markedLate && 'late';
      return html`<th scope="row">${nameHtml(file)}</th>
        <td class="wraps">${fate === 'kept' ? 'kept to read' : fate}${reason && `: ${reason}`}</td>
        ${isDated && html`<td>${sent}</td>`}`;
    });
    return (
      files.length > 0 &&
      tableHtml(
        label,
        head.map((name) => html`<th>${name}</th>`),
        lines,
      )
    );
  }
  const { used = [], aside = [] } = Object.groupBy(received, ({ fate }) =>
    fate === 'set aside' ? 'aside' : 'used',
  );
  return (
    received.length > 0 &&
    html`<section id="received">
      <h2>Everything that was sent</h2>
      ${table('Files in use', used)}
      ${
        aside.length > 0 &&
        html`<details class="rest" ${aside.length <= 10 && 'open'}>
          <summary>${counted(aside.length, 'file')} set aside</summary>
          ${table('Files set aside', aside)}
        </details>`
      }
    </section>`
  );
}
