import { scoreText } from '../../report/text/failure';
import { titleOf } from '../../report/text/report';
import { colours, linesOf } from '../../terminal/print';
import { shownLessons, summaryOf } from '../show/course-rows';
import type { Page } from './page';
import type { Workbench } from './workbench';

/** In a terminal lower than this, the progress bar makes way for the verdict. */
const LOW = 16;

function progressLine({ course, standings, lesson }: Workbench, width: number): string {
  const cell = width >= 70 ? 3 : 1;
  const cells = [...shownLessons(course, standings)].map(([each, { finished }]) => {
    if (finished) return colours.green('█'.repeat(cell));
    return each === lesson ? colours.yellow('▒'.repeat(cell)) : colours.dim('░'.repeat(cell));
  });
  return `${cells.join('')}  ${summaryOf(course, standings)}`;
}

/** As many keys to a line as fit. Each is a key, a space and what it does. */
function keyLines(keys: readonly string[], width: number): string[] {
  const lines: string[][] = [[]];
  for (const key of keys) {
    if ([...lines.at(-1)!, key].join('  ').length > width) lines.push([]);
    lines.at(-1)!.push(key);
  }
  const paint = (key: string): string =>
    key.replace(/^\S+/, (name) => colours.bold(colours.cyan(name)));
  return lines.map((line) => line.map(paint).join('  '));
}

export interface Frame {
  /** Exactly as many as the screen is high. */
  lines: string[];
  /** The page's first line on the screen, and how many of its lines fit. */
  top: number;
  room: number;
}

/** The whole screen: progress above, keys below, and as much of the page as fits between. */
export function frameOf(bench: Workbench, page: Page, width: number, height: number): Frame {
  const score = bench.verdict && scoreText(bench.verdict.report);
  const text = titleOf(bench.lesson);
  const title = linesOf([{ text, score, tone: 'heading', maxLines: 1 }], width);
  const header = height < LOW ? title : [progressLine(bench, width), '', ...title];
  const keys = keyLines(page.keys, width).slice(0, Math.floor(height / 4));

  const body = page.lines(width);
  const room = Math.max(1, height - header.length - keys.length - 1);
  const wanted = page.follow?.(room) ?? page.top;
  const top = Math.max(0, Math.min(wanted, body.length - room));
  const below = body.length - top - room;
  const more = [top > 0 && `↑ ${top} more`, below > 0 && `↓ ${below} more`].filter(Boolean);
  const rule = (more.length > 0 ? `── ${more.join('  ')} ` : '').padEnd(width, '─');

  const shown = Array.from({ length: room }, (_, i) => body[top + i] ?? '');
  return { lines: [...header, ...shown, colours.dim(rule), ...keys].slice(0, height), top, room };
}
