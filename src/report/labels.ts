import type { CheckReport } from '../grading/report';

/** What to call a counterexample's two values. A check on the arguments shows those instead. */
export const labelsOf = ({ id }: CheckReport): [string, string] =>
  id.endsWith('-arguments') ? ['before', 'after'] : ['expected', 'returned'];
