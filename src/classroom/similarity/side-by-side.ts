import { linesIn } from '../../common/lines';
import { printsOf, type ParsedFile } from './passages';

/** A passage as its author wrote it. */
export interface Excerpt {
  file: string;
  firstLine: number;
  lines: { text: string; isShared: boolean }[];
}

export interface Located {
  hashes: Set<number>;
  /** With the lines marked that are mostly covered by those fingerprints. */
  excerpt(shared: ReadonlySet<number>): Excerpt;
}

/** A longer line may hold many functions, so only the one that matches is shown. */
const LONG_LINE = 200;

function lineFinder(code: string): (at: number) => number {
  const lineAt = new Int32Array(code.length + 1);
  for (let i = 0; i < code.length; i++) lineAt[i + 1] = lineAt[i] + Number(code[i] === '\n');
  return (at) => lineAt[at];
}

export function passagesIn({ name: file, text, code, passages }: ParsedFile): Located[] {
  const [written, lineOf] = [linesIn(text), lineFinder(code)];
  const printed = passages.map((passage) => ({ ...passage, prints: printsOf(passage) }));
  return printed.map(({ start, end, tokens, prints }) => ({
    hashes: new Set(prints.map(({ hash }) => hash)),
    excerpt(shared) {
      const covered = new Uint8Array(tokens.length);
      for (const { hash, start: from, stop } of prints) {
        if (shared.has(hash)) covered.fill(1, from, stop + 1);
      }
      const first = lineOf(start);
      const isMinified = first === lineOf(end) && written[first].length > LONG_LINE;
      const own = isMinified ? [code.slice(start, end)] : written.slice(first, lineOf(end) + 1);
      const votes = new Int32Array(own.length);
      tokens.forEach(({ at }, i) => (votes[lineOf(at) - first] += covered[i] ? 1 : -1));
      const lines = own.map((line, i) => ({ text: line, isShared: votes[i] > 0 }));
      return { file, firstLine: first + 1, lines };
    },
  }));
}

/** One fingerprint in common is chance. */
const FEWEST_SHARED = 2;

/** Passages of `ours`, each beside the one of `theirs` that shares most with it, wherever that is. */
export function sideBySide(
  ours: readonly Located[],
  theirs: readonly Located[],
  counts: (hash: number) => boolean,
  most: number,
): [Excerpt, Excerpt][] {
  // The first few will do, and a file that repeats itself then costs no more than another.
  const owners = new Map<number, Located[]>();
  for (const passage of theirs) {
    for (const hash of passage.hashes) {
      owners.set(hash, [...(owners.get(hash) ?? []), passage].slice(0, 8));
    }
  }
  const matches = ours.flatMap((passage) => {
    const sharedWith = new Map<Located, Set<number>>();
    for (const hash of [...passage.hashes].filter(counts)) {
      for (const other of owners.get(hash) ?? []) {
        sharedWith.set(other, (sharedWith.get(other) ?? new Set<number>()).add(hash));
      }
    }
    const [other, shared] = [...sharedWith].sort(([, a], [, b]) => b.size - a.size)[0] ?? [];
    return shared?.size >= FEWEST_SHARED ? [{ passage, other, shared }] : [];
  });
  return matches
    .sort((a, b) => b.shared.size - a.shared.size)
    .slice(0, most)
    .map(({ passage, other, shared }) => [passage.excerpt(shared), other.excerpt(shared)]);
}
