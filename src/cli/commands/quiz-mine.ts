import { offeredLessons } from '../../assignment/assignment';
import type { Course } from '../../course/course';
import { freshSeed } from '../../course/drill';
import { seededRandom } from '../../grading/calls/random';
import { questionsFor } from '../../questions/paper';
import type { Grid, Question, Spot } from '../../questions/question';
import { syllabusOf } from '../../questions/syllabus';
import { BLANK, spaced, type Row } from '../../report/text/row';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { readFolder } from '../../sandbox/node/read-folder';
import { lessonNamed } from '../../terminal/arguments';
import { print } from '../../terminal/print';
import { withPrompt } from '../../terminal/prompt';
import { studentFolder } from '../../terminal/student-folder';
import { gradeIn } from '../folder/grade-folder';

/** Each dot goes on the nearest line of the grid. */
function gridRows({ x, y, dots, marks = {} }: Grid): Row[] {
  const step = y.ticks[1] - y.ticks[0];
  const signs: [string, Spot][] = [
    ...Object.entries(marks),
    ...dots.map((dot): [string, Spot] => ['●', dot]),
  ];
  const signAt = (column: number, row: number): string =>
    signs.find(
      ([, spot]) => spot[0] === column && Math.round(spot[1] / step) * step === row,
    )?.[0] ?? '·';
  const line = (label: number | string, cells: readonly (number | string)[]): Row => ({
    lead: `${label}`.padStart(5).padEnd(7),
    text: cells.map((cell) => `${cell}`.padEnd(3)).join(''),
  });
  return [
    { lead: '    ', text: y.name },
    ...y.ticks.toReversed().map((row) =>
      line(
        row,
        x.ticks.map((column) => signAt(column, row)),
      ),
    ),
    line('', [...x.ticks, x.name]),
  ];
}

function questionRows({ lead, code = [], given = [], grid, facts = [], prompt }: Question): Row[] {
  return spaced(
    [{ text: lead, tone: 'heading' }],
    code.map((line, i) => ({
      lead: `${i + 1}`.padStart(4).padEnd(6 + line.search(/\S/)),
      text: line.trim(),
      tone: 'code',
    })),
    given.map((text) => ({ text, tone: 'quiet' })),
    grid ? gridRows(grid) : [],
    facts.map(([label, text]) => ({ lead: `${label} `, text })),
    [{ text: prompt }],
  );
}

/** Spaces, brackets and the like are a matter of taste. */
function isSame(typed: string, { answer, kind }: Question): boolean {
  const parts = kind === 'bug' ? /[^\s;:]/g : kind === 'plot' ? /-?\d+/g : /[^\s"']/g;
  const essence = (text: string): string => `${text.replace(/^line/i, '').match(parts)}`;
  return essence(typed) === essence(answer);
}

function verdictRows(typed: string, question: Question): Row[] {
  const { kind, answer } = question;
  if (isSame(typed, question)) return [{ text: 'Right.', tone: 'good' }];
  const lineIn = (text: string): string | undefined => /\d+/.exec(text)?.[0];
  if (kind === 'bug' && lineIn(typed) === lineIn(answer)) {
    return [{ text: `That is the line. Compare your mend with ${answer}`, tone: 'good' }];
  }
  return [{ text: `The answer is ${answer}`, tone: 'advice' }];
}

/** Never from the reference, which would give away a function that is still to be written. */
async function questionsOn(course: Course, folder: string, name?: string): Promise<Question[]> {
  const lessons = name === undefined ? offeredLessons(course) : [lessonNamed(course, name)];
  const sandbox = processSandbox();
  try {
    const ids = lessons.map(({ id }) => id);
    const { files, report } = await gradeIn(course, sandbox, readFolder(folder), { lessons: ids });
    const begun = lessons.filter(({ id }) =>
      report.lessons.some(
        (each) => each.id === id && each.checks.some(({ status }) => status === 'passed'),
      ),
    );
    const seed = freshSeed();
    const syllabus = await syllabusOf(course, begun, seed);
    const sitter = { files, report, mayShowReference: false };
    return await questionsFor(syllabus, sitter, sandbox, seededRandom(seed));
  } finally {
    sandbox.close();
  }
}

export async function quizMine(
  course: Course,
  name: string | undefined,
  dir?: string,
): Promise<void> {
  const questions = await questionsOn(course, studentFolder(course, dir), name);
  if (questions.length === 0) {
    const text = `There is nothing to ask${name ? ` about ${name}` : ' yet'}. A question needs a function of yours that passes its checks, and can be worked by hand.`;
    return print([{ text }]);
  }
  await withPrompt(async (ask) => {
    for (const question of questions) {
      print([BLANK, ...questionRows(question), BLANK]);
      const form = question.kind === 'bug' ? 'as in "3: return total;", or ' : 'or ';
      const typed = await ask(`Your answer (${form}q to stop): `);
      if (typed === undefined || typed === 'q') return;
      print(verdictRows(typed, question));
    }
  });
}
