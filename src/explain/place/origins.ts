// Places that a recording shows, with no search.
import type { Where } from '../../grading/report';
import { isLoop } from '../../sandbox/syntax-tree';
import type { Site } from '../monitor/recorded';
import type { Search } from './cases';
import type { Survey } from './survey';
import type { Trials } from './trials';

/** No loop of a small call has this many passes to make. */
const ENDLESS = 1000;

export interface Origin {
  where: Where;
  /** What happens there, and a question. */
  remark: string;
}

function origin({ code, node }: Site, remark: string): Origin {
  const line = code.lineAt(node.start);
  return { where: { file: code.file, line, endLine: line }, remark };
}

/** A top-level variable that a call changes, if the function passes more once that is undone. */
export async function leftOver(
  { findings, seed }: Search,
  { sites, failing, passing }: Survey,
  load: () => Promise<Trials | undefined>,
): Promise<Origin | undefined> {
  const [changed] = [...failing, ...passing].flatMap((each) => each.changed);
  const afresh = changed === undefined ? undefined : await (await load())?.attempt([], seed, true);
  if (!afresh?.some((finding, i) => !finding && findings[i])) return undefined;
  const site = sites[changed];
  const name = site.code.textOf(site.node);
  return origin(
    site,
    `\`${name}\` is outside the function, so it outlives the call. What is in it when the second call starts?`,
  );
}

export function endlessLoop({ sites, failing }: Survey): Origin | undefined {
  const longest = failing.find((each) => each.ranOut)?.longest;
  if (!longest || longest.passes < ENDLESS || !isLoop(sites[longest.site].node)) return undefined;
  return origin(
    sites[longest.site],
    'This loop does not end. What has to change for it to stop, and does it?',
  );
}

export function firstBadValue({ sites, failing, passing }: Survey): Origin | undefined {
  const bad = failing
    .map(({ firstBad }) => firstBad)
    .find((each) => each && !passing.some(({ firstBad }) => firstBad?.site === each.site));
  return (
    bad &&
    origin(
      sites[bad.site],
      `The first ${bad.value === 'NaN' ? 'NaN' : '`undefined`'} arises there. Which values does it work with at that moment?`,
    )
  );
}

export function writtenArgument({ task }: Search, { sites, failing }: Survey): Origin | undefined {
  const write = failing.find((each) => each.write)?.write;
  return (
    write &&
    origin(
      sites[write.site],
      `It writes into \`${task.parameters[write.argument]}\`. Whose array is that?`,
    )
  );
}
