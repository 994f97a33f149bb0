import type { Lesson } from '../../course/course';
import type { Standing } from '../../report/standing';
import type { Row } from '../../report/text/row';
import { readProgress, updateProgress } from '../folder/progress';

/** The hints for a function that the student has seen, and one more. */
export function nextHintRows(folder: string, { id, hints }: Lesson, name: string): Row[] {
  if (!Object.hasOwn(hints, name)) return [{ text: `There are no hints for ${name}.` }];
  const key = `${id}/${name}`;
  const seen = Math.min((readProgress(folder).hints[key] ?? 0) + 1, hints[name].length);
  updateProgress(folder, (progress) => (progress.hints[key] = seen));
  const rows = hints[name].slice(0, seen).map((text, i): Row => {
    return { lead: `  ${i + 1}. `, text, tone: i === seen - 1 ? 'advice' : 'quiet' };
  });
  return [{ text: `Hint ${seen} of ${hints[name].length} for ${name}`, tone: 'heading' }, ...rows];
}

/** The next hint for the function in hand. No hint is spent on code that cannot even be tried. */
export function hintRows(folder: string, lesson: Lesson, { focus, obstacle }: Standing): Row[] {
  if (obstacle) return [{ text: `Fix this first: ${obstacle}`, tone: 'advice' }];
  if (focus) return nextHintRows(folder, lesson, focus);
  return [{ text: `Nothing is failing in ${lesson.id}.ts, so you need no hint.`, tone: 'good' }];
}
