import { stemOf } from '../../sandbox/resolve';
import { programOf, type Work } from '../monitor/monitored';
import { javaScriptOf, parseCode, type Code } from './code';

/** A lesson's file, and then the student's own helper files that it imports. Empty if unreadable. */
export function lessonCode(work: Work, lesson: string): Code[] {
  const { scripts = [], entry } = programOf(work, lesson) ?? {};
  const isLesson = (file: string): boolean =>
    work.course.lessons.some(({ id }) => id === stemOf(file).toLowerCase());
  return scripts
    .map(({ name }) => name)
    .filter((file) => file === entry || (work.files.has(file) && !isLesson(file)))
    .map((file) => parseCode(file, javaScriptOf(work.files.get(file)!)));
}
