import type { Classroom } from '../run/records';
import type { Finding } from '../similarity/findings';
import type { Change } from './history';
import type { Row } from './row';

/** The outcome of a run, for the class page and the terminal. */
export interface Published {
  classroom: Classroom;
  rows: Row[];
  /** Since the last run. */
  changes: Change[];
  findings: Finding[];
  notices: string[];
  /** The files to upload or to keep, each with what it is for. */
  files: [name: string, purpose: string][];
}
