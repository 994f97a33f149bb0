// What a course's folder holds. Every part is found by its place, and none of its code is run.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { kitPath } from '../common/kit.ts';
import { CourseError } from './course-error.ts';
import { SETTINGS_FILE, settingsIn, type Settings } from './settings.ts';

/** What `extends` calls the kit's own course. */
const KMEANS = 'kmeans';
/** The folder for what several graders share. */
const SHARED = 'shared';

/** Paths are absolute. */
export interface LessonFiles {
  id: string;
  number: number;
  title: string;
  isOptional: boolean;
  stub: string;
  solution: string;
  /** Its own, and then those of each course that extends it. */
  graders: string[];
  hidden: string[];
  /** The folder of its README.md. */
  text?: string;
  hints?: string;
  quiz?: string;
  figures?: string;
  drills?: string;
}

export interface CourseFiles {
  title: string;
  /** The course that it extends comes first. */
  folders: string[];
  lessons: LessonFiles[];
  given: string[];
  datasets: string[];
}

const ifThere = (...parts: string[]): string | undefined =>
  existsSync(join(...parts)) ? join(...parts) : undefined;

const namesIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => !name.startsWith('.'))
        .sort()
    : [];

interface Entry {
  id: string;
  number?: number;
  path: string;
}

/** `02-lloyd`, `lloyd` and `lloyd.ts` all belong to the lesson lloyd. */
function entriesIn(folder: string): Entry[] {
  return namesIn(folder).map((name) => {
    const [, number, id] = /^(?:(\d+)-)?(.*?)(?:\.ts)?$/s.exec(name)!;
    return { id, number: number ? Number(number) : undefined, path: join(folder, name) };
  });
}

/** A file, or a folder with an index.ts. */
function gradersIn(folder: string): Entry[] {
  return entriesIn(folder).flatMap((entry) => {
    const path = entry.path.endsWith('.ts') ? entry.path : ifThere(entry.path, 'index.ts');
    return path && entry.id !== SHARED ? { ...entry, path } : [];
  });
}

function titleIn(text: string): string | undefined {
  const heading = /^\s*# +(?:Lesson \d+: *)?(.+)/.exec(
    readFileSync(join(text, 'README.md'), 'utf8'),
  );
  return heading?.[1].trim().replaceAll("'", '’');
}

/** Its text, hints, quiz, figures and drills: those that there are. */
function teachingIn(folder: string | undefined): Partial<LessonFiles> {
  if (!folder) return {};
  const text = ifThere(folder, 'README.md') && folder;
  const modules = ['hints', 'quiz', 'figures', 'drills'].map((name) => [
    name,
    ifThere(folder, `${name}.ts`),
  ]);
  const parts = [...Object.entries({ text, title: text && titleIn(text) }), ...modules];
  return Object.fromEntries(parts.filter(([, part]) => part));
}

/** Those with no number take the lowest that are free, from `first` on. */
function inOrder(entries: readonly Entry[], first: number): Required<Entry>[] {
  let free = first;
  function nextFree(): number {
    while (entries.some(({ number }) => number === free)) free++;
    return free++;
  }
  return entries
    .map((entry) => ({ ...entry, number: entry.number ?? nextFree() }))
    .sort((a, b) => a.number - b.number);
}

export function refuseBadName(id: string, where: string): void {
  if (/^[a-z][a-z\d-]*$/.test(id) && id !== SHARED) return;
  throw new CourseError(
    `${where}: a lesson’s name starts with a letter, has only a to z, digits and hyphens, and is not "${SHARED}". Choose another.`,
  );
}

/** The number of a lesson that comes after these. */
export const nextNumber = (lessons: readonly LessonFiles[]): number =>
  (lessons.at(-1)?.number ?? 0) + 1;

function lessonsIn(dir: string, inherited: readonly LessonFiles[]): LessonFiles[] {
  const folders = entriesIn(join(dir, 'lessons'));
  const folderOf = (id: string): Entry | undefined => folders.find((each) => each.id === id);
  const lessons = inherited.map((lesson) => ({ ...lesson }));
  const numberOf = ({ id, number }: Entry): number | undefined =>
    inherited.find((lesson) => lesson.id === id)?.number ?? number ?? folderOf(id)?.number;
  const graders = gradersIn(join(dir, 'graders')).map((entry) => ({
    ...entry,
    number: numberOf(entry),
  }));

  for (const { id, number, path } of inOrder(graders, nextNumber(inherited))) {
    const known = lessons.find((lesson) => lesson.id === id);
    const [stub, solution] = ['starter', 'solutions'].map((part) => join(dir, part, `${id}.ts`));
    if (known && (known.solution === solution || existsSync(solution))) {
      throw new CourseError(
        `${path}: the id "${id}" is taken by ${known.graders[0]}. Rename one lesson.`,
      );
    }
    if (known) {
      known.graders = [...known.graders, path];
      continue;
    }
    refuseBadName(id, path);
    const missing = [stub, solution].find((file) => !existsSync(file));
    if (missing) {
      throw new CourseError(
        `${missing} is missing, but ${path} grades it. Add it, or move a mere helper to graders/${SHARED}/.`,
      );
    }
    const next = Math.max(number, (lessons.at(-1)?.number ?? -1) + 1);
    lessons.push({
      id,
      number: next,
      title: id,
      isOptional: false,
      stub,
      solution,
      graders: [path],
      hidden: [],
    });
  }

  function lessonOf({ id, path }: Entry): LessonFiles {
    const lesson = lessons.find((each) => each.id === id);
    if (lesson) return lesson;
    throw new CourseError(
      `${path}: there is no lesson "${id}". Name it after one, or add graders/${id}.ts.`,
    );
  }
  // A misspelt folder would lose its text without a word.
  folders.filter(({ number }) => number !== undefined).forEach(lessonOf);
  for (const entry of gradersIn(join(dir, 'hidden'))) {
    lessonOf(entry).hidden = [...lessonOf(entry).hidden, entry.path];
  }
  return lessons.map((lesson) => ({ ...lesson, ...teachingIn(folderOf(lesson.id)?.path) }));
}

/** A dropped lesson that a later solution imports stays, as an optional one. */
function withoutDropped(lessons: readonly LessonFiles[], drop: readonly string[]): LessonFiles[] {
  const kept: LessonFiles[] = [];
  for (const lesson of lessons.toReversed()) {
    const imported = new RegExp(`['"]\\./${lesson.id}(\\.[tj]s)?['"]`);
    const isNeeded = (): boolean =>
      kept.some(({ solution }) => imported.test(readFileSync(solution, 'utf8')));
    if (!drop.includes(lesson.id)) kept.unshift(lesson);
    else if (isNeeded()) kept.unshift({ ...lesson, isOptional: true });
  }
  return kept;
}

/** The files of starter/ that are no lesson's stub. */
function givenIn(dir: string, lessons: readonly LessonFiles[]): string[] {
  const files = namesIn(join(dir, 'starter')).map((name) => join(dir, 'starter', name));
  const given = files.filter(
    (file) => statSync(file).isFile() && lessons.every(({ stub }) => stub !== file),
  );
  const orphan = given.find((file) => /throw new Error\(.TODO/.test(readFileSync(file, 'utf8')));
  if (orphan) {
    throw new CourseError(
      `${orphan} has no grader. Add ${join(dir, 'graders', basename(orphan))}.`,
    );
  }
  return given;
}

interface Contents {
  dir: string;
  settings: Settings;
  base?: CourseFiles;
  /** With those that are dropped. */
  all: LessonFiles[];
}

/** `extending` are the courses that led here. */
export function contentsOf(folder: string, extending: readonly string[] = []): Contents {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CourseError(`There is no course folder "${folder}".`);
  }
  const dir = realpathSync.native(folder);
  const settings = settingsIn(dir);
  const parent = settings.extends === KMEANS ? kitPath() : settings.extends;
  const baseDir = parent && resolve(dir, parent);
  if (baseDir && (!existsSync(baseDir) || extending.includes(dir))) {
    throw new CourseError(
      `${join(dir, SETTINGS_FILE)}: "extends" must be "${KMEANS}", or the folder of another course that does not extend this one.`,
    );
  }
  const base = baseDir ? readCourse(baseDir, [...extending, dir]) : undefined;
  return { dir, settings, base, all: lessonsIn(dir, base?.lessons ?? []) };
}

export function readCourse(folder: string, extending: readonly string[] = []): CourseFiles {
  const { dir, settings, base, all } = contentsOf(folder, extending);
  const { title, drop, optional } = settings;
  const unknown = [...drop, ...optional].find((id) => all.every((lesson) => lesson.id !== id));
  if (unknown !== undefined) {
    throw new CourseError(
      `${join(dir, SETTINGS_FILE)}: there is no lesson "${unknown}". Choose from ${all.map(({ id }) => id).join(', ')}.`,
    );
  }
  const given = givenIn(dir, all);
  const lessons = withoutDropped(all, drop).map((lesson) =>
    optional.includes(lesson.id) ? { ...lesson, isOptional: true } : lesson,
  );
  if (lessons.length === 0) {
    throw new CourseError(
      `${dir} has no lesson. Each needs starter/NAME.ts, solutions/NAME.ts and graders/NAME.ts.`,
    );
  }
  const byName = new Map([...(base?.given ?? []), ...given].map((path) => [basename(path), path]));
  return {
    title: title ?? base?.title ?? basename(dir),
    folders: [...(base?.folders ?? []), dir],
    lessons,
    given: [...byName.values()],
    datasets: [...(base?.datasets ?? []), ifThere(dir, 'datasets', 'index.ts') ?? []].flat(),
  };
}
