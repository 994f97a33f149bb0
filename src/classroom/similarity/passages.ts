import { WinnowFilter, type Fingerprint } from '@dodona/dolos-core';
import { syntaxOf, TooComplex } from './syntax';
import { tokensOf, type Token } from './tokens';

/** Tokens in a fingerprint: about two lines of code. */
const RUN = 12;
/** One of every so many runs in a row is kept, so any shared stretch of 15 tokens is noticed. */
const WINDOW = 4;
/** For one student. All twelve lessons with their comments come to about 60,000. */
export const MOST_CHARACTERS = 200_000;

/** Source text by path. */
export type Code = Readonly<Record<string, string>>;

/** A function or another top-level statement. No fingerprint spans two, so their order is nothing. */
export interface Passage {
  start: number;
  end: number;
  tokens: Token[];
}

export interface ParsedFile {
  name: string;
  text: string;
  /** Without its types, but line for line. Passages and tokens point into it. */
  code: string;
  passages: Passage[];
}

export interface Unread {
  name: string;
  why: 'not valid code' | 'nested too deeply' | 'too much code';
}

function parseFile(name: string, text: string): ParsedFile | Unread {
  try {
    const { code, program } = syntaxOf(text);
    const passages = program.body.map((node) => {
      return { start: node.start, end: node.end, tokens: tokensOf(node) };
    });
    return { name, text, code, passages };
  } catch (error) {
    const isDeep = error instanceof TooComplex || error instanceof RangeError;
    return { name, why: isDeep ? 'nested too deeply' : 'not valid code' };
  }
}

/** Parses the files in their order, each if it still fits within `MOST_CHARACTERS`. */
export function parseCode(code: Code): { files: ParsedFile[]; unread: Unread[] } {
  const [files, unread]: [ParsedFile[], Unread[]] = [[], []];
  let room = MOST_CHARACTERS;
  for (const [name, text] of Object.entries(code)) {
    if (text.length > room) {
      unread.push({ name, why: 'too much code' });
      continue;
    }
    room -= text.length;
    const file = parseFile(name, text);
    if ('why' in file) unread.push(file);
    else files.push(file);
  }
  return { files, unread };
}

export const printsOf = ({ tokens }: Passage, window: number = WINDOW): Fingerprint[] =>
  tokens.length < RUN
    ? []
    : new WinnowFilter(RUN, window).fingerprints(tokens.map(({ text }) => text));

export const hashesIn = ({ passages }: ParsedFile, window?: number): number[] =>
  passages.flatMap((passage) => printsOf(passage, window).map(({ hash }) => hash));

/** The hash of every run, with none thinned out. */
export const everyHash = (files: readonly ParsedFile[]): Set<number> =>
  new Set(files.flatMap((file) => hashesIn(file, 1)));
