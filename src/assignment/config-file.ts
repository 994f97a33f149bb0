import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { kitPath } from '../common/kit';
import { UsageError } from '../common/usage-error';
import { sourceText } from '../sandbox/source-text';
import { assignment } from './assignment';
import { parseConfig, type Config } from './config';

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
export async function readConfig(name: string | undefined): Promise<Config> {
  const namesFile = name !== undefined && (/[./\\]/.test(name) || isFile(name));
  return assignment && !namesFile ? assignment : parseConfig(configText(name), name);
}
