// The lessons are written for a terminal. These are the words that differ in a browser.

/** A space in a pattern also matches a line break. */
const REWORDINGS: [pattern: string, replacement: string][] = [
  [
    'Run `npx kmeans-kit` in your folder[^]*?in your editor\\.',
    '`warmup.ts` is open in the editor.',
  ],
  [', and save: the checks run again each time you do', '. The checks run as you type'],
  ['Then open a second terminal[^]*?It draws', 'Under the checks, the page then draws'],
  ['`npx kmeans-kit hint \\w+` gives', 'the Hints tab gives'],
  [
    'Check your work with `npx[^`]*`, and draw it with `npx[^`]*`',
    'Your pictures appear under the checks',
  ],
  ['Draw your curves with `npx[^`]*`', 'Your curves appear under the checks'],
  ['`npx kmeans-kit check \\w+`', 'The grader'],
  ['`npx kmeans-kit report \\w+`', 'the page'],
  [
    '([Ss])ave this as `scratch\\.ts`,[^.]*?(?:\\.ts`, )?and run `npx[^`]*`',
    'Run this in `scratch.ts`',
  ],
  [
    'Put that file into a folder named',
    'With the kit installed on your computer, put that file into a folder named',
  ],
  [
    '(run `npx kmeans-kit cluster[^`]*`) in your folder',
    'install the kit, download your work, and $1 in its folder',
  ],
];

export const lessonForBrowser = (markdown: string): string =>
  REWORDINGS.reduce(
    (text, [pattern, to]) => text.replace(new RegExp(pattern.replaceAll(' ', '\\s+'), 'g'), to),
    markdown,
  );

export const stubForBrowser = (source: string): string =>
  source
    .replace(/ Run it with `npx kmeans-kit[^`]*`\./, '')
    .replace(/^\/\/.*`npx kmeans-kit.*\n/gm, '');
