import standInCode from 'virtual:stand-ins';
import { course } from '../../../lessons';
import { lessonOf } from '../../common/lesson-of';
import { drawLesson } from '../../figures/draw';
import type { AnyFunction } from '../../grading/call';
import { directSession } from '../../grading/direct';
import { grade } from '../../grading/grade';
import type { Submission } from '../../grading/submission';
import { compile } from '../../sandbox/compile';
import { moduleLoader, type ModuleFunction } from '../../sandbox/inside/modules';
import { withAnswers, type Answers } from '../../sandbox/inside/recall';
import { link, type Program } from '../../sandbox/link';
import { MODULE_PARAMETERS, type Script } from '../../sandbox/sandbox';

/** A lesson's reference on top of the stand-ins, in this process. What they answer is noted. */
function understudy(id: string, answers: Answers): Submission {
  const others = course.map((lesson) => lesson.id).filter((other) => other !== id);
  const files = new Map([[`${id}.js`, standInCode[id]]]);
  const { entry, scripts, links } = link(files, id, others, compile) as Program;
  const functions = Object.fromEntries(
    scripts.map(({ name, code }) => [name, new Function(...MODULE_PARAMETERS, code)]),
  ) as Record<string, ModuleFunction>;
  const load = moduleLoader(functions, links, (exports) => withAnswers(exports, answers, true));
  const session = directSession(load(entry) as Record<string, AnyFunction>);
  return { open: async () => session, imports: () => [] };
}

/** By lesson, a script of what the stand-ins answer when its reference is graded and drawn. */
export async function rehearse(
  lessons: readonly string[],
  seed: number,
): Promise<Map<string, Script>> {
  const byLesson = new Map<string, Script>();
  for (const id of lessons) {
    const answers: Answers = {};
    const submission = understudy(id, answers);
    const [report] = (await grade(submission, course, { lessons: [id], seed })).lessons;
    await drawLesson(lessonOf(id), report, submission);
    const asked = Object.entries(answers).filter(([, calls]) => Object.keys(calls).length > 0);
    const code = `module.exports = ${JSON.stringify(Object.fromEntries(asked))};`;
    if (asked.length > 0) byLesson.set(id, { name: `<answers>/${id}`, code });
  }
  return byLesson;
}
