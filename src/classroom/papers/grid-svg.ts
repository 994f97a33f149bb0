import type { Axis, Grid, Spot } from '../../questions/question';
import { html, type Html } from '../../report/html';

const SIDE = 200;
const [LEFT, TOP, RIGHT, BOTTOM] = [42, 12, 14, 36];

const along = ({ ticks }: Axis, value: number): number =>
  Math.round((SIDE * (value - ticks[0])) / (ticks.at(-1)! - ticks[0]));

export function gridSvg({ x, y, dots, isCurve, marks = {} }: Grid): Html {
  const place = (spot: Spot): Spot => [along(x, spot[0]), SIDE - along(y, spot[1])];
  const columns = x.ticks.map((tick) => {
    const at = along(x, tick);
    return html`<path class="rule" d="M${at} 0V${SIDE}" /><text x="${at}" y="${SIDE + 15}"
        >${tick}</text
      >`;
  });
  const rows = y.ticks.map((tick) => {
    const at = SIDE - along(y, tick);
    return html`<path class="rule" d="M0 ${at}H${SIDE}" /><text x="-17" y="${at}">${tick}</text>`;
  });
  const squares = Object.entries(marks).map(
    ([letter, spot]) =>
      html`<g transform="translate(${place(spot).join()})"
        ><path class="mark" d="M-7-7H7V7H-7Z" /><text>${letter}</text></g
      >`,
  );
  // prettier-ignore
  return html`<svg viewBox="${-LEFT} ${-TOP} ${LEFT + SIDE + RIGHT} ${TOP + SIDE + BOTTOM}">
${columns}${rows}
<text x="${SIDE / 2}" y="${SIDE + 29}">${x.name}</text>
<text transform="translate(-35,${SIDE / 2}) rotate(-90)">${y.name}</text>
${isCurve && html`<polyline points="${dots.map(place).join(' ')}"/>`}
${dots.map(place).map(([cx, cy]) => html`<circle cx="${cx}" cy="${cy}" r="4"/>`)}
${squares}
</svg>`;
}
