const MAX_KEPT = 64;

/** Remembers recent results: from one grading to the next, most files stay the same. */
export function memo<Args extends string[], T>(work: (...args: Args) => T): (...args: Args) => T {
  const kept = new Map<string, T>();
  return (...args) => {
    const key = args.join('\0');
    if (kept.size > MAX_KEPT) kept.clear();
    if (!kept.has(key)) kept.set(key, work(...args));
    return kept.get(key)!;
  };
}
