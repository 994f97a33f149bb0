import { temporaryFolder } from '../support';

const stub = (name) =>
  `export function ${name}(values: number[]): number {\n  throw new Error('TODO');\n}\n`;
const grader = (id, name, options) => `import { exercise, fc } from 'kmeans-kit';
import { ${name} } from '../solutions/${id}.ts';
export default exercise(${name}, { ${options} });\n`;
const SMALL = 'points: 3, inputs: [fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1 })]';
const LARGE = 'inputs: [fc.array(fc.integer({ min: 7654321, max: 7654329 }), { minLength: 1 })]';

/** The title, the ids and the inputs of the hidden checks. */
export const SECRET = /marmalade|765432\d/;

export const RIGHT = `export function total(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}\n`;
/** It fails only the hidden checks. */
export const NEARLY = RIGHT.replace(
  'sum + value',
  '(value > 99 && console.log(value), sum + (value % 100))',
);

/** `course/` has 3 visible points and 4 hidden ones, an optional lesson, and no text, hints or quiz. */
export const withCourse = (files = {}) =>
  temporaryFolder({
    'course/course.json': '{ "title": "Sums", "optional": ["part-2"] }',
    'course/starter/adding.ts': stub('total'),
    'course/solutions/adding.ts': RIGHT,
    'course/graders/1-adding.ts': grader('adding', 'total', SMALL),
    'course/hidden/adding.ts': grader(
      'adding',
      'total',
      `id: 'marmalade', title: 'likes marmalade', points: 4, ${LARGE}`,
    ),
    'course/starter/part-2.ts': stub('largest'),
    'course/solutions/part-2.ts':
      'export const largest = (values: number[]) => Math.max(...values);\n',
    'course/graders/2-part-2.ts': grader('part-2', 'largest', SMALL),
    ...files,
  });
