// What became of each file that a student sent.
import type { Arrival, Entry } from './entry';

export interface Received extends Arrival {
  path: string;
  /** A file that is `kept` is for a person to read. */
  fate: 'graded' | 'kept' | 'set aside';
  /** Why it was not graded. */
  reason?: string;
  /** Where the copy of a kept file is, within the class's folder. */
  copy?: string;
  /** Set on the file that was taken as answers.md. */
  isAnswers?: true;
}

export interface Ledger {
  fates: Map<Entry, Received>;
  /** What was refused, unreadable or ambiguous: someone should look. */
  problems: string[];
}

export const newLedger = (): Ledger => ({ fates: new Map(), problems: [] });

/** The first fate that a file is given stands. */
export function settle(
  { fates }: Ledger,
  entry: Entry,
  fate: Received['fate'],
  reason?: string,
): void {
  const { path, time, markedLate } = entry;
  if (!fates.has(entry)) fates.set(entry, { path, fate, reason, time, markedLate });
}

export const refusal = (path: string, why: string): string => `${path} was refused: ${why}.`;

/** Sets aside what could be work, and so needs a look. */
export function refuse(ledger: Ledger, entry: Entry, why: string): void {
  settle(ledger, entry, 'set aside', why);
  ledger.problems.push(refusal(entry.path, why));
}
