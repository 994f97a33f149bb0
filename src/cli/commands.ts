import { existsSync } from 'node:fs';
import { Option, type Command, type CommandOptions } from 'commander';
import { kitPath } from '../common/kit';
import { course } from '../common/lesson-of';
import { didYouMean } from '../common/suggest';
import { UsageError } from '../common/usage-error';
import { wholeNumber } from '../terminal/arguments';

/** `watch` is the default command, so a mistyped command reaches it as the name of a lesson. */
function refuseMistypedCommand(program: Command, typed: string | undefined): void {
  // A number or a path can only be a lesson.
  if (typed === undefined || /^\d|[./\\]/.test(typed)) return;
  const commands = program.commands.map((command) => command.name());
  const near = didYouMean(typed, [...course.map(({ id }) => id), ...commands]);
  if (!near) throw new UsageError(`There is no command or lesson "${typed}". Try --help.`);
  if (commands.includes(typed)) throw new UsageError(`Put "${typed}" before the options.`);
  if (commands.includes(near)) {
    throw new UsageError(`There is no command "${typed}". Did you mean ${near}?`);
  }
}

/** The commands for working through the course. Each loads only when it runs. */
export function addStudentCommands(program: Command): void {
  const inFolder = (usage: string, description: string, options?: CommandOptions): Command =>
    program
      .command(usage, options)
      .description(description)
      .option('--dir <dir>', 'the student folder');

  const poll = new Option('--poll', 'look for saves often, where the system announces none');

  inFolder('watch [lesson]', 'grade on every save (the default command)', { isDefault: true })
    .addOption(poll)
    .allowExcessArguments()
    .action(async (name, options, { args }: Command) => {
      refuseMistypedCommand(program, name);
      if (args.length > 1) throw new UsageError('Watch mode takes one lesson at a time.');
      await (await import('./commands/watch')).watch(name, options);
    });

  inFolder('start [lesson]', 'make the folder if need be, then watch', { hidden: true })
    .addOption(poll)
    .action(async (name, options) => (await import('./commands/start')).start(name, options));

  program
    .command('init [dir]')
    .description('make a student folder (default: work), and overwrite nothing')
    .action(async (dir) => (await import('./commands/init')).init(dir));

  inFolder('check [lessons...]', 'grade once')
    .option('--seed <n>', 'draw other inputs', wholeNumber(0))
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--types', 'add type advice (default in a terminal)').conflicts('json'))
    .addOption(new Option('--write-test', 'write the failing call as a test').conflicts('json'))
    .action(async (names, options) => (await import('./commands/check')).check(names, options));

  inFolder('list', 'show how far you are').action(async (options) =>
    (await import('./commands/list')).list(options),
  );

  inFolder('read [lesson]', 'show a lesson’s text')
    .option('--browser', 'open it in the browser, with pictures and typeset maths')
    .action(async (name, options) => (await import('./commands/read')).read(name, options));

  inFolder('hint [lesson] [function]', 'show the next hint').action(async (name, fn, options) =>
    (await import('./commands/hint')).hint(name, fn, options),
  );

  inFolder('quiz [lesson]', 'predict before a lesson, or review after it (not graded)')
    .option('--before', 'ask the prediction')
    .option('--after', 'ask the three review questions')
    .action(async (name, options) => (await import('./commands/quiz')).quiz(name, options));

  // A kit that an instructor hands out has no solutions, and then no command for them.
  if (existsSync(kitPath('solutions', `${course[0].id}.ts`))) {
    inFolder('solution [lesson]', 'show the reference solution')
      .option('--yes', 'show it even though the lesson is not finished')
      .action(async (name, options) =>
        (await import('./commands/solution')).solution(name, options),
      );
  }

  inFolder('reset <lesson>', 'go back to the stub, and keep a copy of your file').action(
    async (name, options) => (await import('./commands/reset')).reset(name, options),
  );
}
