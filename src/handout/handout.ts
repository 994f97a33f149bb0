import { existsSync, readFileSync, statSync } from 'node:fs';
import { kitPath } from '../common/kit';
import { sourceText } from '../sandbox/source-text';

/** The handout that goes with what `--config` names: NAME-handout.md, beside NAME.json. */
export function handoutFor(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const isPreset = !statSync(name, { throwIfNoEntry: false })?.isFile();
  const path = `${isPreset ? kitPath('presets', name) : name.replace(/\.jsonc?$/i, '')}-handout.md`;
  return existsSync(path) ? sourceText(readFileSync(path)) : undefined;
}
