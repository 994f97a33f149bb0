// For the fronts that are not yet handed a course.
import { lessonOf as lessonIn, type Lesson } from '../course/course';
import { builtIn } from '../kmeans/course';

export { builtIn };
export const course = builtIn.lessons;
export const lessonOf = (id: string): Lesson => lessonIn(builtIn, id);
