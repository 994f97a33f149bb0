export const SCALINGS = ['auto', 'standard', 'minmax', 'none'] as const;
export type Scaling = (typeof SCALINGS)[number];

export const MAX_K = 200;
/** The elbow and the silhouette are looked for up to this k. */
export const MOST_TRIED = 10;

export interface ClusterOptions {
  /** Names, with commas between them. */
  columns?: string;
  k?: number;
  scale: Scaling;
  truth?: string;
}
