import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startVitest } from 'vitest/node';
import { KIT_FOLDER, kitPath } from '../common/kit';
import { folderOf, type Course, type Lesson } from '../course/course';
import { isIgnored } from '../sandbox/node/read-folder';
import { isSourceFile, stemOf } from '../sandbox/resolve';
import { pictureReporter } from './picture-reporter';

export interface VitestOptions {
  /** Print one run in the terminal, with no page and no watching. */
  once?: boolean;
  port?: number;
}

/** The engine has limits of its own, which a busy machine does not trip. */
const NO_TIMEOUT = 0;

/** Vitest lists and reruns files, so each lesson gets one. It holds no checks, only their address. */
function writeTestFile(course: Course, lesson: Lesson, dir: string): string {
  const path = join(dir, KIT_FOLDER, `${folderOf(lesson)}.checks.mjs`);
  const tests = pathToFileURL(kitPath('dist', 'lesson-tests.js')).href;
  const from = JSON.stringify(tests);
  const args = JSON.stringify([lesson.id, dir, course.origin]).slice(1, -1);
  writeFileSync(path, `import { testLesson } from ${from};\n\nawait testLesson(${args});\n`);
  return path;
}

/** Gives the page's address, with the token that opens it. */
export async function runInVitest(
  course: Course,
  lessons: readonly Lesson[],
  dir: string,
  { once, port }: VitestOptions,
): Promise<string | undefined> {
  mkdirSync(join(dir, KIT_FOLDER), { recursive: true });
  const testFiles = lessons.map((lesson) => writeTestFile(course, lesson, dir));

  /** A lesson's file matters to it and to those after it. A helper or data file may matter to any. */
  function testsToRun(changed: string): string[] {
    const name = basename(changed);
    // The report's own hidden script would otherwise start the next run, for ever.
    if (isIgnored(name) || !(isSourceFile(name) || /\.csv$/i.test(name))) return [];
    const from = course.lessons.find(({ id }) => id === stemOf(name).toLowerCase())?.number ?? 0;
    return testFiles.filter((_, i) => lessons[i].number >= from);
  }

  const vitest = await startVitest(
    [],
    {
      config: false,
      root: dir,
      include: testFiles.map((file) => `${KIT_FOLDER}/${basename(file)}`),
      exclude: [],
      globals: true,
      watch: !once,
      ui: !once,
      open: false,
      api: once ? undefined : { port },
      watchTriggerPatterns: [{ pattern: /^(?!.*\.checks\.mjs$)/, testsToRun }],
      reporters: [once ? 'verbose' : 'dot', pictureReporter(course, dir)],
      // One worker keeps the graders and their samples from one lesson to the next.
      isolate: false,
      maxWorkers: 1,
      server: { deps: { external: [/lesson-tests\.js/] } },
      testTimeout: NO_TIMEOUT,
      hookTimeout: NO_TIMEOUT,
    },
    { cacheDir: join(dir, KIT_FOLDER, 'vite') },
  );
  if (once) return undefined;
  // Vitest itself reruns nothing when a file is deleted, and would go on showing its verdicts.
  vitest.vite.watcher.on('unlink', vitest.watcher.onFileChange);
  const { uiBase, api } = vitest.config;
  return new URL(`${uiBase}?token=${api.token}`, vitest.vite.resolvedUrls!.local[0]).href;
}
