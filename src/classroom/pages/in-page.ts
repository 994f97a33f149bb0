// Runs in the browser, in the class's pages: draws the charts and sorts the table.
import { showPlot } from '../../figures/mount';
import type { Plot } from '../../figures/plot';
import { dark, light } from '../../figures/theme';

const plots: Plot[] = JSON.parse(document.querySelector('#plots')?.textContent ?? '[]');
const darkness = matchMedia('(prefers-color-scheme: dark)');

function drawCharts(): void {
  for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-plot]')) {
    const plot = plots[Number(canvas.dataset.plot)];
    // One at a time, so that the page can be read meanwhile.
    setTimeout(() => showPlot(canvas, plot, darkness.matches ? dark : light));
  }
}

const collator = new Intl.Collator(undefined, { numeric: true });

function sortBy(header: HTMLTableCellElement): void {
  const { tHead, tBodies } = header.closest('table')!;
  const isDown = header.ariaSort === 'ascending';
  for (const other of tHead!.rows[0].cells) other.ariaSort = null;
  header.ariaSort = isDown ? 'descending' : 'ascending';
  const text = (row: HTMLTableRowElement): string =>
    row.cells[header.cellIndex].textContent!.trim();
  const number = (row: HTMLTableRowElement): number => Number(text(row) || -1);
  const rows = [...tBodies[0].rows].sort((a, b) => {
    const order = header.matches('.number')
      ? number(a) - number(b)
      : collator.compare(text(a), text(b));
    return isDown ? -order : order;
  });
  tBodies[0].append(...rows);
}

drawCharts();
darkness.addEventListener('change', drawCharts);
for (const button of document.querySelectorAll('th > button')) {
  button.addEventListener('click', () => sortBy(button.closest('th')!));
}
