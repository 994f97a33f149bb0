import { UsageError } from '../common/usage-error.ts';

/** A fault of a course's author. The message names the file and the fix. */
export class CourseError extends UsageError {}
