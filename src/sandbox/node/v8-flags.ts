/** A class keeps every core busy, so V8's helper threads would only get in the others' way. */
export const FOR_A_CLASS: readonly string[] = ['--single-threaded'];
