import manifest from '../../../package.json' with { type: 'json' };
import { ASSIGNMENT_FILE } from '../assignment';
import type { Config } from '../config';
import type { Files } from './files';
import { builtKit, jsonText, kitFiles } from './kit-files';
import { readme } from './readme';

/** Named one by one, so that a setting that is added later stays private. */
function publicPart({ title, lessons, total, feedback }: Config): Config {
  return { title, lessons, total, feedback, extensions: {} };
}

/** The kit's own, less all that builds or tests it. */
function packageJson(): string {
  const { name, version, description, license, type, bin, dependencies, engines } = manifest;
  const scripts = { start: `node ${bin['kmeans-kit']} start` };
  const files = ['dist', 'starter', 'templates', 'lessons', 'datasets', 'docs'];
  const about = { name, version, description, license, private: true };
  return jsonText({ ...about, type, bin, files, scripts, dependencies, engines });
}

/** A package like the kit itself, without the solutions, and set to one assignment. */
export function studentKit(config: Config): Files {
  return {
    ...builtKit(),
    ...kitFiles('starter', /^\w+\.ts$/),
    ...kitFiles('templates', /^student\/[^/]+$/),
    ...kitFiles('lessons', /(^|\/)README\.md$|\.png$/),
    ...kitFiles('datasets', /^(README\.md|iris\.csv|breast_cancer\.csv)$/),
    ...kitFiles('docs', /^(own-data|scikit-learn)\.md$/),
    [ASSIGNMENT_FILE]: jsonText(publicPart(config)),
    'package.json': packageJson(),
    'README.md': readme(config, HAND_IN),
  };
}

const HAND_IN = `Run \`node dist/kmeans-kit.js pack\`. It makes one zip, grades that zip and says what is missing.
If you were asked for written answers, put them in \`work/answers.md\` first.`;
