import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { kitPath } from '../common/kit';
import { wholeNumber } from '../terminal/arguments';
import { configOption } from '../terminal/options';
import { MAX_K, SCALINGS } from './cluster/options';
import { SAMPLE_LAYOUTS } from './sample/layouts';

/** The commands that only k-means has. */
export function addKMeansCommands(program: Command): void {
  program
    .command('cluster <file>')
    .description('cluster the rows of any CSV file')
    .option('--columns <a,b>', 'the columns to use (default: every one that measures something)')
    .option('--k <n>', 'how many clusters (default: the elbow)', wholeNumber(1, MAX_K))
    .addOption(new Option('--scale <how>', 'how to scale').choices(SCALINGS).default('auto'))
    .option('--truth <column>', 'known classes to compare the clusters with')
    .addOption(
      new Option('--decimal <mark>', 'if the file leaves it open').choices(['point', 'comma']),
    )
    .option('--dir <dir>', 'use the k-means in this student folder, not the reference')
    .option('--out <dir>', 'where to write (default: NAME-clusters)')
    .option('--json', 'print the result as JSON')
    .action(async (file, options) => (await import('./cluster/command')).cluster(file, options));

  // The sample class is solved code, so a kit that is handed out has none.
  if (!existsSync(kitPath('samples')) || !existsSync(kitPath('solutions'))) return;
  program
    .command('sample')
    .argument('[zip]', 'the file to write', 'sample-class.zip')
    .description('generate a class, to try `grade` on')
    .option('--students <n>', 'how many', wholeNumber(1, 20_000), 30)
    .addOption(
      new Option('--layout <lms>', 'whose download').choices(SAMPLE_LAYOUTS).default('canvas'),
    )
    .addOption(configOption().default('two-week'))
    .action(async (file, options) => (await import('./sample/command')).sample(file, options));
}
