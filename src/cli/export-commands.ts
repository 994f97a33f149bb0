import type { Command } from 'commander';
import { assignment } from '../classroom/assignment';
import { wholeNumber } from './arguments';

const CONFIG = 'the assignment: a JSON file, or a preset';

/** `export`, with a subcommand for each thing that an instructor hands on. */
export function addExportCommands(program: Command): void {
  // A kit that was handed out lacks the parts that these are made of.
  if (assignment) return;
  const targets = program.command('export').description('build what an instructor hands on');
  const target = (name: 'student' | 'github' | 'gradescope', description: string): Command =>
    targets
      .command(name)
      .description(description)
      .requiredOption('--out <path>', 'a new folder, or a new file that ends in .zip')
      .option('--config <file>', CONFIG)
      .action(async (options) => (await import('./commands/export'))[name](options));

  target('student', 'the kit to hand out, without the solutions');
  target('github', 'a template repository that grades each push');
  target('gradescope', 'an autograder to upload').option(
    '--seed <n>',
    'default: drawn now, and the same for the whole class',
    wholeNumber(0),
  );

  targets
    .command('site')
    .description('the course, or an assignment, as a static web site')
    .requiredOption('--out <dir>', 'where to write it')
    .option('--config <file>', CONFIG)
    .option('--solutions', 'show the solutions (the default without --config)')
    .option('--no-solutions', 'leave them out (the default with --config)')
    .option('--serve [port]', 'then serve it to this machine alone', wholeNumber(0, 65_535))
    .action(async (options) => (await import('./commands/export-site')).exportSite(options));
}
