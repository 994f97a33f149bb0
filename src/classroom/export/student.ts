import manifest from '../../../package.json' with { type: 'json' };
import { RUN_TIME_PACKAGES } from '../../bundle/build';
import { lessonOf } from '../../common/lesson-of';
import { folderOf } from '../../course/course';
import { ASSIGNMENT_FILE } from '../../assignment/assignment';
import type { Config } from '../../assignment/config';
import type { Files } from '../../handout/files';
import { builtKit, jsonText, kitFiles, leftOutOf } from '../../handout/kit-files';
import { HANDOUT_FILE, readme } from '../../handout/readme';

/** Named one by one, so that a setting that is added later stays private. */
function publicPart({ title, lessons, total, feedback }: Config): Config {
  return { title, lessons, total, feedback, extensions: {} };
}

/** The kit's own, less all that builds or tests it. */
function packageJson(): string {
  const { name, version, description, license, type, bin, engines } = manifest;
  const dependencies = Object.fromEntries(
    RUN_TIME_PACKAGES.map((each) => [each, manifest.dependencies[each]]),
  );
  const scripts = { start: `node ${bin['kmeans-kit']} start` };
  const files = ['dist', 'starter', 'templates', 'lessons', 'datasets', 'docs'];
  const about = { name, version, description, license, private: true };
  return jsonText({ ...about, type, bin, files, scripts, dependencies, engines });
}

/** The stubs and the texts, less those of the lessons that are left out. */
function courseFiles(config: Config): Files {
  const leftOut = leftOutOf(config).flatMap((id) => [`${id}.ts`, folderOf(lessonOf(id))]);
  const { 'lessons/README.md': contents, ...files } = {
    ...kitFiles('starter', /^\w+\.ts$/),
    ...kitFiles('lessons', /(^|\/)README\.md$|\.png$/),
  };
  const kept = Object.entries(files).filter(([path]) => !leftOut.includes(path.split('/')[1]));
  const lines = String(contents).split('\n');
  const rows = lines.filter((line) => !leftOut.some((name) => line.includes(`(${name}/`)));
  return { ...Object.fromEntries(kept), 'lessons/README.md': rows.join('\n') };
}

/** A package like the kit itself, without the solutions, and set to one assignment. */
export async function studentKit(config: Config, handout?: string): Promise<Files> {
  return {
    ...(await builtKit(config)),
    ...courseFiles(config),
    ...kitFiles('templates', /^student\/[^/]+$/),
    ...kitFiles('datasets', /^(README\.md|iris\.csv|breast_cancer\.csv)$/),
    ...kitFiles('docs', /^(own-data|scikit-learn)\.md$/),
    [ASSIGNMENT_FILE]: jsonText(publicPart(config)),
    'package.json': packageJson(),
    'README.md': readme(config, HAND_IN, handout),
    ...(handout && { [HANDOUT_FILE]: handout }),
  };
}

const HAND_IN = `Run \`node dist/kmeans-kit.js pack\`. It makes one zip, grades that zip and says what is missing.
If you were asked for written answers, put them in \`work/answers.md\` first.`;
