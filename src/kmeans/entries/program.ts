import { Command } from 'commander';
// The command line: each front adds its commands, which load only when they run.
import { assignment } from '../../assignment/assignment';
import { addClassCommands, addClassExports } from '../../classroom/commands';
import { addAuthorCommands } from '../../cli/author-commands';
import { addStudentCommands } from '../../cli/commands';
import { kitVersion } from '../../common/kit';
import { runProgram } from '../../terminal/run-program';
import { addVitestCommand } from '../../vitest/commands';
import { addSiteExport } from '../../web/commands';
import { addKMeansCommands } from '../commands';
import { builtIn } from '../course';
import { openCourse } from '../open-course';

const program = new Command('kmeans-kit')
  .description(builtIn.subject?.tagline ?? builtIn.title)
  .version(kitVersion)
  .exitOverride();

addStudentCommands(program, openCourse, builtIn);
addVitestCommand(program, openCourse);
addClassCommands(program, openCourse);
if (builtIn.isBasedOnOurs) addKMeansCommands(program);
// A kit that was handed out lacks the parts that exports and courses are made of.
if (!assignment) {
  const targets = program.command('export').description('build what an instructor hands on');
  addClassExports(targets, openCourse);
  addSiteExport(targets, openCourse);
  addAuthorCommands(program, openCourse);
}

runProgram(program);
