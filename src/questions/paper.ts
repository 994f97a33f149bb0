// Chooses one student's questions. docs/papers.md has the rules.
import type { Course } from '../course/course';
import { askStudent } from '../grading/calls/ask';
import { hasPassed, type Report } from '../grading/report';
import { showCall } from '../grading/values/show';
import { nodeSubmission } from '../sandbox/node/submission';
import { findFile } from '../sandbox/resolve';
import type { Sandbox, StudentFiles } from '../sandbox/sandbox';
import { askBug } from './bug';
import { excerptOf } from './excerpt';
import { shuffled, type Question, type Random } from './question';
import { workable, type Specimen, type Worked } from './specimen';
import { describe, solutionOf, type Syllabus, type Topic } from './syllabus';
import { askResult, askSecondPass, type Maker } from './trace';

/** Of a function's small inputs, this many are tried for one paper. */
const SAMPLES = 16;

export interface Sitter {
  files: StudentFiles;
  /** Missing when there was no code to grade. */
  report?: Report;
  /** Whether the reference may be shown where their own code will not do. */
  mayShowReference: boolean;
}

/** A function that can be printed, and calls of it that can be worked by hand. */
interface Source {
  specimen: Specimen;
  calls: Worked[];
  /** Why it is the reference. */
  note?: string;
}

/** Most are never needed, so each is made when it is first asked for. */
type LazySource = () => Promise<Source | undefined>;

interface Found {
  question: Question;
  source: Source;
}

/** Hidden checks do not count, or the choice of code would tell how they went. */
function faultOf({ report }: Sitter, { lesson, task }: Topic): string | undefined {
  const { checks = [] } = report?.lessons.find(({ id }) => id === lesson.id) ?? {};
  const own = checks.filter((check) => check.function === task.name && !check.hidden);
  if (own.every(({ status }) => status === 'todo')) return 'is missing';
  return own.every(hasPassed) ? undefined : 'does not pass its checks';
}

function once<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => (made ??= [make()])[0];
}

/** The student's version of a function, and the reference's. */
function sourcesOf(
  course: Course,
  topic: Topic,
  sitter: Sitter,
  sandbox: Sandbox,
  random: Random,
): { own: LazySource; reference: LazySource } {
  const { lesson, task, samples } = topic;
  const earlier = course.lessons.slice(0, course.lessons.indexOf(lesson));
  const file = findFile(sitter.files, lesson.id);
  let fault = file ? faultOf(sitter, topic) : 'is missing';

  async function sourceIn(
    files: StudentFiles,
    path: string,
    note?: string,
  ): Promise<Source | undefined> {
    const excerpt = excerptOf(files, path, task.name, earlier);
    if (typeof excerpt === 'string') return void (fault ??= excerpt);
    const specimen = { ...excerpt, course, sandbox, lesson, task };
    const calls = await workable(specimen, shuffled(samples, random).slice(0, SAMPLES));
    return calls.length > 0 ? { specimen, calls, note } : undefined;
  }

  return {
    own: once(async () => (fault ? undefined : sourceIn(sitter.files, file!))),
    reference: once(async () => {
      const solution = sitter.mayShowReference ? solutionOf(lesson) : undefined;
      const note = `This is the reference: the student’s ${task.name} ${fault ?? 'gave no fair question of this kind'}.`;
      return solution && sourceIn(solution.files, solution.file, note);
    }),
  };
}

async function firstQuestion(
  make: Maker,
  sources: readonly LazySource[],
  random: Random,
  isFit: (source: Source) => boolean = () => true,
): Promise<Found | undefined> {
  for (const open of sources) {
    const source = await open();
    if (!source || !isFit(source)) continue;
    const { specimen, calls, note } = source;
    const asked = await make(specimen, shuffled(calls, random), random);
    if (!asked) continue;
    const whose = `Here is ${note ? 'one way to write' : 'your'} \`${specimen.task.name}\``;
    const lead = asked.kind === 'bug' ? `${whose}, but one line has been changed.` : `${whose}.`;
    const given = specimen.given.map(({ lesson, name }) => describe(lesson, name));
    return { source, question: { lead, code: specimen.lines, given, note, ...asked } };
  }
  return undefined;
}

function withoutCallOf({ source, question }: Found): Source {
  const [[, asked]] = question.facts!;
  const calls = source.calls.filter(({ sample }) => showCall(sample.calls[0]) !== asked);
  return { ...source, calls };
}

async function plotQuestion(
  { course, plots }: Syllabus,
  sandbox: Sandbox,
  random: Random,
): Promise<Question | undefined> {
  const [plot] = shuffled(plots, random);
  if (!plot) return undefined;
  const position = course.lessons.findIndex(({ id }) => id === plot.lesson);
  const { id, standIn, grader } = course.lessons[position];
  const standIns = course.lessons.slice(0, position).map((lesson) => lesson.id);
  const reference = nodeSubmission(course, new Map([[`${id}.ts`, standIn]]), sandbox);
  return plot.make(random, askStudent(reference, await grader(), { id, standIns, checks: [] }));
}

/** Two traces, a planted bug and a plot, or as many of them as the code allows. */
export async function questionsFor(
  syllabus: Syllabus,
  sitter: Sitter,
  sandbox: Sandbox,
  random: Random,
): Promise<Question[]> {
  const rank = ({ task }: Topic): number => Number(task.steppingStone === true);
  const sources = shuffled(syllabus.topics, random)
    .sort((a, b) => rank(a) - rank(b))
    .map((topic) => sourcesOf(syllabus.course, topic, sitter, sandbox, random));
  const own = sources.map((each) => each.own);
  const reference = sources.map((each) => each.reference);
  // A second try at a function takes other slips and other calls.
  const bug = await firstQuestion(askBug, [...own, ...own, ...reference, ...reference], random);

  // Were any of the bug's code printed twice, a comparison would show which line was changed.
  const isApart = ({ specimen: { names } }: Source): boolean =>
    !names.some((name) => bug?.source.specimen.names.includes(name));
  const pass =
    (await firstQuestion(askSecondPass, own, random, isApart)) ??
    (await firstQuestion(askResult, own, random, isApart)) ??
    (await firstQuestion(askSecondPass, reference, random, isApart));

  const isNew = (source: Source): boolean =>
    isApart(source) && source.specimen.task !== pass?.source.specimen.task;
  const sameAgain = pass ? [async () => withoutCallOf(pass)] : [];
  const result =
    (await firstQuestion(askResult, pass?.source.note ? reference : own, random, isNew)) ??
    (await firstQuestion(askResult, sameAgain, random));

  const plot = await plotQuestion(syllabus, sandbox, random);
  const all = [result?.question, plot, pass?.question, bug?.question];
  return all.filter((question) => question !== undefined);
}
