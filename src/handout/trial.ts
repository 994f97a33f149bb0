import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lessonIds, type Config } from '../assignment/config';
import { jsonText } from '../common/json-text';
import type { Course } from '../course/course';
import { CourseError } from '../course/course-error';
import { solutionsOf } from '../course/lesson-files';
import { writeInto, type Files } from './files';
import { starterFiles } from './student-files';
import { TERMS_FILE, type Terms } from './terms';

/** Runs the autograder of a kit that was just built on the reference, and wants full marks. */
export function tryOnReference(course: Course, kit: Files, config: Config, seed: number = 1): void {
  using root = mkdtempDisposableSync(join(tmpdir(), 'kmeans-kit-'));
  const [source, results] = [join(root.path, 'source'), join(root.path, 'results', 'results.json')];
  writeInto(source, { ...kit, [TERMS_FILE]: jsonText({ config, seed } satisfies Terms) });
  writeInto(join(root.path, 'submission'), {
    ...Object.fromEntries(starterFiles(course, lessonIds(config))),
    ...solutionsOf(course),
  });

  const autograder = join(source, 'dist', 'autograder.js');
  execFileSync(process.execPath, [autograder, root.path], { stdio: 'pipe' });
  const { score, tests } = JSON.parse(readFileSync(results, 'utf8')) as {
    score: number;
    tests: { name: string; status: string; output: string }[];
  };
  const failed = tests.filter(({ status }) => status !== 'passed');
  if (failed.length === 0) return;
  const summary = `Nothing was exported: the reference scores ${score} of ${config.total} on seed ${seed}.`;
  const Fault = course.origin ? CourseError : Error;
  throw new Fault([summary, ...failed.flatMap(({ name, output }) => [name, output])].join('\n'));
}
