// `virtual:course`: a course's folder written down as one module, whose parts load on demand.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { Plugin } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';
import type { ESTree } from 'rolldown/utils';
import { kitPath } from '../common/kit.ts';
import { CourseError } from '../course/course-error.ts';
import { folderOf, type Lesson } from '../course/course.ts';
import type { CourseFiles, LessonFiles } from '../course/folder.ts';

export const COURSE_MODULE = 'virtual:course';
const LESSON_MODULE = '\0lesson/';

/** Which course goes into a bundle, and how much of it. */
export interface CourseBuild {
  files: CourseFiles;
  /** Leaves out the hints and quizzes, which the site fetches with each lesson's text. */
  isForSite?: boolean;
  /**
   * Set for a bundle that leaves this machine. Its paths are then those of a handed-out kit, with
   * no solutions. Hidden checks stay out unless `withheldPoints` is left undefined.
   */
  handOut?: { lessons: readonly string[]; withheldPoints?: Readonly<Record<string, number>> };
}

export const lessonsIn = ({ files, handOut }: CourseBuild): LessonFiles[] =>
  files.lessons.filter(({ id }) => handOut?.lessons.includes(id) ?? true);

const literal = (value: unknown): string => JSON.stringify(value);

const isIn = (folder: string, file: string): boolean => file.startsWith(join(folder, sep));

/** The functions that a stub exports, each with the names of its parameters. */
function functionsOf(stub: string): Lesson['functions'] {
  const { body } = parseAst(readFileSync(stub, 'utf8'), { lang: 'ts' }, stub);
  const declared = body.flatMap((node): Pick<ESTree.VariableDeclarator, 'id' | 'init'>[] => {
    const declaration = node.type === 'ExportNamedDeclaration' ? node.declaration : undefined;
    if (declaration?.type === 'FunctionDeclaration')
      return [{ id: declaration.id!, init: declaration }];
    return declaration?.type === 'VariableDeclaration' ? declaration.declarations : [];
  });
  return Object.fromEntries(
    declared.flatMap(({ id, init }) => {
      if (id.type !== 'Identifier' || !init || !('params' in init)) return [];
      const names = init.params.map((parameter, i) => {
        const named = parameter.type === 'AssignmentPattern' ? parameter.left : parameter;
        return named.type === 'Identifier' ? named.name : `argument ${i + 1}`;
      });
      return [[id.name, names]];
    }),
  );
}

/** `standInOf` minifies a lesson's solution. */
export function courseModule(
  build: CourseBuild,
  standInOf: (lesson: LessonFiles) => Promise<string>,
): Plugin {
  const { files, handOut } = build;
  const ours = dirname(kitPath('course.json'));
  const withHidden = handOut?.withheldPoints === undefined;
  const homeOf = (file: string): string => files.folders.findLast((dir) => isIn(dir, file))!;
  const named = (file: string): string => relative(homeOf(file), file).replaceAll(sep, '/');
  // The kit may be moved after it is built.
  const portable = (file: string): string => (homeOf(file) === ours ? named(file) : file);

  function pathsOf(lesson: LessonFiles): Lesson['paths'] {
    const { stub, solution, text } = lesson;
    return handOut
      ? { stub: `starter/${lesson.id}.ts`, text: text && `lessons/${folderOf(lesson)}` }
      : { stub: portable(stub), solution: portable(solution), text: text && portable(text) };
  }

  async function lessonSource(lesson: LessonFiles, i: number): Promise<[string, string]> {
    const { id, number, title, isOptional, figures, drills } = lesson;
    const { hints, quiz }: Partial<LessonFiles> = build.isForSite ? {} : lesson;
    const data = {
      ...{ id, number, title, isOptional },
      functions: functionsOf(lesson.stub),
      standIn: await standInOf(lesson),
      withheldPoints: handOut?.withheldPoints?.[id] ?? 0,
      paths: pathsOf(lesson),
    };
    const imports = [
      hints ? `import { hints as hints${i} } from ${literal(hints)};` : `const hints${i} = {};`,
      quiz ? `import { quiz as quiz${i} } from ${literal(quiz)};` : `const quiz${i} = undefined;`,
    ];
    const value = `{ ...${literal(data)}, hints: hints${i}, quiz: quiz${i},
      code: () => import(${literal(LESSON_MODULE + id)}),
      ${drills ? `drills: () => import(${literal(drills)}),` : ''}
      ${figures ? `figures: () => import(${literal(figures)})` : ''} }`;
    return [imports.join('\n'), value];
  }

  async function courseSource(): Promise<string> {
    const lessons = await Promise.all(lessonsIn(build).map(lessonSource));
    const given = files.given.map((file) =>
      handOut ? `starter/${basename(file)}` : portable(file),
    );
    return `${lessons.map(([imports]) => imports).join('\n')}
      export default {
        ...${literal({ title: files.title, isBasedOnOurs: files.folders[0] === ours, given })},
        lessons: [${lessons.map(([, value]) => value)}],
        datasets: [${files.datasets.map((file) => `() => import(${literal(file)})`)}],
      };`;
  }

  /** A `LessonCode`. */
  function lessonCode({ solution, graders, hidden }: LessonFiles): string {
    const all = withHidden ? [...graders, ...hidden] : graders;
    const entries = all.map((file, i) => {
      const about = {
        file: named(file),
        isHidden: hidden.includes(file),
        isOurs: homeOf(file) === ours,
      };
      return `{ ...${literal(about)}, exported: grader${i} }`;
    });
    return `export * as solution from ${literal(solution)};
      ${all.map((file, i) => `import grader${i} from ${literal(file)};`).join('\n')}
      export const graders = [${entries}];`;
  }

  /** A course's solutions lie in one folder with those of the course that it extends. */
  function inherited(source: string, importer: string): string | undefined {
    const target = join(dirname(importer), source).replace(/(\.[tj]s)?$/, '.ts');
    const isSolution = files.folders.some((dir) => dirname(target) === join(dir, 'solutions'));
    if (!isSolution || existsSync(target)) return undefined;
    const candidates = files.folders.map((dir) => join(dir, 'solutions', basename(target)));
    return candidates.findLast((file) => existsSync(file));
  }

  const isHidden = (file: string): boolean =>
    files.folders.some((dir) => isIn(join(dir, 'hidden'), file));

  return {
    name: 'course-module',
    resolveId: {
      order: 'pre',
      handler(source, importer) {
        if (source === COURSE_MODULE) return `\0${source}`;
        if (source.startsWith(LESSON_MODULE)) return source;
        if (source === 'kmeans-kit') return kitPath('src', 'index.ts');
        const [, solution] = /^kmeans-kit\/solutions\/([\w-]+)(\.ts)?$/.exec(source) ?? [];
        if (solution) return kitPath('solutions', `${solution}.ts`);
        if (!importer || !source.startsWith('.')) return null;
        if (isHidden(join(dirname(importer), source)) && !isHidden(importer)) {
          throw new CourseError(
            `${importer} imports from hidden/, which students would then get. Move what it needs to graders/shared/.`,
          );
        }
        return inherited(source, importer) ?? null;
      },
    },
    load(id) {
      if (id === `\0${COURSE_MODULE}`) return courseSource();
      const lesson = files.lessons.find((each) => id === LESSON_MODULE + each.id);
      return lesson ? lessonCode(lesson) : null;
    },
  };
}
