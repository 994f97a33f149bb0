// One line was changed, and a call now goes wrong. Which line, and what should it be?
import type { SmallEdit } from '../explain/edits/edit';
import { isAlike } from '../grading/values/compare';
import { shapeProblem } from '../grading/values/shape';
import { show, showCall } from '../grading/values/show';
import { applyEdits } from '../sandbox/syntax-tree';
import { isAnswer, MOST_STEPS } from './by-hand';
import { shuffled } from './question';
import { codeOf, editsFor, isAccepted, load, traceOf, valueOf } from './specimen';
import type { Specimen, Worked } from './specimen';
import type { Maker } from './trace';

/** With fewer lines that could hold a bug, the line is too easy to guess. */
const FEWEST_LINES = 3;
const RAREST_SLIP = 2;
/** For each type error V8 parses the whole function again, so a load should hold few edits. */
const [MENDS, MENDS_A_LOAD] = [600, 100];
/** How many slips are run, on how many calls, and how many of them are searched for other mends. */
const [SLIPS, CALLS, SEARCHES] = [12, 6, 4];

interface Failing extends Worked {
  wrong: unknown;
}

/** A few characters of one line, such as a person might get wrong. */
function isSlip({ code, start, end, text, rarity, node, isAddition }: SmallEdit): boolean {
  const isInLine = code.lineAt(start) === code.lineAt(end) && !text.includes('\n');
  const isExpression = !/Statement|Declaration/.test(node.type) && !isAddition;
  // Returning some other variable is seen at a glance.
  if (node.type === 'Identifier' && code.parentOf(node).type === 'ReturnStatement') return false;
  const growth = text.length - (end - start);
  return isInLine && isExpression && rarity <= RAREST_SLIP && growth >= -12 && growth <= 4;
}

/** The first of the calls that none of these edits puts right. */
async function firstUnmended(
  changed: Specimen,
  edits: SmallEdit[],
  calls: readonly Failing[],
): Promise<Failing | undefined> {
  const run = await load(changed, edits[0].code, edits);
  const menders: SmallEdit[] = [];
  async function isMendedBy(
    some: readonly SmallEdit[],
    { sample, value }: Failing,
  ): Promise<boolean> {
    const outcomes = await run(
      some.map((edit) => [sample, edit]),
      2 * MOST_STEPS,
    );
    const found = some.filter((_, i) => isAlike(valueOf(outcomes[i]), value));
    menders.push(...found.filter((edit) => !menders.includes(edit)));
    // If the sandbox stopped early, nothing is known of the rest.
    return found.length > 0 || outcomes.length < some.length;
  }
  for (const call of calls) {
    // What mended one call is likely to mend the next, and is quick to try.
    if (!(await isMendedBy(menders, call)) && !(await isMendedBy(edits, call))) return call;
  }
  return undefined;
}

/** A call that no likely edit of another line puts right, and whose numbers stay whole. */
async function tellingCall(
  changed: Specimen,
  line: number,
  calls: readonly Failing[],
): Promise<Failing | undefined> {
  const all = await editsFor(changed, codeOf(changed), calls[0].sample);
  const edits = all.filter((edit) => !edit.isAddition && edit.line !== line).slice(0, MENDS);
  let call: Failing | undefined;
  for (let from = 0; from < edits.length; from += MENDS_A_LOAD) {
    call = await firstUnmended(
      changed,
      edits.slice(from, from + MENDS_A_LOAD),
      call ? [call] : calls,
    );
    if (!call) return undefined;
  }
  return call && (await traceOf(changed, call.sample)) && call;
}

export const askBug: Maker = async (specimen, allCalls, random) => {
  const calls = allCalls.slice(0, CALLS);
  const code = codeOf(specimen);
  const all = (await editsFor(specimen, code, calls[0].sample)).filter(isSlip);
  const byLine = [...Map.groupBy(shuffled(all, random), ({ line }) => line).values()];
  if (byLine.length < FEWEST_LINES) return undefined;
  // The lines take turns, or the longest would hold most of the bugs.
  const slips = shuffled(byLine, random)
    .flatMap((edits) => edits.map((edit, turn) => ({ edit, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, SLIPS)
    .map(({ edit }) => edit);

  const run = await load(specimen, code, slips);
  const outcomes = await run(slips.flatMap((slip) => calls.map(({ sample }) => [sample, slip])));
  const planted = slips.map((slip, i) => {
    const failing = calls.flatMap((call, j): Failing[] => {
      const outcome = outcomes[i * calls.length + j];
      const wrong = valueOf(outcome);
      const isPlain = !shapeProblem(wrong, specimen.task.returns) && isAnswer(show(wrong));
      return isPlain && !isAccepted(specimen, call.sample, outcome) ? [{ ...call, wrong }] : [];
    });
    return { slip, failing };
  });

  const harmful = planted.filter(({ failing }) => failing.length > 0);
  for (const { slip, failing } of harmful.slice(0, SEARCHES)) {
    const lines = applyEdits(code.text, [slip]).split('\n').slice(0, specimen.lines.length);
    const call = await tellingCall({ ...specimen, lines }, slip.line, failing);
    if (!call) continue;
    return {
      kind: 'bug',
      code: lines,
      facts: [
        ['The call', showCall(call.sample.calls[0])],
        ['should return', show(call.value)],
        ['but now returns', show(call.wrong)],
      ],
      prompt: 'Which line was changed, and what should it be?',
      answer: `line ${slip.line}: ${specimen.lines[slip.line - 1].trim()}`,
    };
  }
  return undefined;
};
