import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'rolldown';
import { kitPath } from '../common/kit.ts';
import { readCourse } from '../course/folder.ts';
import { lessonsIn, type CourseBuild } from './course-module.ts';

const exportsOf = (file: string): string[] =>
  readFileSync(file, 'utf8').match(/(?<=^export (?:const|function) )\w+/gm) ?? [];

/**
 * Keeps out of a hand-out the solutions of the lessons that it does not hold, whoever imports them.
 * Each export becomes a function that says so. What k-means' earlier lessons borrow from its later
 * ones comes from `lessons/substitutes/`.
 */
export function leaveOut(build: CourseBuild): Plugin {
  const held = lessonsIn(build).map(({ solution }) => solution);
  const folders = build.handOut ? [kitPath(), ...build.files.folders] : [];
  const solutions = folders
    .flatMap((dir) => readCourse(dir).lessons)
    .map(({ solution }) => solution);

  function handler(file: string): string | null {
    if (!solutions.includes(file) || held.includes(file)) return null;
    const lesson = basename(file, '.ts');
    const substitute = kitPath('lessons', 'substitutes', `${lesson}.ts`);
    const hasSubstitute = file === kitPath('solutions', `${lesson}.ts`) && existsSync(substitute);
    const borrowed = hasSubstitute ? exportsOf(substitute) : [];
    const missing = exportsOf(file).filter((name) => !borrowed.includes(name));
    const message = `This needs the lesson ${lesson}, which is not part of this assignment.`;
    return `import { UsageError } from ${JSON.stringify(kitPath('src/common/usage-error.ts'))};
      function leftOut() { throw new UsageError(${JSON.stringify(message)}); }
      export { ${missing.map((name) => `leftOut as ${name}`)} };
      ${borrowed.length > 0 ? `export * from ${JSON.stringify(substitute)};` : ''}`;
  }

  return { name: 'leave-out', load: { filter: { id: /\.ts$/ }, handler } };
}
