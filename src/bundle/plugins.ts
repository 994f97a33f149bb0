import { readFile } from 'node:fs/promises';
import { rolldown, type OutputOptions, type Plugin } from 'rolldown';
import { kitPath } from '../common/kit.ts';
import { readCourse, type LessonFiles } from '../course/folder.ts';
import { courseModule, type CourseBuild } from './course-module.ts';
import { mistakeEdits } from './edits.ts';
import { leaveOut } from './leave-out.ts';

/** What a bundle shares with the scripts that it holds as text. */
export interface Scope {
  course: CourseBuild;
  /** Gathers the files that go in, for the licence notices. */
  files: Set<string>;
}

const exportOf = (value: unknown): string => `export default ${JSON.stringify(value)};`;

/** Loads `file?query` as a module whose default export is the text that `read` makes of the file. */
function textImport(query: string, read: (file: string) => Promise<string>): Plugin {
  return {
    name: `text-import${query}`,
    resolveId: {
      order: 'pre',
      async handler(source, importer) {
        if (!source.endsWith(query)) return null;
        const file = await this.resolve(source.slice(0, -query.length), importer);
        return file && file.id + query;
      },
    },
    async load(id) {
      if (!id.endsWith(query)) return null;
      return { code: exportOf(await read(id.slice(0, -query.length))), moduleType: 'js' };
    },
  };
}

async function bundle(
  input: string,
  output: OutputOptions,
  external: RegExp | ((source: string) => boolean),
  scope: Scope,
): Promise<string> {
  const build = await rolldown({
    input,
    external,
    tsconfig: false,
    checks: { bundlerTimings: false },
    plugins: kitPlugins(scope),
  });
  const { output: chunks } = await build.generate({ minify: true, strict: true, ...output });
  await build.close();
  return chunks[0].code;
}

/** A module and all that it imports, as one minified CommonJS script. */
export const scriptOf = (file: string, scope: Scope): Promise<string> =>
  bundle(file, { format: 'cjs' }, /^node:/, scope);

/** A lesson's solution with its helpers, minified. Other lessons stay imports. */
function standInOf({ solution }: LessonFiles, scope: Scope): Promise<string> {
  const isLesson = (source: string): boolean =>
    scope.course.files.lessons.some(({ id }) => source.replace(/\.[tj]s$/, '') === `./${id}`);
  return bundle(solution, { format: 'esm' }, isLesson, scope);
}

/** The whole k-means course. */
export const ownCourse = (): CourseBuild => ({ files: readCourse(kitPath()) });

/** The imports that `src/bundle/imports.d.ts` declares. Rolldown and Vitest both take these. */
export function kitPlugins(scope: Scope = { course: ownCourse(), files: new Set() }): Plugin[] {
  return [
    textImport('?raw', (file) => readFile(file, 'utf8')),
    textImport('?script', (file) => scriptOf(file, scope)),
    courseModule(scope.course, (lesson) => standInOf(lesson, scope)),
    mistakeEdits(scope.course.files),
    leaveOut(scope.course),
    {
      name: 'gather-files',
      renderChunk: (_, { moduleIds }) => moduleIds.forEach((id) => scope.files.add(id)),
    },
  ];
}

/** Sucrase brings two libraries, to check its options and to make source maps. The kit needs neither. */
export const leanSucrase: Plugin = {
  name: 'lean-sucrase',
  load: {
    filter: { id: /sucrase.dist.esm.(Options|computeSourceMap)\.js$/ },
    handler: () => 'export function validateOptions() {} export default undefined;',
  },
};
