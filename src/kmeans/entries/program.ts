import { Command, CommanderError, Option } from 'commander';
import { fileProblem, isFileError } from '../../common/file-error';
import { kitVersion } from '../../common/kit';
import { plainText } from '../../common/plain-text';
import { UsageError } from '../../common/usage-error';
import { MAX_K, SCALINGS } from '../cluster/options';
import { TableError } from '../../table/table';
import { wholeNumber } from '../../terminal/arguments';
import { addClassCommands } from '../../classroom/commands';
import { addExportCommands } from '../../cli/export-commands';
import { addStudentCommands } from '../../cli/commands';

const program = new Command('kmeans-kit')
  .description('Learn k-means by writing it.')
  .version(kitVersion)
  .exitOverride();

addStudentCommands(program);

// Each command loads only when it runs, so that none pays for another's libraries.
program
  .command('run <file>')
  .description('run a script of your own, with the data sets and plots at hand')
  .option('--dir <dir>', 'the student folder')
  .action(async (file, options) => (await import('../../cli/commands/run')).run(file, options));

program
  .command('cluster <file>')
  .description('cluster the rows of any CSV file')
  .option('--columns <a,b>', 'the columns to use (default: every one that measures something)')
  .option('--k <n>', 'how many clusters (default: the elbow)', wholeNumber(1, MAX_K))
  .addOption(new Option('--scale <how>', 'how to scale').choices(SCALINGS).default('standard'))
  .option('--truth <column>', 'known classes to compare the clusters with')
  .addOption(
    new Option('--decimal <mark>', 'if the file leaves it open').choices(['point', 'comma']),
  )
  .option('--dir <dir>', 'use the k-means in this student folder, not the reference')
  .option('--out <dir>', 'where to write (default: NAME-clusters)')
  .option('--json', 'print the result as JSON')
  .action(async (file, options) =>
    (await import('../cluster/command')).cluster(file, options),
  );

program
  .command('report [lessons...]')
  .description('draw the pictures, and a page that shows them with the verdicts')
  .option('--dir <dir>', 'the student folder')
  .option('--out <dir>', 'where to write them (default: report/ in the student folder)')
  .action(async (names, options) => (await import('../../cli/commands/report')).report(names, options));

program
  .command('ui [lessons...]')
  .description('show the checks in Vitest’s page, and rerun them on save')
  .option('--dir <dir>', 'the student folder')
  .option('--port <n>', 'the page’s port', wholeNumber(1, 65_535))
  .option('--no-open', 'do not open a browser')
  .option('--once', 'one Vitest run in the terminal, with no page')
  .action(async (names, options) => (await import('../../cli/commands/ui')).ui(names, options));

addClassCommands(program);
addExportCommands(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof UsageError || error instanceof TableError) {
    console.error(plainText(error.message));
  } else if (isFileError(error)) console.error(plainText(fileProblem(error)));
  else if (!(error instanceof CommanderError)) {
    // Left uncaught, it would come with the whole minified line, and with the status of a verdict.
    console.error('A fault in kmeans-kit itself stopped it:', error);
    process.exit(3);
  }
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
