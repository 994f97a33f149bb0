import { findElbow } from '../../../solutions/elbow';

/** How one value of k did. One cluster has no silhouette. */
export interface Trial {
  k: number;
  inertia: number;
  silhouette: number | null;
}

export interface Choice {
  k: number;
  chosenBy: '--k' | 'elbow' | 'silhouette' | 'distinct rows';
  /** Null for a curve with no bend. */
  elbowK: number | null;
  silhouetteK: number | null;
}

/** A table that repeats a few rows this often has those rows as its clusters. */
const MANY_REPEATS = 5;

/** `trials` are for k = 1, 2, … The last has no inertia left if it gave each distinct row a cluster. */
export function chooseK(trials: readonly Trial[], rows: number, given?: number): Choice {
  const curve = trials.map(({ inertia }) => inertia).filter((inertia) => inertia > 0);
  const elbow = curve.length >= 3 ? findElbow(curve) : 1;
  const elbowK = elbow > 1 && elbow < curve.length ? elbow : null;
  const [best] = trials.slice(1).sort((a, b) => b.silhouette! - a.silhouette!);
  const views = { elbowK, silhouetteK: best?.k ?? null };

  if (given !== undefined) return { k: given, chosenBy: '--k', ...views };
  const isAllRepeats = curve.length < trials.length && rows >= MANY_REPEATS * trials.length;
  if (isAllRepeats || !best) return { k: trials.length, chosenBy: 'distinct rows', ...views };
  return { k: elbowK ?? best.k, chosenBy: elbowK ? 'elbow' : 'silhouette', ...views };
}
