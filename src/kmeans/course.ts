import source from 'virtual:course';
import type { Course } from '../course/course';
import { courseFrom } from '../course/source';

/** The course that this kit was built with: k-means, or the one that an instructor exported. */
export const builtIn: Course = courseFrom(source);
