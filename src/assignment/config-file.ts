import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { kitPath } from '../common/kit';
import { UsageError } from '../common/usage-error';
import type { Course, OpenCourse } from '../course/course';
import { sourceText } from '../sandbox/source-text';
import { assignment } from './assignment';
import { inConfig, parseConfig, readSettings, type Config } from './config';

const MAX_BYTES = 5e6;

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** The text of what `--config` names: a file, or a preset. Without it, the defaults. */
function configText(name: string | undefined): string {
  if (name === undefined) return '{}';
  const path = [name, kitPath('presets', `${name}.json`)].find(isFile);
  if (!path && assignment) throw new UsageError(`There is no config file "${name}".`);
  if (!path) {
    const presets = readdirSync(kitPath('presets')).filter((file) => file.endsWith('.json'));
    const names = presets.map((file) => basename(file, '.json')).join(', ');
    throw new UsageError(`There is no config file "${name}". The presets are: ${names}.`);
  }
  if (statSync(path).size > MAX_BYTES) throw new UsageError(`${name} is over the limit of 5 MB.`);
  return sourceText(readFileSync(path));
}

/** A kit that was handed out has its assignment in place of the default, and of the presets. */
export async function readConfig(course: Course, name?: string): Promise<Config> {
  const namesFile = name !== undefined && (/[./\\]/.test(name) || isFile(name));
  return assignment && !namesFile ? assignment : parseConfig(course, configText(name), name);
}

/** The folder of the course that a config names, from the config's own folder. */
export async function courseIn(name: string | undefined): Promise<string | undefined> {
  if (name === undefined || assignment || !isFile(name)) return undefined;
  const text = configText(name);
  const { course } = await inConfig(name, () => readSettings(text));
  return course && resolve(dirname(name), course);
}

/** What `--course` and `--config` name. The first goes before the config's own course. */
export async function openAssignment(
  open: OpenCourse,
  options: { course?: string; config?: string },
): Promise<{ course: Course; config: Config }> {
  const course = await open(options.course ?? (await courseIn(options.config)));
  return { course, config: await readConfig(course, options.config) };
}
