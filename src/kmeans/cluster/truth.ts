import { munkres } from 'munkres';
import { adjustedRandIndex, confusionTable } from '../../../solutions/iris';
import { TableError, quoted } from '../../table/table';

export interface Classes {
  /** As each is first spelt in the file. */
  names: string[];
  /** For each point an index into `names`, or -1 where its class is not known. */
  codes: number[];
}

export interface Agreement {
  /** How many rows have a known class. The two scores count only those. */
  scored: number;
  accuracy: number;
  ari: number;
  /** For each cluster, its commonest class and how many of its rows have it. */
  commonest: ({ name: string; count: number } | null)[];
}

const MAX_CLASSES = 1000;
/** Narrower than for numbers: "none" and "-" can well be classes. */
const UNKNOWN = /^(|na|n\/a|#n\/a|nan|null|\?)$/;

/** Spaces, case, a full stop and the way an accent is encoded make no new class. */
export function classesOf({ column, cells }: { column: string; cells: string[] }): Classes {
  const names: string[] = [];
  const known = new Map<string, number>();
  const codes = cells.map((cell) => {
    const key = cell
      .normalize('NFKC')
      .trim()
      .toLowerCase()
      .replace(/(?<=\p{L})\.$/u, '');
    if (UNKNOWN.test(key)) return -1;
    if (!known.has(key)) known.set(key, names.push(cell.normalize().trim()) - 1);
    return known.get(key)!;
  });
  if (names.length > 0 && names.length <= MAX_CLASSES) return { names, codes };
  const found = names.length === 0 ? 'is empty' : `has more than ${MAX_CLASSES} different values`;
  throw new TableError(`--truth needs a column of known classes, but ${quoted(column)} ${found}.`);
}

export function agreementOf(
  all: readonly number[],
  k: number,
  { names, codes }: Classes,
): Agreement {
  const labels = all.filter((_, i) => codes[i] >= 0);
  const truth = codes.filter((code) => code >= 0);
  const counts = confusionTable(labels, truth);
  // The lesson's `matchedAccuracy` tries every pairing, which is too many for a dozen classes.
  const pairs = munkres(counts.map((row) => row.map((count) => -count)));
  const right = pairs.reduce((total, [cluster, code]) => total + counts[cluster][code], 0);

  const present = [...new Set(labels)].sort((a, b) => a - b);
  const commonest = Array.from({ length: k }, (_, label) => {
    const row = counts[present.indexOf(label)];
    if (!row) return null;
    const count = Math.max(...row);
    return { name: names[row.indexOf(count)], count };
  });
  const scored = labels.length;
  return { scored, accuracy: right / scored, ari: adjustedRandIndex(labels, truth), commonest };
}
