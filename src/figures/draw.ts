import { askReference, askStudent, NoAnswer, type Ask } from '../grading/calls/ask';
import type { Call } from '../grading/calls/call';
import type { Submission } from '../grading/calls/submission';
import type { Grader } from '../grading/checks/grader';
import { firstProblem, hasPassed, type LessonReport } from '../grading/report';
import type { Drawing } from './drawing';
import { BadDataFile, Undrawable, Unwritten } from './figure';
import type { Datasets, Figure, Figures } from './figure';
import { flawIn, numbersIn } from './flaw';
import { counted } from './format';
import type { Plot } from './plot';

interface Illustrated {
  grader: () => Promise<Grader>;
  figures: () => Promise<Figures>;
}

/** Far above any right answer, and low enough to keep drawing quick and pages small. */
const MOST_NUMBERS = 20_000;

/** The figures of a lesson often need the same answer, which is then asked for once. */
function remembering(ask: Ask): Ask {
  const answers = new Map<string, Promise<unknown>>();
  async function bounded(call: Call): Promise<unknown> {
    const answer = await ask(call);
    const count = numbersIn(answer).length;
    if (count <= MOST_NUMBERS) return answer;
    throw new Undrawable(`${call.fn} returned ${counted(count, 'number')}, which is too many`);
  }
  return <Result>(call: Call<Result>) => {
    const key = JSON.stringify(call);
    if (!answers.has(key)) answers.set(key, bounded(call));
    return answers.get(key) as Promise<Result>;
  };
}

function sentenceFor(error: unknown, asked: ReadonlySet<string>): string {
  if (error instanceof Unwritten || error instanceof BadDataFile) return error.message;
  if (error instanceof NoAnswer) return `There is nothing to draw. ${error.message}`;
  if (error instanceof Undrawable) return `This cannot be drawn: ${error.message}.`;
  const names = [...asked].map((name) => `\`${name}\``).join(' and ');
  return `This cannot be drawn: what ${names} returned does not fit the data.`;
}

/** The data sets, noting in the drawing the `origin` of one that it uses. */
function noting(drawing: Drawing, data: Datasets): Datasets {
  const noted = Object.entries(data).map(([name, read]) => [
    name,
    (): unknown => {
      drawing.origin = (read() as { origin?: string }).origin ?? drawing.origin;
      return read();
    },
  ]);
  return Object.fromEntries(noted);
}

/** For each function whose failure is its own, the counterexample that is shown first. */
function counterexamples(
  grader: Grader,
  report: LessonReport,
  { drawFailingCall }: Figures,
): Drawing[] {
  return grader.flatMap((task) => {
    const checks = report.checks.filter((check) => check.function === task.name);
    const check = firstProblem({ ...report, checks });
    if (!drawFailingCall || task.isHidden || !check?.counterexample || check.followsFrom) return [];
    const { args, ...results } = check.counterexample.data;
    const given = Object.fromEntries(task.parameters.map((name, i) => [name, args[i]]));
    const plots = drawFailingCall({ given, ...results }).filter((plot) => !flawIn(plot));
    const title = `The call that ${task.name} gets wrong`;
    const id = `${task.name}-counterexample`;
    return plots.length > 0 ? { id, title, plots, reference: [], check: check.id } : [];
  });
}

const referenceCache = new WeakMap<Datasets, Map<Figure, Promise<Plot[]>>>();

/** The figure as the reference draws it, worked out once a process. */
export function referencePlots(figure: Figure, grader: Grader, data: Datasets): Promise<Plot[]> {
  const plots = referenceCache.get(data) ?? new Map<Figure, Promise<Plot[]>>();
  referenceCache.set(data, plots);
  if (!plots.has(figure)) plots.set(figure, figure.draw(askReference(grader), data));
  return plots.get(figure) as Promise<Plot[]>;
}

/** Draws a lesson's figures from the code that `report` graded, and then its counterexamples. */
export async function drawLesson(
  lesson: Illustrated,
  graded: LessonReport,
  submission: Submission,
  data: Datasets,
): Promise<Drawing[]> {
  const report = { ...graded, checks: graded.checks.filter(({ hidden }) => !hidden) };
  const [grader, figures] = await Promise.all([lesson.grader(), lesson.figures()]);
  const student = remembering(askStudent(submission, grader, report));
  const checksOf = (fn: string): LessonReport['checks'] =>
    report.checks.filter((check) => check.function === fn);

  async function draw(figure: Figure): Promise<Drawing> {
    const drawing: Drawing = { id: figure.id, title: figure.title, plots: [], reference: [] };
    const asked = new Set<string>();
    const ask: Ask = async (call) => {
      const statuses = new Set(checksOf(call.fn).map(({ status }) => status));
      if (statuses.has('todo') && statuses.size === 1) {
        throw new Unwritten(`This picture appears once \`${call.fn}\` works.`);
      }
      asked.add(call.fn);
      return student(call);
    };

    try {
      const plots = await figure.draw(ask, noting(drawing, data));
      const flaw = plots.map(flawIn).find(Boolean);
      if (flaw) throw new Undrawable(flaw);
      drawing.plots = plots;
    } catch (error) {
      drawing.message = sentenceFor(error, asked);
      if (error instanceof Unwritten || error instanceof BadDataFile) return drawing;
    }
    if (![...asked].flatMap(checksOf).every(hasPassed)) {
      // A student's own data file can be one that not even the reference can draw.
      const reference = await referencePlots(figure, grader, data).catch(() => []);
      const isAlike = JSON.stringify(reference) === JSON.stringify(drawing.plots);
      drawing.reference = isAlike || reference.some(flawIn) ? [] : reference;
    }
    return drawing;
  }

  const drawings: Drawing[] = [];
  for (const figure of figures.figures) drawings.push(await draw(figure));
  return [...drawings, ...counterexamples(grader, report, figures)];
}
