import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { UsageError } from '../common/usage-error';
import type { OpenCourse } from '../course/course';
import { wholeNumber } from '../terminal/arguments';
import { courseOption } from '../terminal/options';

/** Inside a course's folder, an author need not name it. */
const folderMeant = (course?: string): string | undefined =>
  course ?? (existsSync('graders') || existsSync('course.json') ? '.' : undefined);

/** The commands for writing a course. Each loads only when it runs. */
export function addAuthorCommands(program: Command, open: OpenCourse): void {
  const parts = program.command('new').description('start a course or a lesson of your own');

  parts
    .command('course <dir>')
    .description('make a course with one example lesson, and overwrite nothing')
    .action(async (dir) => (await import('./commands/new')).newCourse(dir));

  parts
    .command('lesson <name>')
    .description('add a lesson that works as it stands, and overwrite nothing')
    .addOption(courseOption())
    .action(async (name, { course }) => {
      const dir = folderMeant(course);
      if (!dir) throw new UsageError('This folder is no course. Name one with --course.');
      (await import('./commands/new')).newLesson(dir, name);
    });

  program
    .command('prove [lessons...]')
    .description('test a course’s graders on its solutions, stubs and listed mistakes')
    .addOption(courseOption())
    .option('--seeds <n>', 'how many seeds for each proof', wholeNumber(1, 1_000_000))
    .action(async (names, { course, seeds }) =>
      (await import('./commands/prove')).proveCourse(await open(folderMeant(course)), names, seeds),
    );
}
