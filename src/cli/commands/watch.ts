import type { Course } from '../../course/course';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { lessonNamed } from '../../terminal/arguments';
import { studentFolder } from '../../terminal/student-folder';
import { refuseNewerFolder } from '../folder/progress';
import { check } from './check';

export interface WatchOptions {
  dir?: string;
  poll?: boolean;
}

const NO_TERMINAL = `
Watch mode needs a terminal, and found none, so it checked once and stopped.
Git Bash’s own window can hide it: use PowerShell, or the terminal in your editor.`;

export async function watch(
  course: Course,
  name: string | undefined,
  options: WatchOptions,
): Promise<void> {
  const { dir, poll = false } = options;
  const hasTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  if (!hasTerminal) {
    await check(course, name === undefined ? [] : [name], { dir });
    return console.error(NO_TERMINAL);
  }

  const lesson = name === undefined ? undefined : lessonNamed(course, name);
  const folder = studentFolder(course, dir);
  refuseNewerFolder(folder);
  const sandbox = processSandbox();
  process.on('exit', () => sandbox.close());
  try {
    const { runSession } = await import('../watch/session');
    await runSession({ course, folder, lesson, poll, sandbox });
  } catch (error) {
    sandbox.close();
    throw error;
  }
}
