import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import * as v from 'valibot';
import { didYouMean } from '../common/suggest';
import { UsageError } from '../common/usage-error';
import { coreLessons, type Course, type Lesson } from '../course/course';
import { CourseError } from '../course/course-error';
import { headingsOf } from '../grading/checks/grader';
import { configSchema, type Settings } from './config-schema';
import { rounded, shareOut, sumOf } from './points';
import { hasOffset } from './times';

export interface AssignedLesson {
  id: string;
  /** Its share of the total. */
  worth: number;
  /** The part of `worth` that hidden checks decide, if any. */
  hiddenWorth?: number;
  /** The ids of the checks that count for nobody. */
  voided: string[];
}

/** An assignment, checked against the course and with its defaults filled in. Plain JSON. */
export interface Config extends Omit<Settings, 'course' | 'lessons' | 'weights' | 'voidedChecks'> {
  title: string;
  /** In course order. */
  lessons: AssignedLesson[];
  /** What the code is worth. The questions come on top. */
  total: number;
}

/** The columns of grades.csv before and after those of the lessons and the questions. */
export const GRADE_COLUMNS = [
  ['student', 'id', 'score', 'max_score', 'late', 'status'],
  ['late_penalty', 'handed_in', 'notes', 'feedback'],
];

/** What the code and the questions are worth together. */
export const fullMarks = ({ total, questions = [] }: Config): number =>
  sumOf([total, ...questions.map(({ points }) => points)]);

export const lessonIds = ({ lessons }: Config): string[] => lessons.map(({ id }) => id);

function refuse(problem: string): never {
  throw new UsageError(/[.?]$/.test(problem) ? problem : `${problem}.`);
}

function hint(typed: string, known: readonly string[]): string {
  const near = didYouMean(typed, known);
  return near ? `Did you mean "${near}"?` : `Choose from ${known.join(', ')}.`;
}

/** JSON, in which comments and trailing commas are welcome, but no setting may stand twice. */
function readJson(text: string): unknown {
  const open: Set<string>[] = [];
  const options = { allowTrailingComma: true };
  visit(
    text,
    {
      onObjectBegin() {
        if (open.push(new Set()) > 10) refuse('it is nested too deeply');
      },
      onObjectEnd: () => void open.pop(),
      onObjectProperty(key, _offset, _length, line) {
        if (open.at(-1)!.has(key)) refuse(`line ${line + 1} gives "${key}" a second time`);
        open.at(-1)!.add(key);
      },
      onError(code, _offset, _length, line) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        refuse(`line ${line + 1} is not JSON (${cause.toLowerCase()})`);
      },
    },
    options,
  );
  return parse(text, [], options);
}

export function readSettings(text: string): Settings {
  const json = readJson(text.replace(/^\uFEFF/, ''));
  if (Array.isArray(json)) refuse('it must be settings in { braces }');
  const { success, output, issues } = v.safeParse(configSchema, json);
  if (!success) {
    const path = v.getDotPath(issues[0]);
    refuse(`${path ? `"${path}"` : 'it'} ${issues[0].message}`);
  }
  const { due, timeZone, latePenalty, extensions } = output;
  if (!due && (latePenalty || Object.keys(extensions).length > 0)) {
    refuse(`"${latePenalty ? 'latePenalty' : 'extensions'}" needs a "due" date`);
  }
  // An offset says when the work is due, but not which clock the download's times are on.
  if (due && !timeZone && !hasOffset(due)) refuse('"due" needs a "timeZone", such as "Asia/Tokyo"');
  const local = Object.keys(extensions).find((name) => !hasOffset(extensions[name]));
  if (local && !timeZone) refuse(`the extension of "${local}" needs a "timeZone"`);
  return output;
}

function lessonIn(setting: string, name: string | number, among: readonly Lesson[]): Lesson {
  const typed = String(name).trim().toLowerCase().replace(/\.ts$/, '');
  const lesson = among.find(({ id, number }) => id === typed || String(number) === typed);
  const which = setting === 'lessons' ? 'a lesson' : 'an assigned lesson';
  const ids = among.map(({ id }) => id);
  return lesson ?? refuse(`"${name}" in "${setting}" is not ${which}. ${hint(typed, ids)}`);
}

function weightsOf({ weights }: Settings, lessons: Lesson[], points: number[]): number[] {
  if (!weights) return points;
  const given = new Map(
    Object.entries(weights).map(([name, weight]) => [lessonIn('weights', name, lessons), weight]),
  );
  if (given.size < Object.keys(weights).length) refuse('"weights" names a lesson twice');
  return lessons.map((lesson, i) => {
    const weight = given.get(lesson);
    if (points[i] === 0 && weight) refuse(`${lesson.id} has no points, so its weight must be 0`);
    if (points[i] === 0) return 0;
    return weight ?? refuse(`"weights" has none for ${lesson.id}. Weigh every lesson, or none`);
  });
}

/** What a question's `figure` may be: a lesson for all its figures, or such as "elbow/curve". */
async function figureNames(lessons: readonly Lesson[]): Promise<string[]> {
  const names = await Array.fromAsync(lessons, async ({ id, figures }) => [
    id,
    ...(await figures()).figures.map((figure) => `${id}/${figure.id}`),
  ]);
  return names.flat();
}

async function checkQuestions(
  { questions = [] }: Settings,
  lessons: readonly Lesson[],
): Promise<void> {
  const columns = [...GRADE_COLUMNS.flat(), ...lessons.map(({ id }) => id)];
  for (const [i, { id, points, rubric = [], figure }] of questions.entries()) {
    const isSame = (other: string): boolean => other.toLowerCase() === id.toLowerCase();
    if (questions.slice(0, i).some((other) => isSame(other.id))) {
      refuse(`two questions have the id "${id}"`);
    }
    if (columns.some(isSame)) {
      refuse(`grades.csv already has a column "${id}". Give that question an id such as "q-${id}"`);
    }
    const large = rubric.find((item) => Math.abs(item.points) > points);
    if (large) refuse(`"${id}" is worth ${points}, but its rubric has an item of ${large.points}`);
    if (new Set(rubric.map(({ comment }) => comment)).size < rubric.length) {
      refuse(`two items in the rubric of "${id}" have the same comment`);
    }
    if (figure === undefined) continue;
    const known = await figureNames(lessons);
    if (!known.includes(figure)) {
      refuse(`"${figure}" is no assigned lesson, and no figure of one. ${hint(figure, known)}`);
    }
  }
}

export async function configOf(course: Course, settings: Settings): Promise<Config> {
  const { lessons: names, weights: _, course: __, voidedChecks, ...rest } = settings;
  const named =
    names?.map((name) => lessonIn('lessons', name, course.lessons)) ?? coreLessons(course);
  const lessons = course.lessons.filter((lesson) => named.includes(lesson));
  await checkQuestions(settings, lessons);
  const checks = await Promise.all(
    lessons.map(async ({ id, grader }) =>
      (await grader()).flatMap(headingsOf).map((check) => {
        const name = `${id}/${check.id}`;
        return { ...check, name, isVoid: voidedChecks.includes(name) };
      }),
    ),
  );
  const known = checks.flat().map(({ name }) => name);
  for (const name of voidedChecks.filter((each) => !known.includes(each))) {
    const near = known.find((each) => each.endsWith(`/${name}`)) ?? didYouMean(name, known);
    const advice = near ? `Did you mean "${near}"?` : "The class's index.html lists the names.";
    refuse(`"${name}" in "voidedChecks" is no check of an assigned lesson. ${advice}`);
  }

  const pointsIn = (i: number, which: (typeof checks)[number]): number =>
    sumOf([lessons[i].withheldPoints, ...which.map((each) => (each.isVoid ? 0 : each.maxScore))]);
  const points = checks.map((all, i) => pointsIn(i, all));
  const weights = weightsOf(settings, lessons, points);
  if (sumOf(weights) === 0) refuse('the assigned lessons are worth no points');
  const worths = shareOut(settings.total ?? sumOf(weights), weights);
  const assigned = lessons.map(({ id }, i) => {
    const voided = checks[i].filter(({ isVoid }) => isVoid).map((check) => check.id);
    const hidden = pointsIn(
      i,
      checks[i].filter((check) => check.hidden),
    );
    const hiddenWorth = rounded((worths[i] * hidden) / points[i]);
    return { id, worth: worths[i], voided, ...(hiddenWorth > 0 && { hiddenWorth }) };
  });
  return { title: course.title, ...rest, lessons: assigned, total: sumOf(worths) };
}

/** A fault that `read` finds becomes a `UsageError` that names the config. */
export async function inConfig<T>(name: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof CourseError) throw error;
    if (error instanceof RangeError) throw new UsageError(`${name} is nested too deeply.`);
    throw error instanceof UsageError ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

/** Reads a config file's text; `{}` is all the lessons but the optional ones. */
export const parseConfig = (course: Course, text: string, name = 'The config'): Promise<Config> =>
  inConfig(name, () => configOf(course, readSettings(text)));
