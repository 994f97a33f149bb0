export const SAMPLE_LAYOUTS = ['canvas', 'moodle', 'blackboard', 'brightspace', 'folders'] as const;

export type SampleLayout = (typeof SAMPLE_LAYOUTS)[number];
