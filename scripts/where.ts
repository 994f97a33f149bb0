// Measures the search for a bug's place on a set of labelled bugs. docs/where.md has its layout.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { lessonOf } from '../src/course/course';
import { grade } from '../src/course/grade';
import { withPlaces } from '../src/explain/place';
import { firstProblem, type Where } from '../src/grading/report';
import { builtIn } from '../src/kmeans/course';
import { processSandbox } from '../src/sandbox/node/process-sandbox';
import { readFolder } from '../src/sandbox/node/read-folder';
import { nodeSubmission } from '../src/sandbox/node/submission';

interface Bug {
  lines: number[];
  removedAfter: number[];
  what: string;
}

interface Entry {
  id: string;
  style: string;
  lesson: string;
  bugs: Bug[];
}

const command = new Command('npm run bench:where --')
  .argument('<folder>', 'holds bugs.json, styles/ and bugs/')
  .argument('[ids...]', 'only these bugs')
  .option('--names', 'list the named mistakes only, and search for no place')
  .parse();
const [folder, ...ids] = command.args;
const { names } = command.opts<{ names?: boolean }>();
const entries = (JSON.parse(readFileSync(join(folder, 'bugs.json'), 'utf8')) as Entry[]).filter(
  ({ id }) => ids.length === 0 || ids.includes(id),
);

/** The lines include one that a bug changed, or border on one that it removed. */
const isRight = ({ line, endLine }: Where, { lines, removedAfter }: Bug): boolean =>
  [...lines, ...removedAfter.flatMap((after) => [after, after + 1])].some(
    (n) => line <= n && n <= endLine,
  );

/** This process and the sandbox's, in milliseconds. It reads /proc, so it needs Linux. */
function cpuMs(): number {
  const children =
    readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').match(/\d+/g) ?? [];
  const ticks = [process.pid, ...children]
    .flatMap((pid) =>
      readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15),
    )
    .reduce((sum, field) => sum + Number(field), 0);
  return 10 * ticks;
}

using sandbox = processSandbox();
const results: { bugs: number; verdict: string; ms: number }[] = [];
for (const { id, style, lesson, bugs } of entries) {
  const files = new Map([
    ...readFolder(join(folder, 'styles', style)),
    ...readFolder(join(folder, 'bugs', id)),
  ]);
  const { seed, lessons } = await grade(nodeSubmission(builtIn, files, sandbox), builtIn, {
    lessons: [lesson],
  });
  const problem = firstProblem(lessons[0]);
  const named = `${bugs.map(({ what }) => what).join(' ')} → ${problem?.mistake?.name ?? 'no name'}`;
  if (names || !problem) {
    console.log(id, problem ? named : 'passes every check');
    continue;
  }
  const start = cpuMs();
  const grader = await lessonOf(builtIn, lesson).grader();
  const { checks } = await withPlaces({ course: builtIn, files, sandbox }, grader, lessons[0], {
    seed,
    only: problem.function,
  });
  const ms = cpuMs() - start;
  const where = checks.find((check) => check.where)?.where;
  const isHit = where?.file === `${lesson}.ts` && bugs.some((bug) => isRight(where, bug));
  const verdict = where ? (isHit ? 'right' : 'wrong') : 'none';
  results.push({ bugs: bugs.length, verdict, ms });
  console.log(id, verdict, where ? `${where.line}-${where.endLine}` : '', `${ms} ms:`, named);
}

for (const [bugs, group] of Map.groupBy(results, (result) => result.bugs)) {
  const counts = ['right', 'wrong', 'none'].map(
    (kind) => `${group.filter(({ verdict }) => verdict === kind).length} ${kind}`,
  );
  const times = group.map(({ ms }) => ms).sort((a, b) => a - b);
  console.log(
    `With ${bugs}: ${counts.join(', ')}. CPU: median ${times[times.length >> 1]} ms, most ${times.at(-1)} ms.`,
  );
}
