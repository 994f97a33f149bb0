import type { Command } from 'commander';
import { wholeNumber } from './arguments';

/** `export`, with a subcommand for each thing that an instructor hands on. */
export function addExportCommands(program: Command): void {
  const targets = program.command('export').description('build what an instructor hands on');

  targets
    .command('site')
    .description('the whole course as a static web site')
    .requiredOption('--out <dir>', 'where to write it')
    .option('--config <file>', 'the assignment: a JSON file, or a preset')
    .option('--no-solutions', 'leave out the source of the solutions')
    .option('--serve [port]', 'then serve it to this machine alone', wholeNumber(0, 65_535))
    .action(async (options) => (await import('./commands/export-site')).exportSite(options));
}
