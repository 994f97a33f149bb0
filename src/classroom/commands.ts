import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { INPUT_NAMES } from './run/input-names';
import { kitPath } from '../common/kit';
import { SAMPLE_LAYOUTS } from '../kmeans/sample/layouts';
import { wholeNumber } from '../terminal/arguments';

const CONFIG = 'a config file, or a preset such as two-week';

/** The commands for handing in and for grading a class. Each loads only when it runs. */
export function addClassCommands(program: Command): void {
  program
    .command('pack')
    .description('make one zip to hand in, and grade it')
    .option('--dir <dir>', 'the student folder')
    .option('--config <file>', CONFIG)
    .action(async (options) => (await import('../cli/commands/pack')).pack(options));

  program
    .command('grade <source>')
    .description('grade a class: an LMS download, or a folder with a folder or zip a student')
    .requiredOption('--out <dir>', 'where the grades and pages go; use it again to resume')
    .option('--config <file>', `${CONFIG} (default: every lesson)`)
    .option('--roster <csv>', 'the class list, to show who handed in nothing')
    .option('--worksheet <csv>', 'Moodle’s grading worksheet, to be filled in')
    .option('--groups <csv>', 'who works together: the columns group and student')
    .option('--times <csv>', 'hand-in times, where the download has none')
    .addOption(
      new Option('--forget <options...>', 'drop what a rerun would remember').choices(INPUT_NAMES),
    )
    .option('--seed <n>', 'default: drawn once, and kept for reruns', wholeNumber(0))
    .option('--jobs <n>', 'students graded at once (default: one a core)', wholeNumber(1, 256))
    .option('--shard <i/n>', 'grade only part i of n, for `merge`; needs --seed')
    .action(async (source, options) => (await import('./run/command')).grade(source, options));

  program
    .command('merge <shards...>')
    .description('join the folders of `grade --shard` into the output of one run')
    .requiredOption('--out <dir>', 'where the grades and pages go')
    .action(async (shards, options) => (await import('./run/command')).merge(shards, options));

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
    .option('--config <file>', CONFIG, 'two-week')
    .action(async (file, options) =>
      (await import('../kmeans/sample/command')).sample(file, options),
    );
}
