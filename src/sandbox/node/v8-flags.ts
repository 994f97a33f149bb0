// Grading runs much code for milliseconds each, so V8's optimiser often costs more than it saves.
// Node refuses to start with a flag that it does not know, so each list names its versions.
const nodeMajor = Number.parseInt(process.versions.node);

export const OPTIMISE_LATER: readonly string[] =
  nodeMajor === 20 ? ['--interrupt-budget=800000'] : [];

/** Checks mix whole numbers with fractions, and each new mix undoes what was inlined for the last. */
const INLINE_LESS: readonly string[] =
  nodeMajor <= 26
    ? [
        '--max-inlined-bytecode-size-cumulative=250',
        '--no-turbo-inline-array-builtins',
        '--no-turbo-loop-peeling',
      ]
    : [];

export const FOR_GRADING: readonly string[] = [...OPTIMISE_LATER, ...INLINE_LESS];

/** A class keeps every core busy, so V8's helper threads would only get in the others' way. */
export const FOR_A_CLASS: readonly string[] = [...FOR_GRADING, '--single-threaded'];
