import { Marked, type Token, type Tokens } from 'marked';
import { markedTerminal } from 'marked-terminal';
import { mathsBlocks, mathsText } from '../../common/maths';
import type { Lesson } from '../../course/course';
import { colours, wrap } from '../../terminal/print';
import { markdownOf } from './markdown';

/** Prose is easier to read in a narrower column than verdicts are. */
const MAX_WIDTH = 88;

/** What a page keeps folded away until it is opened, such as a worked answer. */
const FOLDED = /^<details>\s*<summary>(.*?)<\/summary>[^]*?^<\/details>/gm;

/** A lesson's text as lines for a terminal. */
export function lessonLines(lesson: Lesson, terminalWidth: number): string[] {
  const width = Math.min(terminalWidth, MAX_WIDTH);
  const flow = (text: string, lead = ''): string =>
    wrap(text.replace(/\s*\n\s*/g, ' ').trim(), width - lead.length)
      .map((line, i) => (i === 0 ? lead : ' '.repeat(lead.length)) + line)
      .join('\n');

  const marked = new Marked(
    markedTerminal({
      tab: 2,
      emoji: false,
      showSectionPrefix: false,
      firstHeading: colours.bold,
      heading: (text: string) => colours.bold(colours.green(text)),
      paragraph: (text: string) => flow(text),
      codespan: colours.cyan,
      image: (_path: string, _title: string, text: string) => colours.dim(`[Picture: ${text}]`),
      tableOptions: { style: { head: [], border: [], compact: true } },
    }),
    {
      extensions: [mathsBlocks((tex) => `${colours.bold(flow(mathsText(tex), '    '))}\n\n`)],
      renderer: {
        // A table that is too wide for the terminal becomes a paragraph a row.
        table({ header, rows }) {
          const widths = header.map((_, j) =>
            Math.max(...[header, ...rows].map((row) => row[j].text.length)),
          );
          if (widths.reduce((sum, each) => sum + each + 3, 1) <= width) return false;
          const cell = ({ text }: Tokens.TableCell, j: number): string =>
            flow(`${colours.dim(`${header[j].text}:`)} ${text}`, j === 0 ? '  • ' : '    ');
          return `${rows.flatMap((row) => row.map(cell)).join('\n')}\n\n`;
        },
        // The library neither wraps the items of a list nor styles what is inside them.
        list({ items, ordered, start }) {
          const inline = (token: Token): string =>
            'tokens' in token && token.tokens ? this.parser.parseInline(token.tokens) : token.raw;
          const lines = items.map(({ tokens }, i) =>
            flow(tokens.map(inline).join(' '), ordered ? `  ${Number(start) + i}. ` : '  • '),
          );
          return `${lines.join('\n').replaceAll('*#COLON|*', ':')}\n\n`;
        },
      },
    },
  );
  const text = markdownOf(lesson).replace(FOLDED, '$1: add `--browser` to `read` to open it.');
  return marked.parse(text, { async: false }).trimEnd().split('\n');
}
