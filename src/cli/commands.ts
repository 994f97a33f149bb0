import { Option, type Command } from 'commander';
import { didYouMean } from '../common/suggest';
import { UsageError } from '../common/usage-error';
import type { Course, OpenCourse } from '../course/course';
import { wholeNumber } from '../terminal/arguments';
import {
  configOption,
  courseMeant,
  courseOption,
  folderCommand,
  type FolderOptions,
} from '../terminal/options';

/** `watch` is the default command, so a mistyped command reaches it as the name of a lesson. */
function refuseMistypedCommand(course: Course, program: Command, typed: string | undefined): void {
  // A number or a path can only be a lesson.
  if (typed === undefined || /^\d|[./\\]/.test(typed)) return;
  const commands = program.commands.map((command) => command.name());
  const near = didYouMean(typed, [...course.lessons.map(({ id }) => id), ...commands]);
  if (!near) throw new UsageError(`There is no command or lesson "${typed}". Try --help.`);
  if (commands.includes(typed)) throw new UsageError(`Put "${typed}" before the options.`);
  if (commands.includes(near)) {
    throw new UsageError(`There is no command "${typed}". Did you mean ${near}?`);
  }
}

/** The commands for working through the course. Each loads only when it runs. */
export function addStudentCommands(program: Command, open: OpenCourse, own: Course): void {
  const inFolder = folderCommand.bind(null, program);
  const courseOf = (options: FolderOptions): Promise<Course> => courseMeant(open, options);

  const poll = new Option('--poll', 'look for saves often, where the system announces none');

  inFolder('watch [lesson]', 'grade on every save (the default command)', { isDefault: true })
    .addOption(poll)
    .allowExcessArguments()
    .action(async (name, options, { args }: Command) => {
      const course = await courseOf(options);
      refuseMistypedCommand(course, program, name);
      if (args.length > 1) throw new UsageError('Watch mode takes one lesson at a time.');
      await (await import('./commands/watch')).watch(course, name, options);
    });

  inFolder('start [lesson]', 'make the folder if need be, then watch', { hidden: true })
    .addOption(poll)
    .action(async (name, options) =>
      (await import('./commands/start')).start(await courseOf(options), name, options),
    );

  program
    .command('init [dir]')
    .description('make a student folder (default: work), and overwrite nothing')
    .addOption(configOption())
    .addOption(courseOption())
    .action(async (dir, options) =>
      (await import('./commands/init')).init(
        await courseOf({ ...options, dir }),
        dir,
        options.config,
      ),
    );

  inFolder('check [lessons...]', 'grade once')
    .option('--seed <n>', 'draw other inputs', wholeNumber(0))
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--types', 'add type advice (default in a terminal)').conflicts('json'))
    .option('--where', 'search for the line of the bug (default in a terminal)')
    .option('--no-where', 'do not search')
    .addOption(
      new Option('--trace', 'show your variables during the failing call').conflicts('json'),
    )
    .addOption(new Option('--write-test', 'write the failing call as a test').conflicts('json'))
    .action(async (names, options) =>
      (await import('./commands/check')).check(await courseOf(options), names, options),
    );

  inFolder('list', 'show how far you are').action(async (options) =>
    (await import('./commands/list')).list(await courseOf(options), options),
  );

  inFolder('read [lesson]', 'show a lesson’s text')
    .option('--browser', 'open it in the browser, with pictures and typeset maths')
    .action(async (name, options) =>
      (await import('./commands/read')).read(await courseOf(options), name, options),
    );

  inFolder('hint [lesson] [function]', 'show the next hint').action(async (name, fn, options) =>
    (await import('./commands/hint')).hint(await courseOf(options), name, fn, options),
  );

  inFolder('quiz [lesson]', 'predict before a lesson, or review after it (not graded)')
    .option('--before', 'ask the prediction')
    .option('--after', 'ask the three review questions')
    .addOption(
      new Option('--drill', 'practise on made-up questions, without end').conflicts([
        'before',
        'after',
      ]),
    )
    .addOption(
      new Option('--mine', 'answer questions on your own code').conflicts([
        'before',
        'after',
        'drill',
      ]),
    )
    .action(async (name, options) =>
      options.mine
        ? (await import('./commands/quiz-mine')).quizMine(
            await courseOf(options),
            name,
            options.dir,
          )
        : (await import('./commands/quiz')).quiz(await courseOf(options), name, options),
    );

  // A kit that an instructor hands out has no solutions, and then no command for them.
  if (own.lessons[0].paths.solution) {
    inFolder('solution [lesson]', 'show the reference solution')
      .option('--yes', 'show it even though the lesson is not finished')
      .action(async (name, options) =>
        (await import('./commands/solution')).solution(await courseOf(options), name, options),
      );
  }

  inFolder('reset <lesson>', 'go back to the stub, and keep a copy of your file').action(
    async (name, options) =>
      (await import('./commands/reset')).reset(await courseOf(options), name, options),
  );

  inFolder('run <file>', 'run a script of your own, with the data sets and plots at hand').action(
    async (file, options) =>
      (await import('./commands/run')).run(await courseOf(options), file, options),
  );

  inFolder('report [lessons...]', 'draw the pictures, and a page that shows them with the verdicts')
    .option('--out <dir>', 'where to write them (default: report/ in the student folder)')
    .action(async (names, options) =>
      (await import('./commands/report')).report(await courseOf(options), names, options),
    );

  inFolder('pack', 'make one zip to hand in, and grade it')
    .addOption(configOption())
    .action(async (options) => (await import('./commands/pack')).pack(open, options));
}
