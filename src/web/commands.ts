import type { Command } from 'commander';
import type { OpenCourse } from '../course/course';
import { wholeNumber } from '../terminal/arguments';
import { configOption, courseOption } from '../terminal/options';

/** Adds `site` to the `export` command. */
export function addSiteExport(targets: Command, open: OpenCourse): void {
  targets
    .command('site')
    .description('the course, or an assignment, as a static web site')
    .requiredOption('--out <dir>', 'where to write it')
    .addOption(configOption())
    .addOption(courseOption())
    .option('--solutions', 'show the solutions (the default without --config or --course)')
    .option('--no-solutions', 'leave them out (the default otherwise)')
    .option('--serve [port]', 'then serve it to this machine alone', wholeNumber(0, 65_535))
    .action(async (options) => (await import('./export/command')).exportSite(open, options));
}
