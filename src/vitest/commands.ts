import type { Command } from 'commander';
import type { OpenCourse } from '../course/course';
import { lessonsNamed, wholeNumber } from '../terminal/arguments';
import { courseMeant, folderCommand } from '../terminal/options';
import { studentFolder } from '../terminal/student-folder';

export function addVitestCommand(program: Command, open: OpenCourse): void {
  folderCommand(
    program,
    'ui [lessons...]',
    'show the checks in Vitest’s page, and rerun them on save',
  )
    .option('--port <n>', 'the page’s port', wholeNumber(1, 65_535))
    .option('--no-open', 'do not open a browser')
    .option('--once', 'one Vitest run in the terminal, with no page')
    .action(async (names, options) => {
      const course = await courseMeant(open, options);
      const [lessons, dir] = [lessonsNamed(course, names), studentFolder(course, options.dir)];
      const page = await (await import('./start')).runInVitest(course, lessons, dir, options);
      // After its first run, Vitest would open it without the token, which needs an earlier visit.
      if (page && options.open) await (await import('../terminal/browser')).openPage(page);
    });
}
