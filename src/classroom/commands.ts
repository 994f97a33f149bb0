import { Option, type Command } from 'commander';
import type { OpenCourse } from '../course/course';
import { wholeNumber } from '../terminal/arguments';
import { configOption, courseOption } from '../terminal/options';
import { INPUT_NAMES } from './run/input-names';

/** The commands for grading a class. Each loads only when it runs. */
export function addClassCommands(program: Command, open: OpenCourse): void {
  program
    .command('grade <source>')
    .description('grade a class: an LMS download, or a folder with a folder or zip a student')
    .requiredOption('--out <dir>', 'where the grades and pages go; use it again to resume')
    .addOption(configOption())
    .addOption(courseOption())
    .option('--roster <csv>', 'the class list, to show who handed in nothing')
    .option('--worksheet <csv>', 'Moodle’s grading worksheet, to be filled in')
    .option('--groups <csv>', 'who works together: the columns group and student')
    .option('--times <csv>', 'hand-in times, where the download has none')
    .addOption(
      new Option('--forget <options...>', 'drop what a rerun would remember').choices([
        ...INPUT_NAMES,
        'course',
      ]),
    )
    .option('--seed <n>', 'default: drawn once, and kept for reruns', wholeNumber(0))
    .option('--where', 'look for the line of each bug, and put it on the pages')
    .option('--no-where', 'stop that, since a rerun remembers it')
    .option('--jobs <n>', 'students graded at once (default: one a core)', wholeNumber(1, 256))
    .option('--shard <i/n>', 'grade only part i of n, for `merge`; needs --seed')
    .action(async (source, options) =>
      (await import('./run/command')).grade(open, source, options),
    );

  program
    .command('mark <out>')
    .description('mark the answers in a folder of `grade`, on a local page')
    .option('--marker <name>', 'names your file in marks/ (default: your login)')
    .option('--port <n>', 'default: 4174, or any free one', wholeNumber(0, 65_535))
    .option('--no-open', 'only print the address')
    .action(async (out, options) => (await import('./desk/command')).mark(out, options));

  program
    .command('merge <shards...>')
    .description('join the folders of `grade --shard` into the output of one run')
    .requiredOption('--out <dir>', 'where the grades and pages go')
    .addOption(courseOption())
    .action(async (shards, options) =>
      (await import('./run/command')).merge(open, shards, options),
    );

  program
    .command('papers <out>')
    .description('make a ten-minute paper for each graded student, from their own code')
    .addOption(courseOption())
    .option('--seed <n>', 'default: drawn once, and kept for reruns', wholeNumber(0))
    .action(async (out, options) => (await import('./papers/command')).papers(open, out, options));
}

/** Adds its targets to the `export` command. */
export function addClassExports(targets: Command, open: OpenCourse): void {
  const target = (name: 'student' | 'github' | 'gradescope', description: string): Command =>
    targets
      .command(name)
      .description(description)
      .requiredOption('--out <path>', 'a new folder, or a new file that ends in .zip')
      .addOption(configOption())
      .addOption(courseOption())
      .action(async (options) => (await import('./export/command'))[name](open, options));

  target('student', 'the kit to hand out, without the solutions');
  target('github', 'a template repository that grades each push');
  target('gradescope', 'an autograder to upload').option(
    '--seed <n>',
    'default: drawn now, and the same for the whole class',
    wholeNumber(0),
  );
}
