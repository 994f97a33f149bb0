import { createContext, Script } from 'node:vm';
import { WinnowFilter, type Fingerprint } from '@dodona/dolos-core';
import { Parser } from 'acorn';
import { linesIn } from '../../common/lines';
import { stripTypes } from '../../sandbox/strip-types';
import { tokensOf, type Token } from './tokens';

/** Tokens in a fingerprint: about two lines of code. */
const RUN = 12;
/** One of every so many runs in a row is kept, so any shared stretch of 15 tokens is noticed. */
const WINDOW = 4;
/** For one student. All twelve lessons with their comments come to about 60,000. */
export const MOST_CHARACTERS = 200_000;
/** Even a short file can take the parser as long as one of this length. */
const LEAST_CHARGED = 2_000;
/** For one student, who usually needs about ten. It ends the slow cases that no count foresees. */
const MOST_MS = 1600;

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
  why: 'not valid code' | 'nested too deeply' | 'too much code' | 'too slow to read';
}

/** Acorn would compare each declared name, and each named group, with all before it. */
class LenientParser extends Parser {
  declareName(): void {}
  validateRegExpPattern(): void {}
}

function parseFile(name: string, text: string): ParsedFile | Unread {
  try {
    const code = stripTypes(linesIn(text).join('\n'));
    const { body } = LenientParser.parse(code, {
      ecmaVersion: 'latest',
      allowImportExportEverywhere: true,
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
    });
    const passages = body.map((node) => {
      return { start: node.start, end: node.end, tokens: tokensOf(node) };
    });
    return { name, text, code, passages };
  } catch (error) {
    return { name, why: error instanceof RangeError ? 'nested too deeply' : 'not valid code' };
  }
}

const [context, callJob] = [createContext(), new Script('job()')];

/** Node can stop a script that is running, with all that it has called. */
function parseWithin(ms: number, name: string, text: string): ParsedFile | Unread {
  context.job = () => parseFile(name, text);
  try {
    return callJob.runInContext(context, { timeout: ms });
  } catch {
    return { name, why: 'too slow to read' };
  }
}

/** Parses the files in their order, each if it still fits within `MOST_CHARACTERS`. */
export function parseCode(
  code: Code,
  mostMs: number = MOST_MS,
): { files: ParsedFile[]; unread: Unread[] } {
  const [files, unread]: [ParsedFile[], Unread[]] = [[], []];
  let room = MOST_CHARACTERS;
  const deadline = performance.now() + mostMs;
  for (const [name, text] of Object.entries(code)) {
    const charge = Math.max(text.length, LEAST_CHARGED);
    if (charge > room) {
      unread.push({ name, why: 'too much code' });
      continue;
    }
    room -= charge;
    // Half of what is left, so that one slow file does not cost the others their turn.
    const file = parseWithin(
      Math.max(1, Math.ceil((deadline - performance.now()) / 2)),
      name,
      text,
    );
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
