// Draws the pictures that the lesson texts show, from the reference solutions.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import UPNG from 'upng-js';
import { folderOf } from '../src/course/course';
import { referencePlots } from '../src/figures/draw';
import { sheetOf } from '../src/figures/png';
import { builtIn } from '../src/kmeans/course';

/** A palette makes the files far smaller, which counts for those that are committed. */
const COLOURS = 256;

for (const lesson of builtIn.lessons) {
  const grader = await lesson.grader();
  for (const figure of (await lesson.figures()).figures) {
    const sheet = sheetOf(await referencePlots(figure, grader, await builtIn.datasets()));
    const { data, width, height } = sheet
      .getContext('2d')
      .getImageData(0, 0, sheet.width, sheet.height);
    const png = UPNG.encode([new Uint8Array(data).buffer], width, height, COLOURS);
    const path = join('lessons', folderOf(lesson), `${figure.id}.png`);
    writeFileSync(path, new Uint8Array(png));
    console.log(path);
  }
}
