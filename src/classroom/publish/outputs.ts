import { fileStem } from '../run/records';

/** What `grade` writes in its folder. */
export const OUTPUTS = {
  index: 'index.html',
  grades: 'grades.csv',
  results: 'results.json',
  changes: 'changes.csv',
  unmarked: 'unmarked.csv',
  canvas: 'canvas-grades.csv',
  canvasFeedback: 'canvas-feedback.zip',
  worksheet: 'moodle-grades.csv',
  moodleFeedback: 'moodle-feedback.zip',
  feedback: 'feedback',
  marking: 'marking',
  documents: 'documents',
  similarity: 'similarity',
} as const;

/** The page that goes back to the student. */
export const feedbackPath = (id: string): string => `${OUTPUTS.feedback}/${fileStem(id)}.html`;

/** The page for the marker, with the student's code and answers. */
export const markingPath = (id: string): string => `${OUTPUTS.marking}/${fileStem(id)}.html`;
