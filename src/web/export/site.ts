// The only folder of src/web that runs in Node.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { answersTemplate } from '../../assignment/answers';
import type { AssignedLesson, Config } from '../../assignment/config';
import { buildSite, type SiteScripts } from '../../bundle/build';
import { kitPath } from '../../common/kit';
import { UsageError } from '../../common/usage-error';
import { lessonOf, type Course } from '../../course/course';
import { pictureOf, textOf } from '../../course/lesson-files';
import { builtKit, handOutOf, publicLessons } from '../../handout/kit-files';
import { dueText } from '../../handout/readme';
import { lessonsUpTo, studentFiles } from '../../handout/student-files';
import { tryOnReference } from '../../handout/trial';
import { GENERATOR } from '../../report/page';
import { isSourceFile } from '../../sandbox/resolve';
import { ANSWERS, SCRATCH, type SiteContent, type SiteLesson } from '../content';
import { OFFLINE_PAGE, OFFLINE_WORKER, type Version } from '../offline/protocol';
import { handoutHtml, lessonText } from './lesson-text';
import { FONT_WEIGHTS, indexHtml, sandboxHtml } from './pages';
import { surroundingsOf } from './surroundings';
import { stubForBrowser } from './wording';

type Files = Map<string, string | Buffer>;

interface Extras {
  hasSolutions: boolean;
  /** No config chose the lessons, so the optional ones are offered too. */
  isWhole: boolean;
  /** As Markdown. */
  handout?: string;
}

/** Stands for the assets' folder in its own files, since its name depends on them. */
const ASSETS = '%ASSETS%';
const ASSETS_FOLDER = /^assets-[\da-f]{12}$/;

const plain = (text: string | Buffer): string => String(text).replaceAll('\r\n', '\n');

async function lessonsOf(course: Course, config: Config, isWhole: boolean): Promise<SiteLesson[]> {
  const extra = course.lessons
    .filter(({ isOptional }) => isWhole && isOptional)
    .map(({ id }): AssignedLesson => ({ id, worth: 0, voided: [] }));
  return [...(await publicLessons(course, config)), ...extra].map((assigned) => {
    const { id, number, title, functions } = lessonOf(course, assigned.id);
    return {
      id,
      number,
      title,
      functions,
      assigned,
      isExtra: extra.includes(assigned),
    };
  });
}

function assetsOf(
  course: Course,
  ids: readonly string[],
  { scripts, frameScript }: SiteScripts,
  hasSolutions: boolean,
): Files {
  const assets: Files = new Map(Object.entries(scripts));
  assets
    .set('sandbox.html', sandboxHtml(frameScript))
    .set('types.json', JSON.stringify(surroundingsOf(studentFiles(course, ids))))
    .set('LICENSE', readFileSync(kitPath('LICENSE')));
  for (const weight of FONT_WEIGHTS) {
    const font = `@fontsource/inter/files/inter-latin-${weight}-normal.woff2`;
    assets.set(`inter-${weight}.woff2`, readFileSync(createRequire(import.meta.url).resolve(font)));
  }
  for (const lesson of course.lessons.filter(({ id }) => ids.includes(id))) {
    const { id, hints, quiz } = lesson;
    const text = lessonText(textOf(lesson), (file) => {
      const png = pictureOf(lesson, file);
      assets.set(`lessons/${id}-${file}`, png);
      return { address: `${ASSETS}/lessons/${id}-${file}`, png };
    });
    assets.set(
      `lessons/${id}.json`,
      JSON.stringify({ ...text, hints, quiz, hasDrills: Boolean(lesson.drills) }),
    );
    if (hasSolutions)
      assets.set(`solutions/${id}.txt`, plain(readFileSync(kitPath(lesson.paths.solution!))));
  }
  return assets;
}

/** Every file of the site, by its path. */
async function siteFiles(
  course: Course,
  config: Config,
  { hasSolutions, isWhole, handout }: Extras,
): Promise<Files> {
  const lessons = await lessonsOf(course, config, isWhole);
  const ids = lessons.map(({ id }) => id);
  const built = await buildSite(await handOutOf(course, ids, 'students'));
  const assets = assetsOf(course, ids, built, hasSolutions);

  const all = studentFiles(course, ids);
  const names = [
    ...course.given.map((path) => basename(path)).filter(isSourceFile),
    ...ids.map((id) => `${id}.ts`),
    SCRATCH,
  ];
  const starter = names.map((name) => [name, stubForBrowser(plain(all.get(name)!))]);
  const answers = answersTemplate(config.questions);
  if (answers) starter.push([ANSWERS, answers]);
  // The rest of a config is private: its extensions name students.
  const { title, total } = config;
  const content: SiteContent = {
    title,
    isBasedOnOurs: course.isBasedOnOurs,
    lessons,
    held: lessonsUpTo(course, ids).map(({ id, functions }) => ({ id, functions })),
    total,
    due: dueText(config).trim(),
    hasSolutions,
    handout: handout && handoutHtml(handout),
    starter: Object.fromEntries(starter),
  };

  assets.set(OFFLINE_PAGE, indexHtml(content, ASSETS));
  // A new name for each version keeps a browser from mixing cached files with new ones.
  const hash = createHash('sha256');
  for (const [path, asset] of assets) hash.update(path).update(asset);
  const folder = `assets-${hash.digest('hex').slice(0, 12)}`;
  const version: Version = { folder, paths: [...assets.keys()] };

  const files: Files = new Map();
  for (const [path, asset] of assets) {
    files.set(
      `${folder}/${path}`,
      typeof asset === 'string' ? asset.replaceAll(ASSETS, folder) : asset,
    );
  }
  return files
    .set('.nojekyll', '')
    .set(OFFLINE_WORKER, `const VERSION = ${JSON.stringify(version)};\n${built.offlineScript}`)
    .set('index.html', indexHtml(content, folder));
}

/** Writes the site into `out`, in place of an earlier one. Files of the user's there stay. */
export async function exportSite(
  course: Course,
  out: string,
  config: Config,
  extras: Extras,
): Promise<void> {
  const page = join(out, 'index.html');
  const old = existsSync(page) ? readFileSync(page, 'utf8') : undefined;
  if (old !== undefined && !(old.includes(GENERATOR) && old.includes('/page.js"'))) {
    throw new UsageError(
      `${page} is not from \`export site\`, so it was left alone. Choose another folder.`,
    );
  }
  // The site's scripts need a browser, so the same lessons are tried as built for Node.
  tryOnReference(course, await builtKit(course, config, 'students'), config);
  const files = await siteFiles(course, config, extras);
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
