import { Option, type Command, type CommandOptions } from 'commander';
// The options that several fronts' commands have in common.
import { assignment } from '../assignment/assignment';
import type { Course, OpenCourse } from '../course/course';
import { defaultFolder, rememberedCourse } from './default-folder';

export interface FolderOptions {
  dir?: string;
  course?: string;
}

/** A kit that was handed out has one course. */
export const courseOption = (): Option =>
  new Option('--course <dir>', 'a course of your own, in place of the kit’s').hideHelp(
    assignment !== undefined,
  );

export const configOption = (): Option =>
  new Option('--config <file>', 'the assignment: a JSON file, or a preset such as two-week');

/** A command that works on a student folder. */
export const folderCommand = (
  program: Command,
  usage: string,
  description: string,
  options?: CommandOptions,
): Command =>
  program
    .command(usage, options)
    .description(description)
    .option('--dir <dir>', 'the student folder')
    .addOption(courseOption());

/** The course that `--course` names, or else the one that the student folder was made for. */
export async function courseMeant(
  open: OpenCourse,
  { dir, course }: FolderOptions,
): Promise<Course> {
  if (course !== undefined) return open(course);
  const folder = dir ?? defaultFolder(await open(), '.');
  return open(folder && rememberedCourse(folder));
}
