import { plainText } from '../../common/plain-text';

export type Tone = 'plain' | 'heading' | 'quiet' | 'good' | 'bad' | 'advice' | 'code';

/** One line of output before it meets a width or a colour. Its text may be a user's. */
export interface Row {
  text: string;
  tone?: Tone;
  /** Stands before the text: an indent, a mark or a label. Wrapped lines start after it. */
  lead?: string;
  /** Stands at the right edge. */
  score?: string;
  /** A terminal cuts the text after this many lines. Default: never. */
  maxLines?: number;
  /** Follows the text if it was cut. */
  whenCut?: string;
}

export const BLANK: Row = { text: '' };

/** The blocks that hold anything, with a blank row between them. */
export function spaced(...blocks: readonly Row[][]): Row[] {
  return blocks
    .filter((rows) => rows.length > 0)
    .flatMap((rows, i) => (i > 0 ? [BLANK, ...rows] : rows));
}

/** Uncut and uncoloured, for a log, a page or another program. */
export function rowsText(rows: readonly Row[]): string {
  const line = ({ lead = '', text, score }: Row): string =>
    lead + text.replaceAll('\n', `\n${' '.repeat(lead.length)}`) + (score ? `  ${score}` : '');
  return plainText(rows.map(line).join('\n'));
}
