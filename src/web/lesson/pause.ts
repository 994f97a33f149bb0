/** So long after the last key, typing counts as paused, and a verdict may be shown. */
export const PAUSE_MS = 300;

/** Grading begins earlier, so that the verdict is ready by then. Another key drops it unseen. */
export const HEAD_START_MS = 240;
