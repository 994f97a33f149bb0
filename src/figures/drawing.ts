import type { Plot } from './plot';

/** One picture as it came out for one student. Plain JSON. */
export interface Drawing {
  id: string;
  title: string;
  /** Of the student's answers. Empty when `message` says why there are none. */
  plots: Plot[];
  message?: string;
  /** Of the reference's answers. Empty unless the figure shows a function that failed a check, and differs. */
  reference: Plot[];
  /** Where the data comes from, if a real file can take the place of generated data. */
  origin?: string;
  /** Set when this is no figure of the lesson, but the counterexample of the check with this id. */
  check?: string;
}

export interface Panels {
  /** Row by row. A gap keeps the student's plots on the left, and the reference's on the right. */
  plots: (Plot | undefined)[];
  columns: number;
}

/** Threes go in one row. Otherwise two columns keep the text readable when a page shrinks them. */
export const columnsFor = (count: number): number => (count % 3 === 0 ? 3 : Math.min(count, 2));

export function panelsOf({ plots, reference }: Drawing): Panels {
  const whose = (owner: string, plot?: Plot): Plot | undefined =>
    plot && { ...plot, title: `${owner} · ${plot.title}` };
  if (reference.length === 0) return { plots, columns: columnsFor(plots.length) };
  if (plots.length === 0) {
    const alone = reference.map((plot) => whose('Reference', plot));
    return { plots: alone, columns: columnsFor(alone.length) };
  }
  const rows = Array.from({ length: Math.max(plots.length, reference.length) }, (_, i) => [
    whose('Yours', plots[i]),
    whose('Reference', reference[i]),
  ]);
  return { plots: rows.flat(), columns: 2 };
}
