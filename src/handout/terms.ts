import type { Config } from '../assignment/config';

/** Tells an autograder what to grade. It lies beside `dist/`. */
export const TERMS_FILE = 'terms.json';

export interface Terms {
  config: Config;
  seed: number;
}
