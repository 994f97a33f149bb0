#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { wholeNumber } from './arguments';
import { kitVersion } from './kit';
import { plainText } from './plain-text';
import { UsageError } from './usage-error';

const program = new Command('kmeans-kit')
  .description('Learn k-means by writing it.')
  .version(kitVersion)
  .exitOverride();

// Each command loads only when it runs, so that none pays for another's libraries.
program
  .command('check [lessons...]')
  .description('grade once')
  .option('--dir <dir>', 'the student folder')
  .option('--seed <n>', 'draw other inputs', wholeNumber(0))
  .option('--json', 'print the report as JSON')
  .action(async (names, options) => (await import('./commands/check')).check(names, options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) console.error(plainText(error.message));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
