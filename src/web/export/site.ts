// The only folder of src/web that runs in Node.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import scratch from '../../../templates/kmeans/scratch.ts?raw';
import { buildSite } from '../../bundle/build';
import { lessonIds, type Config } from '../../assignment/config';
import { builtKit, handOutOf } from '../../handout/kit-files';
import { dueText } from '../../handout/readme';
import { tryOnReference } from '../../handout/trial';
import { kitPath } from '../../common/kit';
import { course } from '../../common/lesson-of';
import { UsageError } from '../../common/usage-error';
import { folderOf } from '../../course/course';
import { GENERATOR } from '../../report/page';
import { SCRATCH, type SiteContent } from '../content';
import { handoutHtml, lessonText } from './lesson-text';
import { FONT_WEIGHTS, indexHtml, sandboxHtml } from './pages';
import { stubForBrowser } from './wording';

type Files = Map<string, string | Buffer>;

interface Extras {
  hasSolutions: boolean;
  /** As Markdown. */
  handout?: string;
}

/** Stands for the assets' folder in a lesson's text, since its name depends on that text. */
const ASSETS = '%ASSETS%';
const ASSETS_FOLDER = /^assets-[\da-f]{12}$/;

const textOf = (...path: string[]): string =>
  readFileSync(kitPath(...path), 'utf8').replaceAll('\r\n', '\n');

async function assetsOf(config: Config, hasSolutions: boolean): Promise<Files> {
  const ids = lessonIds(config);
  const { scripts, frameScript } = await buildSite(handOutOf(config));
  const assets: Files = new Map(Object.entries(scripts));
  assets.set('sandbox.html', sandboxHtml(frameScript)).set('LICENSE', textOf('LICENSE'));
  for (const weight of FONT_WEIGHTS) {
    const font = `@fontsource/inter/files/inter-latin-${weight}-normal.woff2`;
    assets.set(`inter-${weight}.woff2`, readFileSync(createRequire(import.meta.url).resolve(font)));
  }
  for (const lesson of course.filter(({ id }) => ids.includes(id))) {
    const { id } = lesson;
    const text = lessonText(textOf('lessons', folderOf(lesson), 'README.md'), (file) => {
      const png = readFileSync(kitPath('lessons', folderOf(lesson), file));
      assets.set(`lessons/${id}-${file}`, png);
      return { address: `${ASSETS}/lessons/${id}-${file}`, png };
    });
    assets.set(`lessons/${id}.json`, JSON.stringify(text));
    if (hasSolutions) assets.set(`solutions/${id}.txt`, textOf('solutions', `${id}.ts`));
  }
  return assets;
}

/** Every file of the site, by its path. */
async function siteFiles(config: Config, { hasSolutions, handout }: Extras): Promise<Files> {
  const ids = lessonIds(config);
  const assets = await assetsOf(config, hasSolutions);
  // A new name for each version keeps a browser from mixing cached files with new ones.
  const hash = createHash('sha256');
  for (const [path, content] of assets) hash.update(path).update(content);
  const folder = `assets-${hash.digest('hex').slice(0, 12)}`;

  const stubs = ['types', ...ids].map((id) => [`${id}.ts`, textOf('starter', `${id}.ts`)]);
  const starter = [...stubs, [SCRATCH, scratch]].map(([file, text]) => [
    file,
    stubForBrowser(text),
  ]);
  // The rest of a config is private: its extensions name students.
  const { title, lessons, total } = config;
  const content: SiteContent = {
    title,
    lessons,
    total,
    due: dueText(config).trim(),
    hasSolutions,
    handout: handout && handoutHtml(handout),
    starter: Object.fromEntries(starter),
  };

  const files: Files = new Map();
  for (const [path, asset] of assets) {
    files.set(
      `${folder}/${path}`,
      typeof asset === 'string' ? asset.replaceAll(ASSETS, folder) : asset,
    );
  }
  return files.set('.nojekyll', '').set('index.html', indexHtml(content, folder));
}

/** Writes the site into `out`, in place of an earlier one. Files of the user's there stay. */
export async function exportSite(out: string, config: Config, extras: Extras): Promise<void> {
  const page = join(out, 'index.html');
  const old = existsSync(page) ? readFileSync(page, 'utf8') : undefined;
  if (old !== undefined && !(old.includes(GENERATOR) && old.includes('/page.js"'))) {
    throw new UsageError(
      `${page} is not from \`export site\`, so it was left alone. Choose another folder.`,
    );
  }
  // The site's scripts need a browser, so the same lessons are tried as built for Node.
  tryOnReference(await builtKit(config), config);
  const files = await siteFiles(config, extras);
  for (const [path, content] of files) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
  // An earlier version may hold solutions that this one leaves out.
  for (const name of readdirSync(out)) {
    const isStale = ASSETS_FOLDER.test(name) && !files.has(`${name}/page.js`);
    if (isStale) rmSync(join(out, name), { recursive: true });
  }
}
