import type { Plot } from '../../figures/plot';
import { summaryOf } from '../../figures/summary';
import { Html, html, scriptValue, type Content } from '../../report/html';
import { pageHtml } from '../../report/page';
import { OUTPUTS } from '../publish/outputs';
import stylesheet from './class.css?raw';
import script from './in-page.ts?script';

export const pageScript = `(() => {${script}\n})();`;

/** The instructor's pages share one copy of the script. A student's page carries its own. */
export const PAGE_SCRIPT = `${OUTPUTS.marking}/pages.js`;

export type Canvas = (plot: Plot) => Html;

/** `root` leads from the page to the class's folder. Without it, the page needs no other file. */
export function classPage(title: string, body: (canvas: Canvas) => Content, root?: string): string {
  const plots: Plot[] = [];
  const canvas: Canvas = (plot) =>
    html`<canvas data-plot="${plots.push(plot) - 1}">${summaryOf(plot)}</canvas>`;
  const main = html`<main>${body(canvas)}</main>`;
  const data = new Html(
    `<script type="application/json" id="plots">${scriptValue(plots)}</script>`,
  );
  const own = plots.length > 0 && new Html(`<script>${pageScript}</script>`);
  const code = root === undefined ? own : html`<script src="${root}${PAGE_SCRIPT}"></script>`;
  return pageHtml(title, [main, data, code], new Html(`<style>${stylesheet}</style>`)).markup;
}

export function listHtml(items: readonly Content[], className: string = 'plain'): Content {
  return (
    items.length > 0 &&
    html`<ul class="${className}">
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`
  );
}

/** A wide table scrolls within the page, and so must be within reach of the keyboard. */
export function tableHtml(label: string, head: Content, rows: readonly Content[]): Html {
  return html`<div class="sheet" role="region" aria-label="${label}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
