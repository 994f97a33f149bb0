import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import { compileFunction } from 'node:vm';
import { build } from 'rolldown';
import type { Course } from '../course/course';
import { CourseError } from '../course/course-error';
import { readCourse, type CourseFiles } from '../course/folder';
import { courseFrom, type CourseSource } from '../course/source';
import * as api from '../index';
import { COURSE_MODULE } from './course-module';
import { kitPlugins, type Scope } from './plugins';

/** The bundler wraps what went wrong in a report of its own. */
function authorsFault(error: Error & { errors?: Error[] }): CourseError {
  const first = error.errors?.[0] ?? error;
  if (first.message.includes('Build failed') && first !== error) return authorsFault(first);
  return new CourseError(stripVTControlCharacters(first.message).trim());
}

async function bundled(scope: Scope): Promise<string> {
  const { output } = await build({
    input: COURSE_MODULE,
    platform: 'node',
    external: ['kmeans-kit'],
    tsconfig: false,
    plugins: kitPlugins(scope),
    logLevel: 'warn',
    onLog: (_, { code, message }) => {
      if (code === 'UNRESOLVED_IMPORT') throw new CourseError(message);
    },
    write: false,
    output: { format: 'cjs', exports: 'named', strict: true, codeSplitting: false },
  }).catch((error) => Promise.reject(authorsFault(error)));
  return output[0].code;
}

/** It changes with any code that can change a grade or a figure, and not with where the course lies. */
function versionOf({ lessons }: CourseFiles, files: ReadonlySet<string>): string {
  const paths = [...files]
    .map((file) => file.replace(/\?raw$/, ''))
    .filter((path) => !path.startsWith('\0') && existsSync(path));
  const hashes = paths.map((path) => hash('sha256', readFileSync(path))).sort();
  return hash('sha256', JSON.stringify([lessons.map(({ id }) => id), hashes])).slice(0, 12);
}

/** The course in a folder. It is its author's code on their own machine, so it runs with no sandbox. */
export async function loadCourse(folder: string): Promise<Course> {
  const files = readCourse(folder);
  const dir = files.folders.at(-1)!;
  const scope = { course: { files }, files: new Set<string>() };
  const code = await bundled(scope);

  const exports = {} as { default: CourseSource };
  const required = createRequire(import.meta.url);
  const require = (name: string): unknown => (name === 'kmeans-kit' ? api : required(name));
  compileFunction(code, ['exports', 'require'], { filename: dir })(exports, require);
  return {
    ...courseFrom(exports.default),
    origin: { dir, version: versionOf(files, scope.files) },
  };
}
