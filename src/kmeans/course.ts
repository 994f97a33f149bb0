import source from 'virtual:course';
import datasetTypes from '../../templates/kmeans/datasets.txt?raw';
import scratch from '../../templates/kmeans/scratch.ts?raw';
import declarations from '../../templates/student/kmeans-kit.d.ts?raw';
import type { Course, Subject } from '../course/course';
import { courseFrom } from '../course/source';

const subject: Subject = {
  tagline: 'Learn k-means by writing it.',
  templates: {
    'scratch.ts': scratch,
    'kmeans-kit.d.ts': declarations.replace(/export const datasets.*/, datasetTypes.trim()),
  },
  tableCommand: 'cluster',
  plotQuestions: async () => (await import('./plot-questions')).plotQuestions,
};

export const withSubject = (course: Course): Course =>
  course.isBasedOnOurs ? { ...course, subject } : course;

/** The course that this kit was built with: k-means, or the one that an instructor exported. */
export const builtIn: Course = withSubject(courseFrom(source));
