import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, SourceMap, type SourceOrigin } from 'node:module';
import { dirname, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { compileFunction } from 'node:vm';
import { build, type OutputChunk } from 'rolldown';
import { parseSync } from 'rolldown/utils';
import { kitPath } from '../common/kit';
import type { Course } from '../course/course';
import { CourseError } from '../course/course-error';
import { readCourse, type CourseFiles, type LessonFiles } from '../course/folder';
import { graderOf } from '../course/grader-of';
import { courseFrom, type CourseSource, type LessonSource } from '../course/source';
import { figuresForm, hintsForm, quizForm, refuseBadForm } from '../course/teaching-errors';
import * as figure from '../figures/figure';
import { OUT_OF_TIME, withCpuLimit } from '../sandbox/node/cpu-limit';
import { COURSE_MODULE } from './course-module';
import { kitPlugins, type Scope } from './plugins';

/** A course gets its own copy of the API, but must throw the very errors that the kit catches. */
const SHARED_MODULE = kitPath('src', 'figures', 'figure.ts');
const BUNDLE_NAME = 'bundled-course';
const GRADER_CPU_MS = 10_000;

/** The bundler wraps what went wrong in a report of its own. */
function buildFault(error: Error & { errors?: Error[] }): CourseError {
  if (error.errors?.length) return buildFault(error.errors[0]);
  const report = stripVTControlCharacters(error.message).replace(/^\[[A-Z_]+\] /, '');
  // The place of an import in a module that the kit wrote would mean nothing to an author.
  const [sentence, place] = report.split('\n');
  const isOurImport = place?.includes('\\0');
  return new CourseError(isOurImport ? `${sentence} Add that export.` : report.trim());
}

async function bundled(scope: Scope): Promise<OutputChunk> {
  const { output } = await build({
    input: COURSE_MODULE,
    platform: 'node',
    external: (id, importer) =>
      id === SHARED_MODULE || (id === 'fast-check' && importer?.startsWith(kitPath('src'))),
    makeAbsoluteExternalsRelative: false,
    tsconfig: false,
    plugins: kitPlugins(scope),
    onLog: (_, { code, message }) => {
      if (code === 'UNRESOLVED_IMPORT') throw new CourseError(message);
    },
    write: false,
    output: {
      format: 'cjs',
      exports: 'named',
      strict: true,
      codeSplitting: false,
      sourcemap: 'hidden',
      sourcemapExcludeSources: true,
      sourcemapPathTransform: (source, map) => resolve(dirname(map), source),
    },
  }).catch((error) => Promise.reject(buildFault(error)));
  return output[0];
}

/** Names the author's line that threw. */
function loadFault(error: unknown, { map }: OutputChunk, dir: string): CourseError {
  const sources = new SourceMap(JSON.parse(map!.toString()));
  const place = `${(error as Error)?.stack}`
    .matchAll(new RegExp(`${BUNDLE_NAME}:(\\d+):(\\d+)`, 'g'))
    .map(([, line, column]) => sources.findOrigin(Number(line), Number(column)) as SourceOrigin)
    .map(({ fileName, lineNumber }) => `${fileName}:${lineNumber}`)
    .find((each) => each.startsWith(dir));
  return new CourseError(`${place ?? dir}: while loading, it threw ${String(error)}. Mend that.`);
}

/** Stubs are no part of the bundle, so the bundler would not say where they are wrong. */
function refuseBrokenStub({ stub }: LessonFiles): void {
  const text = readFileSync(stub, 'utf8');
  const [error] = parseSync(stub, text).errors;
  if (!error) return;
  const line = text.slice(0, error.labels[0]?.start).split('\n').length;
  throw new CourseError(`${stub}:${line}: this is not valid code (${error.message}). Mend that.`);
}

/** The lesson, with each part checked as it loads. */
function checked(
  lesson: LessonSource,
  files: LessonFiles,
  blame: (error: unknown) => never,
): LessonSource {
  refuseBadForm(hintsForm(Object.keys(lesson.functions)), lesson.hints, 'hints', files.hints);
  refuseBadForm(quizForm, lesson.quiz, 'quiz', files.quiz);
  return {
    ...lesson,
    async code() {
      const code = await lesson.code().catch(blame);
      if (withCpuLimit(GRADER_CPU_MS, () => graderOf(lesson, code)) !== OUT_OF_TIME) return code;
      throw new CourseError(
        `${files.graders.at(-1)}: the solution takes too long on these inputs. Make them smaller, and see that each loop and each \`filter\` can end.`,
      );
    },
    async figures() {
      const loaded = (await lesson.figures?.().catch(blame)) ?? { figures: [] };
      refuseBadForm(figuresForm, loaded.figures, 'figures', files.figures);
      return loaded;
    },
  };
}

/** It changes with any code that can change a grade or a figure, and not with where the course lies. */
function versionOf({ lessons }: CourseFiles, files: ReadonlySet<string>): string {
  const paths = [...files, ...lessons.map(({ stub }) => stub)]
    .map((file) => file.replace(/\?raw$/, ''))
    .filter((path) => !path.startsWith('\0') && existsSync(path));
  const hashes = paths.map((path) => hash('sha256', readFileSync(path))).sort();
  const outline = lessons.map(({ id, isOptional, hidden }) => [id, isOptional, hidden.length]);
  return hash('sha256', JSON.stringify([outline, hashes])).slice(0, 12);
}

/** The course in a folder. It is its author's code on their own machine, so it runs with no sandbox. */
export async function loadCourse(folder: string): Promise<Course> {
  const files = readCourse(folder);
  const dir = files.folders.at(-1)!;
  const scope = { course: { files }, files: new Set<string>() };
  files.lessons.forEach(refuseBrokenStub);
  const bundle = await bundled(scope);
  function blame(error: unknown): never {
    throw loadFault(error, bundle, dir);
  }

  const exports = {} as { default: CourseSource };
  const required = createRequire(import.meta.url);
  const require = (name: string): unknown => (name === SHARED_MODULE ? figure : required(name));
  try {
    compileFunction(bundle.code, ['exports', 'require'], { filename: BUNDLE_NAME })(
      exports,
      require,
    );
  } catch (error) {
    blame(error);
  }
  const source = exports.default;
  const lessons = source.lessons.map((lesson, i) => checked(lesson, files.lessons[i], blame));
  return {
    ...courseFrom({ ...source, lessons }),
    origin: { dir, version: versionOf(files, scope.files) },
  };
}
