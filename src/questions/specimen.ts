// Runs an excerpt in the sandbox: as it stands, with small edits, or recorded.
import type { Course, Lesson } from '../course/course';
import { holds, parseCode, type Code } from '../explain/code/code';
import type { SmallEdit } from '../explain/edits/edit';
import { monitored, planned, type Work } from '../explain/monitor/monitored';
import { recorderOf } from '../explain/monitor/recorded';
import { editsToTry } from '../explain/place/survey';
import { switched } from '../explain/place/switches';
import { traceCall, type CallTrace } from '../explain/trace';
import type { Outcome } from '../grading/calls/submission';
import type { Check } from '../grading/checks/check';
import type { Task } from '../grading/checks/grader';
import { judgeTrial } from '../grading/judge';
import type { Sample } from '../grading/samples';
import { isAlike } from '../grading/values/compare';
import type { Sandbox } from '../sandbox/sandbox';
import { isLoop } from '../sandbox/syntax-tree';
import { isWhole, MOST_STEPS } from './by-hand';
import type { Excerpt } from './excerpt';

/** The count of steps ends a call long before this does. */
const CPU_MS = 5000;
const OTHER_WAY_IN_A_TIE: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };

/** A function that is ready to be asked about. */
export interface Specimen extends Excerpt {
  course: Course;
  sandbox: Sandbox;
  lesson: Lesson;
  task: Task;
}

/** A call and its result. */
export interface Worked {
  sample: Sample;
  value: unknown;
}

/** The lines keep their numbers, because imports and exports come after them. */
export function codeOf({ lines, given, lesson, task }: Specimen): Code {
  const imports = given.map(({ name, lesson }) => `import { ${name} } from './${lesson.id}';`);
  const text = [...lines, ...imports, `export { ${task.name} };`].join('\n');
  return parseCode(`${lesson.id}.ts`, text);
}

const workOf = ({ course, sandbox }: Specimen, { file, text }: Code): Work => ({
  course,
  sandbox,
  files: new Map([[file, text]]),
});

/** The result of a call that returned, and used no chance. */
export const valueOf = (outcome: Outcome | undefined): unknown =>
  outcome?.kind === 'returned' && !outcome.usedMathRandom ? outcome.value : undefined;

export const isAccepted = ({ task }: Specimen, sample: Sample, outcome: Outcome): boolean =>
  !judgeTrial(task, sample.experiment as Check, { sample, outcomes: [outcome] });

/** Makes one call once for each edit, where `undefined` is no edit. A stall cuts the list short. */
type Run = (runs: readonly (readonly [Sample, SmallEdit?])[], steps?: number) => Promise<Outcome[]>;

/** Loads the code with these edits behind switches. It takes the sandbox from any run before. */
export async function load(specimen: Specimen, code: Code, edits: SmallEdit[]): Promise<Run> {
  const { texts, count, switchOf } = switched(edits);
  const work = workOf(specimen, code);
  const running = await monitored(work, specimen.lesson.id, texts, count);
  const { name: fn, returns } = specimen.task;
  return async (runs, steps = MOST_STEPS) => {
    if (runs.length === 0) return [];
    const calls = runs.flatMap(([{ encoded }, edit]) => {
      const switches = edit && switchOf.has(edit) ? [switchOf.get(edit)!] : [];
      return planned(encoded, { fn, steps, switches });
    });
    return (await running?.run({ calls, returns, cpuMs: CPU_MS, keepGoing: true })) ?? [];
  };
}

/** `<=` for `<` and so on, outside the heads of loops. They change a result only in a tie. */
function tieBreakers(code: Code): SmallEdit[] {
  const heads = code.nodes.filter(isLoop).flatMap((loop) => ('test' in loop && loop.test) || []);
  return code.nodes.flatMap((node) => {
    if (node.type !== 'BinaryExpression' || heads.some((head) => holds(head, node))) return [];
    const other = OTHER_WAY_IN_A_TIE[node.operator];
    const text = `${code.textOf(node.left)} ${other} ${code.textOf(node.right)}`;
    const line = code.lineAt(node.start);
    const { start, end } = node;
    return other ? [{ code, node, start, end, text, rarity: 0, line, endLine: line }] : [];
  });
}

/** The calls that the code gets right in few steps, and in which no tie decides anything. */
export async function workable(specimen: Specimen, samples: readonly Sample[]): Promise<Worked[]> {
  const code = codeOf(specimen);
  const edits = [undefined, ...tieBreakers(code)];
  const run = await load(specimen, code, edits.slice(1) as SmallEdit[]);
  const outcomes = await run(samples.flatMap((sample) => edits.map((edit) => [sample, edit])));
  return samples.flatMap((sample, i) => {
    const own = edits.map((_, j) => outcomes[i * edits.length + j]);
    const value = valueOf(own[0]);
    const isSure = value !== undefined && own.every((each) => isAlike(valueOf(each), value));
    return isSure && isAccepted(specimen, sample, own[0]) ? [{ sample, value }] : [];
  });
}

/** Undefined if a variable holds a fraction or a large number on the way. */
export async function traceOf(specimen: Specimen, sample: Sample): Promise<CallTrace | undefined> {
  const { lesson, task } = specimen;
  const work = workOf(specimen, codeOf(specimen));
  const trace = await traceCall(work, lesson.id, sample.calls[0], task.returns);
  const shown = trace?.passes.flatMap(({ values, result }) => [
    ...Object.values(values),
    result ?? '',
  ]);
  return trace?.outcome.kind === 'returned' && shown!.every(isWhole) ? trace : undefined;
}

/** The small edits that suit the kinds of value in this call, the likeliest slips first. */
export async function editsFor(
  specimen: Specimen,
  code: Code,
  sample: Sample,
): Promise<SmallEdit[]> {
  const { task, lesson } = specimen;
  const work = workOf(specimen, code);
  const recorder = await recorderOf(work, lesson.id, [code]);
  const call = { fn: task.name, returns: task.returns, encoded: sample.encoded[0] };
  const recording = (await recorder?.record(call))?.recording;
  if (!recorder || !recording) return [];
  const search = { work, lesson: lesson.id, task, findings: [], seed: 0, budget: { left: 0 } };
  const survey = { sites: recorder.sites, failing: [recording], passing: [] };
  return editsToTry(search, [code], survey, new Set());
}
