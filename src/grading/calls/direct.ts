import type { AnyFunction } from './call';
import { perform } from './perform';
import type { Outcome, Session } from './submission';

/** Runs our own code (the reference, a known mistake) in this process, with no limits. */
export function directSession(functions: Readonly<Record<string, AnyFunction>>): Session {
  return {
    kind: 'loaded',
    exports: Object.keys(functions),
    run: async (batch) => JSON.parse(perform(functions[batch.fn], batch)) as Outcome[],
  };
}
