/**
 * V8 flags for code that runs for milliseconds, where optimising it early costs more than it saves.
 * Later versions of V8 do not know this one.
 */
export const OPTIMISE_LATER: readonly string[] = process.versions.node.startsWith('20.')
  ? ['--interrupt-budget=800000']
  : [];
