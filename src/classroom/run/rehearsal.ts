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
import { MODULE_PARAMETERS } from '../../sandbox/sandbox';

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

/** By lesson, what the stand-ins answer when its reference is graded and drawn with `seed`. */
export async function rehearse(
  lessons: readonly string[],
  seed: number,
): Promise<Map<string, Answers>> {
  const byLesson = new Map<string, Answers>();
  for (const id of lessons) {
    const answers: Answers = {};
    const submission = understudy(id, answers);
    const [report] = (await grade(submission, course, { lessons: [id], seed })).lessons;
    await drawLesson(lessonOf(id), report, submission);
    const asked = Object.entries(answers).filter(([, calls]) => Object.keys(calls).length > 0);
    byLesson.set(id, Object.fromEntries(asked));
  }
  return byLesson;
}
