import type { Trace } from '../explain/trace/table';
import { html, type Html } from './html';

export function traceHtml({ function: name, file, columns, rows }: Trace): Html {
  const rowHtml = (row: string[] | string): Html =>
    typeof row === 'string'
      ? html`<td class="left-out" colspan="${columns.length}">${row}</td>`
      : html`<th scope="row">${row[0]}</th>
          ${row.slice(1).map((cell) => html`<td>${cell}</td>`)}`;
  return html`<div class="trace" tabindex="0">
    <table>
      <caption>
        Your variables in
        <code>${name}</code>
        (${file}), during that call
      </caption>
      <tr>
        ${columns.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
      ${rows.map(
        (row) =>
          html`<tr>
            ${rowHtml(row)}
          </tr>`,
      )}
    </table>
  </div>`;
}
