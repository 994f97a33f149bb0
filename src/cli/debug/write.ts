import { isAbsolute, join, relative, sep } from 'node:path';
import { kitPath } from '../../common/kit';
import { writeNew, writeNumbered } from '../../common/new-file';
import { plainText } from '../../common/plain-text';
import type { Course } from '../../course/course';
import { isSeeded } from '../../grading/calls/call';
import type { CheckReport, LessonReport } from '../../grading/report';
import { clip } from '../../grading/values/show';
import { focusOf } from '../../report/standing';
import type { Row } from '../../report/text/row';
import { isHere, NPX, shellWord, shownPath } from '../../terminal/command-line';

const DEBUG_FOLDER = 'debug';

/** Without a configuration of its own, Vitest would take that of a folder further up. */
const VITEST_CONFIG = `export default { test: { include: ['${DEBUG_FOLDER}/*.test.ts'], testTimeout: 0 } };\n`;

const literal = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;

/** What the student's code returned stays on one line, so that it stays a comment. */
const remark = (text: string): string => clip(plainText(text).replace(/\s+/g, ' '), 200);

function testText(
  course: Course,
  lesson: string,
  check: CheckReport,
  seed: number,
  helpers: string,
): string {
  const { call, expected, actual, data } = check.counterexample!;
  const name = check.function;
  const earlier = call.split('\n');
  const last = earlier.pop();
  const imports = ['expectToPass', ...(data.args.some(isSeeded) ? ['seededRandom'] : [])];
  return `// This file is yours to edit or delete. It runs your code directly, with no time limit.
import { test } from 'vitest';
import { ${imports.join(', ')} } from ${literal(helpers)};
import { ${name} } from '../${lesson}';
import type { Course } from '../../course/course';

test(${literal(`${name}: ${check.title}`)}, async () => {
  // Put a breakpoint on this call, and step into it. When this file was written:
  //   expected  ${remark(expected)}
  //   got       ${remark(actual)}
  ${[...earlier, `const result = ${last};`].join('\n  ')}
  console.log(result);

  // A call can have several right answers, so the kit's own check decides, on all its inputs.
  await expectToPass(${name}, { lesson: '${lesson}', check: '${check.id}', seed: ${seed}${course.origin ? `, course: ${literal(course.origin.dir)}` : ''} });
});
`;
}

/** Writes the failing call as a Vitest test. Gives what to tell the student, and what to type. */
export function writeDebugTest(
  course: Course,
  folder: string,
  report: LessonReport | undefined,
  seed: number,
): { rows: Row[]; commands: string[] } {
  const check = report && focusOf(report);
  if (!report || !check?.counterexample) {
    return { rows: [{ text: 'There is no failing call to write a test for.' }], commands: [] };
  }
  const tests = join(folder, DEBUG_FOLDER);
  const toHelpers = relative(tests, kitPath('dist', 'debug.js')).split(sep).join('/');
  // On Windows, no relative path leads to another drive.
  const helpers = isAbsolute(toHelpers) || toHelpers[0] === '.' ? toHelpers : `./${toHelpers}`;
  const path = writeNumbered(
    (n) => join(tests, `${check.function}-${n}.test.ts`),
    testText(course, report.id, check, seed, helpers),
  );
  writeNew(join(folder, 'vitest.config.mjs'), VITEST_CONFIG);

  const cautions = [
    check.status === 'timeout' && 'The call may never end: pause it, or stop it with Ctrl-C.',
    report.standIns.length > 0 && 'The test uses your own earlier lessons, so fix those first.',
  ].filter((text) => text !== false);
  return {
    rows: [
      { lead: '✓ ', text: `The failing call is now a test: ${shownPath(path)}`, tone: 'good' },
      ...cautions.map((text): Row => ({ text, tone: 'advice' })),
      { text: 'Run it in a JavaScript Debug Terminal of VS Code, and it stops at breakpoints:' },
    ],
    commands: [
      ...(isHere(folder) ? [] : [`cd ${shellWord(folder)}`]),
      `${NPX} vitest run ${shellWord(relative(folder, path))}`,
    ],
  };
}
