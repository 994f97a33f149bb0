// The build, as functions. `npm run build` calls it for the whole course, and an export for its part.
import { createRequire } from 'node:module';
import { build, type BuildOptions } from 'rolldown';
import { kitPath } from '../common/kit.ts';
import type { CourseBuild } from './course-module.ts';
import { NOTICES_FILE, noticesFor } from './notices.ts';
import { kitPlugins, leanSucrase, ownCourse, scriptOf, type Scope } from './plugins.ts';

/** Text by file name. */
export type Built = Record<string, string>;

/** What cannot be bundled, and so all that a kit which is handed out has to install. */
export const RUN_TIME_PACKAGES = [
  '@fontsource/inter',
  '@vitest/ui',
  'canvas',
  'chart.js',
  'typescript',
  'vitest',
] as const;

/**
 * As a dependency, this would bring a canvas that downloads or compiles a binary, because npm's
 * overrides do not reach a package's users. So `npm run build` puts a copy into the package.
 */
export const VENDORED = 'chartjs-node-canvas';
export const VENDORED_PATH = kitPath('dist', 'vendor', VENDORED);

/** Students' folders and hand-outs point at the files of these names in `dist/`. */
const KIT_ENTRIES = [
  'kmeans-kit',
  'lesson-tests',
  'autograder',
  'job-summary',
  'class-worker',
  'debug',
  'watch-extras',
];

const entries = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, `src/kmeans/entries/${name}.ts`]));

async function bundle(options: BuildOptions, scope: Scope): Promise<Built> {
  const { output } = await build({
    ...options,
    cwd: kitPath(),
    // Rolldown would find no tsconfig.json for a kit that lies in node_modules.
    tsconfig: false,
    transform: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    plugins: [...kitPlugins(scope), leanSucrase],
    checks: { bundlerTimings: false },
    write: false,
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  return {
    ...Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
    [NOTICES_FILE]: noticesFor(scope.files),
  };
}

/** The files of `dist/`. Libraries are bundled, because one file loads faster than hundreds. */
export async function buildKit(course: CourseBuild = ownCourse()): Promise<Built> {
  const external = [...RUN_TIME_PACKAGES, 'rolldown'];
  const options: BuildOptions = {
    input: entries(KIT_ENTRIES),
    platform: 'node',
    external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
    resolve: {
      // Modules lose more of what is unused, and Sucrase must be loaded in one form only.
      mainFields: ['module', 'main'],
      // jsonc-parser's main file hides its imports from bundlers.
      alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js', [VENDORED]: VENDORED_PATH },
    },
    // CommonJS loads faster than modules do.
    output: {
      format: 'cjs',
      dynamicImportInCjs: false,
      strict: true,
      minify: true,
      comments: { annotation: false },
    },
  };
  const built = await bundle(options, { course, files: new Set() });
  return { ...built, 'package.json': '{ "type": "commonjs" }\n' };
}

export interface SiteScripts {
  /** The page and its two workers, which share chunks. */
  scripts: Built;
  frameScript: string;
  offlineScript: string;
}

export async function buildSite(course: CourseBuild): Promise<SiteScripts> {
  // The site carries the font too.
  const font = createRequire(import.meta.url).resolve('@fontsource/inter/package.json');
  const scope = { course: { ...course, isForSite: true }, files: new Set([font]) };
  const frameScript = await scriptOf(kitPath('src/web/sandbox/frame.ts'), scope);
  const offlineScript = await scriptOf(kitPath('src/web/offline/worker.ts'), scope);
  const options: BuildOptions = {
    input: {
      page: 'src/kmeans/entries/page.tsx',
      types: 'src/web/types/worker.ts',
      ...entries(['grader']),
    },
    platform: 'browser',
    output: { minify: true, comments: { legal: true } },
  };
  return { scripts: await bundle(options, scope), frameScript, offlineScript };
}
