/** Wrong usage or unreadable input: its message is shown alone, and the exit status is 2. */
export class UsageError extends Error {}
