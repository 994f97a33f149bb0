import { CommanderError, type Command } from 'commander';
import { fileProblem, isFileError } from '../common/file-error';
import { plainText } from '../common/plain-text';
import { UsageError } from '../common/usage-error';
import { TableError } from '../table/table';

/** Runs the command that was typed, and turns what it throws into a message and an exit status. */
export function runProgram(program: Command): void {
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
}
