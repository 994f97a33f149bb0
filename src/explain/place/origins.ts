// Places that a recording shows, with no search.
import type { Where } from '../../grading/report';
import { isLoop } from '../../sandbox/syntax-tree';
import type { Site } from '../monitor/recorded';
import type { Search } from './cases';
import type { Survey } from './survey';
import type { Trials } from './trials';

/** No loop of a small call has this many passes to make. */
const ENDLESS = 1000;

export interface Pointer {
  where: Where;
  /** Ends in a question. */
  remark: string;
}

export interface Origin extends Pointer {
  /** What happens there. "On line 7" can follow it. */
  symptom: string;
}

function lineOf({ code, node }: Site): Where {
  const line = code.lineAt(node.start);
  return { file: code.file, line, endLine: line };
}

function origin(site: Site, symptom: string, question: string): Origin {
  return { where: lineOf(site), symptom, remark: `${symptom} there. ${question}` };
}

/** A top-level variable that a call changes, if the function passes more once that is undone. */
export async function leftOver(
  { findings, seed }: Search,
  { sites, failing, passing }: Survey,
  load: () => Promise<Trials | undefined>,
): Promise<Pointer | undefined> {
  const [changed] = [...failing, ...passing].flatMap((each) => each.changed);
  const afresh = changed === undefined ? undefined : await (await load())?.attempt([], seed, true);
  if (!afresh?.some((finding, i) => !finding && findings[i])) return undefined;
  const site = sites[changed];
  const name = site.code.textOf(site.node);
  const remark = `\`${name}\` is outside the function, so it outlives the call. What does it hold when the second call starts?`;
  return { where: lineOf(site), remark };
}

export function endlessLoop({ sites, failing }: Survey): Origin | undefined {
  const longest = failing.find((each) => each.ranOut)?.longest;
  if (!longest || longest.passes < ENDLESS || !isLoop(sites[longest.site].node)) return undefined;
  return origin(
    sites[longest.site],
    'A loop that does not end starts',
    'What has to change for it to stop, and does it?',
  );
}

export function firstBadValue({ sites, failing, passing }: Survey): Origin | undefined {
  const bad = failing
    .map(({ firstBad }) => firstBad)
    .find((each) => each && !passing.some(({ firstBad }) => firstBad?.site === each.site));
  if (!bad) return undefined;
  const site = sites[bad.site];
  if (bad.value === 'NaN') return origin(site, 'The first NaN arises', 'Which numbers go into it?');
  return site.node.type === 'MemberExpression' && site.node.computed
    ? origin(
        site,
        'An index past the end, or one that does not exist, gives `undefined`',
        'Which indices does that list have, and which can yours be?',
      )
    : origin(site, 'The first `undefined` arises', 'Where should its value have come from?');
}

export function writtenArgument({ task }: Search, { sites, failing }: Survey): Origin | undefined {
  const write = failing.find((each) => each.write)?.write;
  return (
    write &&
    origin(
      sites[write.site],
      `\`${task.parameters[write.argument]}\` is written to`,
      'Whose array is that?',
    )
  );
}
