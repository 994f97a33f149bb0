import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Plugin } from 'rolldown';
import { kitPath } from '../common/kit.ts';

/** A lesson's solution, grader, figures, hints and quiz. Its `lesson.ts` only names it, and stays. */
const PART_OF_LESSON = /^(?:solutions\/(\w+)\.ts$|(?:graders|lessons)\/\d+-(\w+)\/(?!lesson\.ts$))/;

const exportsOf = (file: string): string[] =>
  readFileSync(file, 'utf8').match(/(?<=^export (?:const|function) )\w+/gm) ?? [];

/**
 * Keeps the code of these lessons out of a bundle. Each export becomes a function that says so, and
 * a grader says so on loading. What earlier lessons borrow comes from `lessons/substitutes/`.
 */
export function leaveOut(lessons: readonly string[]): Plugin {
  function handler(file: string): string | null {
    const path = relative(kitPath(), file).replaceAll('\\', '/');
    const [, ofSolution, ofFolder] = PART_OF_LESSON.exec(path) ?? [];
    const lesson = ofSolution ?? ofFolder;
    if (!lessons.includes(lesson)) return null;

    const substitute = kitPath('lessons', 'substitutes', `${lesson}.ts`);
    const borrowed = ofSolution && existsSync(substitute) ? exportsOf(substitute) : [];
    const missing = exportsOf(file).filter((name) => !borrowed.includes(name));
    const message = `This needs the lesson ${lesson}, which is not part of this assignment.`;
    return `import { UsageError } from ${JSON.stringify(kitPath('src/common/usage-error.ts'))};
      function leftOut() { throw new UsageError(${JSON.stringify(message)}); }
      export { ${missing.map((name) => `leftOut as ${name}`)} };
      ${borrowed.length > 0 ? `export * from ${JSON.stringify(substitute)};` : ''}
      ${path.startsWith('graders/') ? 'leftOut();' : ''}`;
  }

  return { name: 'leave-out', load: { filter: { id: /\.ts$/ }, handler } };
}
