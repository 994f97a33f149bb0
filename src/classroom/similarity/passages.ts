import { WinnowFilter, type Fingerprint } from '@dodona/dolos-core';
import { parse } from 'acorn';
import { transform } from 'sucrase';
import { linesIn } from '../../common/lines';
import { MAX_FILE_CHARACTERS } from '../../sandbox/sandbox';
import { tokensOf, type Token } from './tokens';

/** Tokens in a fingerprint: about two lines of code. */
const RUN = 12;
/** One of every so many runs in a row is kept, so any shared stretch of 15 tokens is noticed. */
const WINDOW = 4;

/** A function or another top-level statement. No fingerprint spans two, so their order is nothing. */
export interface Passage {
  start: number;
  end: number;
  tokens: Token[];
  prints: Fingerprint[];
}

export interface ParsedFile {
  /** Without its types, but line for line. Passages and tokens point into it. */
  code: string;
  passages: Passage[];
}

/** Undefined for a file that is not valid code. With a `window` of 1, every run is a fingerprint. */
export function parseFile(text: string, window: number = WINDOW): ParsedFile | undefined {
  if (text.length > MAX_FILE_CHARACTERS) return undefined;
  const filter = new WinnowFilter(RUN, window);
  try {
    const { code } = transform(linesIn(text).join('\n'), {
      transforms: ['typescript'],
      disableESTransforms: true,
    });
    const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
    const passages = body.map((node): Passage => {
      const tokens = tokensOf(node);
      const prints = filter.fingerprints(tokens.map((token) => token.text));
      return { start: node.start, end: node.end, tokens, prints };
    });
    return { code, passages };
  } catch {
    return undefined;
  }
}

export const hashesIn = ({ passages }: ParsedFile): number[] =>
  passages.flatMap(({ prints }) => prints.map(({ hash }) => hash));
