/** The options of `grade` that name a file, and that a rerun remembers. */
export const INPUT_NAMES = ['config', 'roster', 'worksheet', 'groups', 'times'] as const;

export type InputName = (typeof INPUT_NAMES)[number];
