import { panelsOf, type Drawing } from '../figures/drawing';
import type { Plot } from '../figures/plot';
import type { LessonReport } from '../grading/report';
import { html, prose, type Content, type Html } from './html';
import { scoreHtml, verdictsHtml } from './verdicts';

export interface LessonView {
  number: number;
  title: string;
  report: LessonReport;
  drawings: readonly Drawing[];
}

/** Fills a panel: with part of a PNG, say, or a canvas. `index` counts along `panelsOf(drawing)`. */
export type PanelOf = (plot: Plot, index: number, drawing: Drawing) => Content;

export function drawingHtml(drawing: Drawing, panelOf: PanelOf): Html {
  const { title, message, origin, check } = drawing;
  const { plots, columns } = panelsOf(drawing);
  const panels = plots.map((plot, i) =>
    plot
      ? html`<div class="panel">${panelOf(plot, i, drawing)}</div>`
      : html`<div class="gap"></div>`,
  );
  return html`<figure class="drawing">
    ${!check && html`<figcaption>${title} ${origin && html`<small>Data: ${origin}</small>`}</figcaption>`}
    ${message && html`<p class="missing">${prose(message)}</p>`}
    ${panels.length > 0 && html`<div class="panels" style="--columns: ${columns}">${panels}</div>`}
  </figure>`;
}

/** A lesson's heading, verdicts and figures. */
export function lessonHtml(
  { number, title, report, drawings }: LessonView,
  panelOf: PanelOf,
): Html {
  const drawn = (check?: string): Html[] =>
    drawings.filter((each) => each.check === check).map((each) => drawingHtml(each, panelOf));
  return html`<section class="lesson" id="${report.id}">
    <h2 class="line">
      <span class="title">${number}. ${title} <small>${report.id}.ts</small></span>
      ${scoreHtml(report)}
    </h2>
    ${verdictsHtml(report, ({ id }) => drawn(id))} ${drawn()}
  </section>`;
}
